package record

import (
	"slices"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/dialog"
	"gomoku/gui/internal/settings"
)

// showHandOver starts a game from the position on screen. The computer has the move, unless that is changed.
func showHandOver(u *dialog.Stack) {
	t, f := u.App.Front().Timeline, &dialog.Fields{}
	if _, open := t.Analysable(); !open && !t.Unjudged() {
		u.App.Front().RefuseFor(core.ErrGameOver)
		return
	}
	var seats [2]settings.Computer // the zero value is a person
	seats[t.State.Actor()] = u.App.Prefs.Game.Opponent()
	form := container.New(layout.NewFormLayout())
	for _, color := range []core.Color{core.Black, core.White} {
		seat := &seats[t.State.SeatOf(color)]
		form.Add(widget.NewLabel(u.App.Front().Say.SideName(color)))
		form.Add(dialog.Picklist(f, dialog.When(nil, slices.Insert(u.App.Prefs.Opponents(), 0, settings.Computer{})...), func(c settings.Computer) string {
			if c == (settings.Computer{}) {
				return u.T("You")
			}
			return u.Computer(c)
		}, func() settings.Computer { return *seat }, func(c settings.Computer) { *seat = c }))
	}
	line := t.Snapshot.Record.LineTo(t.Node())
	if t.Unjudged() {
		form.Add(widget.NewLabel(u.T("Rule")))
		form.Add(rulePicker(u, f, &line.Rules))
	}
	f.Refill()
	about := dialog.Paragraph(u.T("{side} moves next. This is a new game, and the record on screen is not changed.", u.App.Front().Say.SideName(t.State.ToMove)))
	u.Show(dialog.Form{
		Title: u.T("Play from here"), Content: container.NewVBox(form, about), Accept: u.T("Start"),
		Check: func() string {
			if state, err := line.StateAt(line.End); err != nil || state.Result.Over() {
				return u.T("Under this rule the game has ended already, or a move was forbidden.")
			}
			return ""
		},
		OnAccept: func() {
			line.Players = [2]game.Player{seats[0].Player(""), seats[1].Player("")}
			line.Setup = u.App.Games.Adapted(line.Setup)
			u.App.Tabs.StartFrom(line)
		},
	})
}
