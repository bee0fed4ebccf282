package gui

import "fyne.io/fyne/v2"

func (w *window) coachMenu() *fyne.Menu {
	return menu(w.T("Coach"), w.items(
		w.tabCommand(w.T("Show the moves"), movesTab, fyne.Key1),
		w.tabCommand(w.T("Show the review"), reviewTab, fyne.Key3)))
}
