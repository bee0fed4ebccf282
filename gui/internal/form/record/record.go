// Package record holds the forms that are about the record in front.
package record

import (
	"cmp"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/dialog"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/view"
)

// Commands adds those that open the forms.
func Commands(u *dialog.Stack, list *command.List) {
	t := u.App.Front().Timeline
	opening := func(show func(*dialog.Stack)) func() { return func() { show(u) } }
	list.AddSubmenu(command.GameFile, u.T("This file"), command.Command{Label: u.T("About this game…"), Key: command.Control("I"), Run: opening(showAbout)})
	list.AddSubmenu(command.GameInPlay, u.T("This game"), command.Command{
		ID: command.SetClocks, Label: u.T("Set the clocks…"), Short: u.T("Set the clocks"), Disabled: !t.Snapshot.Paused || !t.HasClock(), Helps: true, Run: opening(showClocks),
	})
	list.Add(command.EditDetails, command.Command{Label: u.T("Details…"), Run: opening(showDetails)})
	list.Add(command.StudyEdit,
		command.Command{ID: command.Comment, Label: u.T("Comment…"), Short: u.T("Comment"), Key: command.Control("K"), Helps: true, Run: opening(showComment)},
		command.Command{ID: command.SetUp, Label: u.T("Set up a position…"), Short: u.T("Set up a position"), Key: command.ControlShift("D"), Helps: true, Run: opening(showSetUp)})
	list.Add(command.StudyRule,
		command.Command{
			ID: command.ChooseRule, Label: u.T("Choose the rule…"), Key: command.ControlShift("R"), Helps: true,
			Disabled: !t.Unjudged() && t.State.Rules.Line != 5, Run: func() { ChooseRule(u, nil) },
		},
		command.Command{
			ID: command.HandOver, Label: u.T("Play this position against the computer…"), Short: u.T("Play from here"),
			Key: command.ControlShift("P"), Helps: true, Run: opening(showHandOver),
		})
}

func showComment(u *dialog.Stack) {
	d := u.App.Front()
	seen, node, title := d.Timeline.Snapshot, d.Timeline.Node(), u.T("Comment on the starting position")
	if last, moved := d.Timeline.LastStep(); moved {
		title = u.T("Comment on {move}", d.Say.ActionName(last.Action))
	}
	old := seen.Record.Note(node).Comment
	area := panel.NewTextArea(old)
	changed := func() bool { return strings.TrimSpace(area.Text()) != strings.TrimSpace(old) }
	u.Show(dialog.Form{
		Title: title, Content: area.WithPager(), Accept: u.T("OK"), Focus: area, KeepQuestion: u.T("Keep the comment before quitting?"), Changed: changed,
		OnAccept: func() {
			if now := d.Timeline.Snapshot; !changed() || now.Game != seen.Game || !now.Record.Shares(seen.Record, node) {
				return
			}
			text, study := strings.TrimSpace(area.Text()), d.Study()
			study.Visit(node) // the computer may have moved meanwhile
			study.Page = view.MovesPage
			study.Edit(func(record *game.Record, at game.NodeID) (game.NodeID, error) {
				record.SetComment(at, text)
				return at, nil
			}, nil)
		},
	})
}

// showAbout says what the record states about the game, and what was odd about its file.
func showAbout(u *dialog.Stack) {
	const mostWarnings = 50
	record, from := u.App.Front().Timeline.Snapshot.Record, &u.App.Front().Origin
	info := record.Info
	player := func(c core.Color) string {
		if name := u.App.Front().Say.PlayerName(u.App.Front().Timeline.Snapshot.State.SeatOf(c)); name != u.App.Front().Say.SideName(c) {
			return name
		}
		return ""
	}
	var facts []string
	for _, fact := range [][2]string{
		{u.T("Title"), info.Title}, {u.T("Event"), info.Event}, {u.T("Round"), info.Round}, {u.T("Place"), info.Site},
		{u.T("Date"), u.Date(info.Date, record.Started)}, {u.T("Rule"), cmp.Or(info.Rule, u.SetupLine(record.Setup))},
		{u.App.Front().Say.ColorName(core.Black), player(core.Black)}, {u.App.Front().Say.ColorName(core.White), player(core.White)},
		{u.T("Result"), u.Outcome(record.Outcome(), u.App.Front().Say.ColorName)},
		{u.T("Moves in all lines"), strconv.Itoa(record.Count())},
		{u.T("Format"), u.Format(from.Format)}, {u.T("Text encoding"), string(from.Encoding)},
	} {
		if fact[1] != "" {
			facts = append(facts, u.T("{label}: {value}", fact[0], i18n.OneLine(fact[1])))
		}
	}
	for _, warning := range from.Warnings[:min(len(from.Warnings), mostWarnings)] {
		facts = append(facts, "• "+u.Warning(warning))
	}
	text := container.NewVScroll(dialog.Paragraph(view.Lines(facts...)))
	height := 20 * float32(len(facts)+1) // a line for each fact, and the padding
	if len(from.Warnings) > 0 {
		height = 280 // they may be many and long
	}
	text.SetMinSize(fyne.NewSize(0, panel.Zoomed(height)))
	u.Show(dialog.Form{Title: u.T("About this game"), Content: text, Width: 540, Accept: u.T("Close")})
}
