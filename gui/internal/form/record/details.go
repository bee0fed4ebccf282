package record

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/dialog"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/settings"
)

const longestDetail = 200 // characters

func addRow(form *fyne.Container, label string, control fyne.CanvasObject) {
	form.Add(widget.NewLabel(label))
	form.Add(control)
}

// showDetails edits what the record says about itself. A field that is left alone keeps its text to the letter.
func showDetails(u *dialog.Stack) {
	d, f, form := u.App.Front(), &dialog.Fields{}, container.New(layout.NewFormLayout())
	seen := d.Timeline.Snapshot
	was := seen.Record.Details()
	typed, tooLong := was, map[*string]bool{}
	text := func(label string, value *string) *panel.Field {
		old, shown := *value, i18n.OneLine(*value)
		if slices.Contains(settings.StandInNames[:], old) {
			shown = ""
		}
		field := panel.NewField(shown)
		field.OnChanged = func(now string) {
			if *value = strings.TrimSpace(now); now == shown {
				*value = old
			}
			tooLong[value] = *value != old && utf8.RuneCountInString(*value) > longestDetail
		}
		addRow(form, label, field)
		return field
	}
	title := text(u.T("Title"), &typed.Title)
	for _, color := range []core.Color{core.Black, core.White} {
		seat := seen.State.SeatOf(color)
		name := text(d.Say.ColorName(color), &typed.Names[seat])
		if name.Text == "" {
			name.SetPlaceHolder(d.Say.PlayerName(seat))
		}
		panel.SetEnabled(name, !seen.Record.Players[seat].IsComputer())
	}
	text(u.T("Event"), &typed.Event)
	date := text(u.T("Date"), &typed.Date)
	if started := seen.Record.Started; !started.IsZero() {
		date.SetPlaceHolder(started.Local().Format("2006-01-02"))
	}
	addRow(form, u.T("Result"), dialog.Picklist(f, dialog.When(nil, game.NoOutcome, game.BlackWon, game.WhiteWon, game.Drawn),
		func(o game.Outcome) string { return u.Outcome(o, d.Say.ColorName) }, func() game.Outcome { return typed.Result }, func(o game.Outcome) { typed.Result = o }))
	f.Refill()
	check := func() string {
		for _, long := range tooLong {
			if long {
				return u.T("A detail can have at most {n} characters.", strconv.Itoa(longestDetail))
			}
		}
		if typed.Date != was.Date {
			day, valid := parseDate(typed.Date)
			if !valid {
				return u.T("That is not a date. Write it like 2026-03-14, 2026-03 or 2026.")
			}
			typed.Date = day
		}
		if typed.Result == was.Result {
			return ""
		}
		return resultProblem(u, d.Timeline.Snapshot.Record.CheckResult(typed.Result)) // the computer may have moved meanwhile
	}
	u.Show(dialog.Form{
		Title: u.T("Details of the record"), Content: form, Accept: u.T("OK"), Focus: title, Check: check,
		KeepQuestion: u.T("Keep the details before quitting?"), Changed: func() bool { return typed != was },
		OnAccept: func() {
			at := d.Timeline.Node()
			if !seen.Record.Shares(d.Timeline.Snapshot.Record, at) {
				at = seen.Record.End
			}
			d.Await(d.Session.SetDetails(seen, at, typed), nil)
		},
	})
}

func resultProblem(u *dialog.Stack, err error) string {
	switch {
	case err == nil:
		return ""
	case errors.Is(err, game.ErrAgainstBoard):
		return u.T("That result goes against the winning line on the board.")
	case errors.Is(err, game.ErrTakenBack):
		return u.T("A result belongs to the last move. Redo the moves that were taken back first.")
	default:
		return u.T("The game has ended with another result, which cannot be changed here.")
	}
}
