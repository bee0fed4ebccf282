package gamesetup

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"
	"golang.org/x/text/unicode/norm"

	"gomoku/core"
	"gomoku/gui/internal/dialog"
	"gomoku/gui/internal/narrator"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/view"
)

// showPlayers edits the names and marks of the games to come, and of the game on screen unless that has ended.
func showPlayers(u *dialog.Stack) {
	t, seats := u.App.Front().Timeline, u.App.Front().Say.CardSeats()
	players := t.Snapshot.Record.Players
	var names, marks [2]*panel.Field
	form := container.New(layout.NewFormLayout())
	for i, seat := range seats {
		name := players[seat].Name
		if slices.Contains(settings.StandInNames[:], name) {
			name = ""
		}
		names[i], marks[i] = panel.NewField(name), panel.NewField(players[seat].Mark)
		if name == "" {
			names[i].SetPlaceHolder(u.App.Front().Say.PlayerName(seat))
		}
		if players[seat].IsComputer() {
			names[i].Disable()
		}
		marks[i].SetPlaceHolder(u.T("Mark"))
		mark := container.NewGridWrap(fyne.NewSize(panel.Zoomed(72), marks[i].MinSize().Height), marks[i])
		form.Add(widget.NewLabel(u.App.Front().Say.ColorName(t.State.ColorOf(seat))))
		form.Add(container.NewBorder(nil, nil, nil, mark, names[i]))
	}
	correct := panel.NewCheck(u.T("Change them in the finished game too"))
	about := u.T("A mark is one character, drawn in place of that player's stones.")
	ended := t.Snapshot.State.Result.Over() && !t.Snapshot.Record.Study && !u.App.Front().Opened()
	if correct.Hidden = !ended; ended {
		about = view.Lines(u.T("These names are for the next game."), about)
	}
	people := func() (typed [2]settings.Person) {
		for i := range typed {
			typed[i] = settings.Person{Name: strings.TrimSpace(names[i].Text), Mark: norm.NFC.String(strings.TrimSpace(marks[i].Text))}
		}
		return typed
	}
	u.Show(dialog.Form{
		Title: u.T("Names and marks"), Accept: u.T("OK"), Focus: names[0],
		Content:  container.NewVBox(form, dialog.Paragraph(about), correct),
		Check:    func() string { return checkMarks(u, people()[0].Mark, people()[1].Mark, t.State.ColorOf(seats[0])) },
		OnAccept: func() { u.App.Games.Seat(people(), ended && !correct.Checked) },
	})
}

func checkMarks(u *dialog.Stack, first, second string, firstColor core.Color) string {
	for _, mark := range []string{first, second} {
		// Accents and emoji selectors belong to the character before them.
		if len(slices.DeleteFunc([]rune(mark), unicode.IsMark)) > 1 {
			return u.T("A mark is a single character.")
		}
	}
	if strings.EqualFold(cmp.Or(first, narrator.PlainMarks[firstColor]), cmp.Or(second, narrator.PlainMarks[firstColor.Other()])) {
		return u.T("The two marks must differ.")
	}
	return ""
}
