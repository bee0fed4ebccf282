package gui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"
)

// keyHelp is one row of the table of keys.
type keyHelp struct{ keys, effect string }

func helpFor(commands ...*command) (rows []keyHelp) {
	for _, c := range commands {
		if c != nil {
			rows = append(rows, keyHelp{keyNames(c.shortcut), c.label})
		}
	}
	return rows
}

// keysHere lists the main keys of the screen that is showing. The menus name the others.
func (w *window) keysHere() []keyHelp {
	c, learn := &w.commands, &w.learn.commands
	placing := []keyHelp{
		{w.T("Arrow keys, Enter"), w.T("Choose a point and play it")},
		{w.T("h8 or 8 8, Enter"), w.T("Play a point by name, or by row and column")},
	}
	stepping := keyHelp{"Page Up, Page Down", w.T("One move back or on; the mouse wheel too")}
	if w.isLearning() {
		return slices.Concat(placing, helpFor(learn.hint, learn.solution, learn.retry, learn.next), []keyHelp{stepping}, helpFor(learn.back))
	}
	return slices.Concat(placing, []keyHelp{
		{"Ctrl+Z, Ctrl+Y", w.T("Undo and redo")},
		stepping,
		{"Home, End", w.T("The start or the end of the game")},
		{w.T("Ctrl+arrow keys"), w.T("Walk a game's variations")},
		{w.T("Space"), w.T("Autoplay")},
	}, helpFor(c.coach.hint, c.coach.review, c.coach.retry, c.study.analyse, c.study.board, learn.puzzles, learn.course))
}

func (w *window) showHelp() {
	const closer = -12 // a label's own padding would make the table too tall for a small window
	keys, effects := container.New(layout.NewCustomPaddedVBoxLayout(closer)), container.New(layout.NewCustomPaddedVBoxLayout(closer))
	for _, row := range w.keysHere() {
		keys.Add(&widget.Label{Text: row.keys, TextStyle: fyne.TextStyle{Bold: true}})
		effects.Add(widget.NewLabel(row.effect))
	}
	goal := paragraph(w.T("Take turns to place a stone. The first to make an unbroken line of five, across, down or diagonally, wins. Other boards may need a shorter or longer line: the rule stands above the players."))
	w.ask(question{title: w.T("How to play"), content: container.NewVBox(goal, container.NewHBox(keys, effects)), width: 580, accept: w.T("Close")})
}

func (w *window) showAbout() {
	w.ask(question{
		title:   "Gomoku " + w.app.Metadata().Version,
		content: paragraph(w.T("Five in a row, against a friend or the computer.") + "\n" + w.T("The Chinese font is cut from Noto Sans CJK, under the SIL Open Font License.")),
		width:   dialogWidth, accept: w.T("Close"),
	})
}
