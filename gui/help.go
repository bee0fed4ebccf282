package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"
)

func (w *window) showHelp() {
	keys := container.New(layout.NewFormLayout())
	for _, row := range [][2]string{
		{w.T("Arrow keys, Enter"), w.T("Choose a point and play it")},
		{w.T("h8 or 8 8, Enter"), w.T("Play a point by name, or by row and column")},
		{"Ctrl+Z, Ctrl+Y", w.T("Undo and redo")},
		{"Page Up, Page Down", w.T("One move back or on; the mouse wheel too")},
		{"Home, End", w.T("The start or the end of the game")},
		{w.T("Ctrl+arrow keys"), w.T("Walk a game's variations")},
		{w.T("Space"), w.T("Autoplay")},
	} {
		keys.Add(&widget.Label{Text: row[0], TextStyle: fyne.TextStyle{Bold: true}})
		keys.Add(widget.NewLabel(row[1]))
	}
	goal := paragraph(w.T("Take turns to place a stone. The first to make an unbroken line of five, across, down or diagonally, wins. Other boards may need a shorter or longer line: the rule stands above the players."))
	w.ask(question{title: w.T("How to play"), content: container.NewVBox(goal, keys), width: 580, accept: w.T("Close")})
}

func (w *window) showAbout() {
	w.ask(question{
		title:   "Gomoku " + w.app.Metadata().Version,
		content: paragraph(w.T("Five in a row, against a friend or the computer.") + "\n" + w.T("The Chinese font is cut from Noto Sans CJK, under the SIL Open Font License.")),
		width:   dialogWidth, accept: w.T("Close"),
	})
}
