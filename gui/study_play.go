package gui

import (
	"slices"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/wrap"
)

// showHandOver starts a game from the position on screen. The computer has the move, unless that is changed.
func (w *window) showHandOver() {
	t, f := &w.timeline, &gameForm{Words: w.Words}
	if _, open := t.analysable(); !open && !t.unjudged() {
		w.refuseAction(core.ErrGameOver)
		return
	}
	var seats [2]settings.Computer // the zero value is a person
	seats[t.state.Actor()] = w.settings.Game.Opponent()
	form := container.New(layout.NewFormLayout())
	for _, color := range []core.Color{core.Black, core.White} {
		seat := &seats[t.state.SeatOf(color)]
		form.Add(widget.NewLabel(w.sideName(color)))
		form.Add(picklist(f, when(nil, slices.Insert(w.settings.Computers(), 0, settings.Computer{})...), func(c settings.Computer) string {
			if c == (settings.Computer{}) {
				return w.T("You")
			}
			return f.computerName(c)
		}, func() settings.Computer { return *seat }, func(c settings.Computer) { *seat = c }))
	}
	line := t.snapshot.Record.LineTo(t.node())
	if t.unjudged() {
		form.Add(widget.NewLabel(w.T("Rule")))
		form.Add(w.rulePicker(f, &line.Rules))
	}
	f.refill()
	problem := problemLine()
	about := paragraph(w.T("{side} moves next. This is a new game, and the record on screen is not changed.", w.sideName(t.state.ToMove)))
	var refit func()
	refit = w.ask(question{
		title: w.T("Play from here"), content: container.NewVBox(form, about, problem), width: dialogWidth, accept: w.T("Start"),
		onAccept: func() bool {
			if state, err := line.StateAt(line.End); err != nil || state.Result.Over() {
				problem.SetText(wrap.Breakable(w.T("Under this rule the game has ended already, or a move was forbidden.")))
				problem.Show()
				refit()
				return false
			}
			line.Players = [2]game.Player{seats[0].Player(""), seats[1].Player("")}
			w.session.StartFrom(line)
			return true
		},
	})
}
