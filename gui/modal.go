package gui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/wrap"
)

// modal is an open dialog. Any of its functions may be nil.
type modal struct {
	accept, cancel func() // for Enter and Esc
	key            func(fyne.KeyName)
	undo           func() (taken bool)
	redo           func()
	onTop          []func() // see whenOnTop
	unfinished     *unfinished
}

func (w *window) topDialog() *modal {
	if len(w.dialogs) == 0 {
		return nil
	}
	return w.dialogs[len(w.dialogs)-1]
}

// whenOnTop calls f once no dialog lies over m. Fyne cannot close a dialog without those over it.
func (w *window) whenOnTop(m *modal, f func()) {
	if m == w.topDialog() || !slices.Contains(w.dialogs, m) {
		f()
	} else {
		m.onTop = append(m.onTop, f)
	}
}

// cover blocks commands, and stops a person's clock, until the function that it returns is called.
func (w *window) cover(m *modal) (uncover func()) {
	w.closeDropDown()
	w.seek(w.timeline.at)
	if len(w.dialogs) == 0 {
		w.frame.Canvas().Unfocus() // afterwards the keys belong to the board
	}
	w.dialogs = append(w.dialogs, m)
	w.session.Cover(true)
	return func() {
		w.dialogs = slices.DeleteFunc(w.dialogs, func(open *modal) bool { return open == m })
		w.session.Cover(len(w.dialogs) > 0)
		w.closeMenus() // Fyne lets Alt open them under a dialog
		if top := w.topDialog(); top != nil {
			waiting := top.onTop
			top.onTop = nil
			for _, f := range waiting {
				w.whenOnTop(top, f) // the one before may have opened another dialog
			}
		}
	}
}

// closeDropDown closes an open list of the screen's own, which Fyne would leave behind when that is replaced.
// It must go before a dialog comes over it, for then it could not be closed alone.
func (w *window) closeDropDown() {
	if overlays := w.frame.Canvas().Overlays(); len(w.dialogs) == 0 && overlays.Top() != nil {
		overlays.Remove(overlays.List()[0])
	}
}

// covered reports whether a dialog or a menu is over the board.
func (w *window) covered() bool {
	return len(w.dialogs) > 0 || w.frame.Canvas().Overlays().Top() != nil
}

func (w *window) keyInDialog(key fyne.KeyName) {
	switch top := w.topDialog(); {
	case top == nil:
	case key == fyne.KeyEscape && top.cancel != nil:
		top.cancel()
	case (key == fyne.KeyReturn || key == fyne.KeyEnter) && top.accept != nil:
		top.accept()
	case top.key != nil:
		top.key(key)
	}
}

// shortcutInDialog hands an editing shortcut on, which Fyne gives to the menu before the focused field.
func (w *window) shortcutInDialog(shortcut fyne.Shortcut) {
	switch shortcut.(type) {
	case *fyne.ShortcutCopy:
		shortcut = &fyne.ShortcutCopy{Clipboard: w.app.Clipboard()}
	case *fyne.ShortcutPaste:
		shortcut = &fyne.ShortcutPaste{Clipboard: w.app.Clipboard()}
	case *fyne.ShortcutUndo:
		if top := w.topDialog(); top.undo != nil && top.undo() {
			return
		}
	case *fyne.ShortcutRedo:
		if top := w.topDialog(); top.redo != nil {
			top.redo()
			return
		}
	}
	if field, ok := w.frame.Canvas().Focused().(fyne.Shortcutable); ok {
		field.TypedShortcut(shortcut)
	}
}

// question describes a dialog.
type question struct {
	title   string
	content fyne.CanvasObject
	width   float32
	// accept labels the main button. Without onAccept it only closes the dialog, and there is no Cancel.
	accept string
	// onAccept reports whether the dialog may close.
	onAccept func() bool
	// other labels a second way to accept, unless it is empty.
	other    string
	onOther  func() bool
	onClosed func()
	focus    fyne.Focusable
}

// ask opens a dialog, and returns the function that refits it after its content has changed.
func (w *window) ask(q question) (refit func()) {
	var popUp *panel.PopUp
	m := &modal{key: func(key fyne.KeyName) { w.browse(q.content, key) }}
	uncover := w.cover(m)
	m.cancel = func() {
		popUp.Hide()
		uncover()
		if q.onClosed != nil {
			q.onClosed()
		}
	}
	m.accept = func() {
		if q.onAccept == nil || q.onAccept() {
			m.cancel()
		}
	}
	buttons := container.NewGridWithRows(1)
	if q.onAccept != nil {
		buttons.Add(panel.NewButton(w.T("Cancel"), m.cancel))
	}
	if q.other != "" {
		buttons.Add(panel.NewButton(q.other, func() {
			if q.onOther() {
				m.cancel()
			}
		}))
	}
	accept := panel.NewButton(q.accept, m.accept)
	accept.Importance = widget.HighImportance
	buttons.Add(wide(accept, dialogButton))
	title := &widget.Label{Text: wrap.Breakable(q.title), TextStyle: fyne.TextStyle{Bold: true}, Wrapping: fyne.TextWrapWord}
	row := container.NewHBox(layout.NewSpacer(), buttons)
	body := padded(container.NewBorder(title, padded(row, gap, 0, 0, 0), nil, nil, q.content), gap, 14, 14, 14)
	popUp = panel.NewPopUp(body, w.frame.Canvas())
	refit = func() {
		// Wrapped text knows its height only once it has its width.
		body.Resize(fyne.NewSize(q.width, body.MinSize().Height))
		popUp.Resize(fyne.NewSize(q.width, body.MinSize().Height))
		popUp.Refresh()
	}
	refit()
	popUp.Show()
	if q.focus != nil {
		w.frame.Canvas().Focus(q.focus)
	}
	return refit
}

const dialogWidth = 440

func paragraph(text string) *widget.Label {
	return &widget.Label{Text: wrap.Breakable(text), Wrapping: fyne.TextWrapWord}
}

// complain reports a failure that must not be missed.
func (w *window) complain(title, detail string) {
	w.ask(question{title: title, content: paragraph(detail), width: dialogWidth, accept: w.T("Close")})
}
