package panel

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// TextArea is an entry of several lines. It leaves Esc and Tab to its dialog.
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

// TypedKey implements fyne.Focusable.
func (a *TextArea) TypedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeyEscape {
		handOnKey(a, event)
	} else {
		a.Entry.TypedKey(event)
	}
}
