package gui

import (
	"slices"

	"fyne.io/fyne/v2/container"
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

func (w *window) placingKeys() []keyHelp {
	return []keyHelp{
		{w.T("Arrow keys, Enter"), w.T("Choose a point and play it")},
		{w.T("h8 or 8 8, Enter"), w.T("Play a point by name, or by row and column")},
	}
}

func (w *window) menuKeys() keyHelp { return keyHelp{"F10, Alt", w.T("Open the menus")} }

// keysHere lists the main keys of the screen that is showing. allKeys has the others.
func (w *window) keysHere() []keyHelp {
	c, learn := &w.commands, &w.learn.commands
	placing := w.placingKeys()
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
	keys := keyTable(slices.Concat(w.keysHere(), []keyHelp{w.menuKeys()}, helpFor(w.commands.allKeys)))
	goal := w.T("Take turns to place a stone. The first to make an unbroken line of five, across, down or diagonally, wins. Other boards may need a shorter or longer line: the rule stands above the players.")
	if w.inCells() && !w.isLearning() {
		goal = w.T("Take turns to put your mark in an empty square. The first to get three in a row, across, down or diagonally, wins.")
	}
	w.showPage(w.T("How to play"), container.NewVBox(paragraph(goal), keys))
}
