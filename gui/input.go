package gui

import (
	"reflect"

	"fyne.io/fyne/v2"

	"gomoku/gui/internal/command"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/view"
)

func (w *window) typedRune(r rune) {
	if !w.dialogs.Covered() {
		w.app.Handle(view.Typed{Character: r})
	}
}

func (w *window) typedKey(event *fyne.KeyEvent) {
	canvas := w.frame.Canvas()
	switch direction, arrow := panel.Arrows[event.Name]; {
	case w.dialogs.Covered():
		w.dialogs.TypedKey(event.Name)
	case arrow:
		canvas.Unfocus() // the keys go back to the board, so that Enter plays there
		w.app.Handle(view.Arrow{Direction: direction})
	case event.Name == fyne.KeyEscape && canvas.Focused() != nil:
		canvas.Unfocus()
	case event.Name == fyne.KeyEscape && w.shown.FullScreen:
		w.escapeOnFullScreen()
	case event.Name == fyne.KeyEscape:
		w.app.Handle(view.Dismissed{})
	case event.Name == fyne.KeyReturn || event.Name == fyne.KeyEnter:
		w.app.Handle(view.Entered{})
	case event.Name == fyne.KeyBackspace:
		w.app.Handle(view.Erased{})
	case event.Name == fyne.KeyF10:
		w.menus.Open()
	default: // Fyne shows a menu's shortcut with no modifier, but never fires it
		if c := w.shown.Commands.ForKey(command.Plain(command.KeyName(event.Name))); c != nil {
			w.chosenInMenu(c.ID, nil)
		}
	}
}

// escapeOnFullScreen leaves it, unless there is something smaller to end, such as a typed point or a hint.
func (w *window) escapeOnFullScreen() {
	banner, board := w.shown.Banner, w.shown.Board
	w.app.Handle(view.Dismissed{})
	if w.shown.Banner == banner && reflect.DeepEqual(w.shown.Board, board) {
		w.app.Perform(command.FullScreen)
	}
}

func (w *window) chosenInMenu(id command.ID, shortcut fyne.Shortcut) {
	switch {
	case w.dialogs.Top() == nil:
		if id == command.NextLine {
			w.frame.Canvas().Unfocus() // so that Enter plays it
		}
		w.app.Perform(id)
	case id == command.Quit: // as the window's close button, which asks about the form's work
		w.app.AskToQuit()
	case shortcut != nil:
		w.dialogs.TypedShortcut(shortcut)
	}
}

func (w *window) dropped(_ fyne.Position, items []fyne.URI) {
	for _, item := range items {
		w.openFromOutside(item.Path())
	}
}

// openFromOutside opens a file that was dropped, or given to another launch, once no form is in the way.
func (w *window) openFromOutside(path string) {
	w.app.Dispatch(func() {
		w.games.CloseIfOnTop()
		w.teach.CloseIfOnTop()
		w.app.Files.OpenFromOutside(path)
	})
}
