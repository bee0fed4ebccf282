package panel

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// TextArea is an entry of several lines. It leaves Esc, Tab and Ctrl+Enter to its dialog.
type TextArea struct{ widget.Entry }

// NewTextArea returns an area with the cursor after its text.
func NewTextArea(text string) *TextArea {
	const rows = 7
	a := &TextArea{}
	a.MultiLine, a.Wrapping = true, fyne.TextWrapWord
	a.ExtendBaseWidget(a)
	a.SetMinRowsVisible(rows)
	a.SetText(text)
	last := text[strings.LastIndexByte(text, '\n')+1:]
	a.CursorRow, a.CursorColumn = strings.Count(text, "\n"), len([]rune(last))
	return a
}

// AcceptsTab implements fyne.Tabbable.
func (a *TextArea) AcceptsTab() bool { return false }

// TypedShortcut implements fyne.Shortcutable.
func (a *TextArea) TypedShortcut(shortcut fyne.Shortcut) {
	if keys, custom := shortcut.(*desktop.CustomShortcut); custom && isEnter(&fyne.KeyEvent{Name: keys.KeyName}) {
		handOnKey(a, &fyne.KeyEvent{Name: keys.KeyName})
	} else {
		a.Entry.TypedShortcut(shortcut)
	}
}

// TypedKey implements fyne.Focusable.
func (a *TextArea) TypedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeyEscape {
		handOnKey(a, event)
	} else {
		a.Entry.TypedKey(event)
	}
}
