package panel

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gomoku/gui/internal/wrap"
)

// partSize bounds the characters in the entry, where a key takes time in the square of their number.
const partSize = 5000

// TextArea is an entry of several lines, which shows a long text one part at a time.
// It leaves Esc, Tab and Ctrl+Enter to its dialog.
type TextArea struct {
	widget.Entry
	parts []string // the entry has the newest text of the one at index part
	part  int
	// allSelected says that the selection stands for every part.
	allSelected bool
	// replaced is the text before the last change that the entry cannot undo, or nil.
	replaced *string
	placed   bool // the cursor has been put after the text

	pager      *fyne.Container
	counter    *widget.Label
	back, next *Button
}

// NewTextArea returns an area with the cursor after its text.
func NewTextArea(text string) *TextArea {
	const rows = 7
	a := &TextArea{counter: widget.NewLabel("")}
	a.MultiLine, a.Wrapping = true, fyne.TextWrapWord
	a.ExtendBaseWidget(a)
	a.SetMinRowsVisible(rows)
	turner := func(icon fyne.Resource, step int) *Button {
		button := NewButton("", func() {
			a.turn(step)
			canvasOf(a).Focus(a)
		})
		button.Icon = icon
		return button
	}
	a.back, a.next = turner(theme.NavigateBackIcon(), -1), turner(theme.NavigateNextIcon(), 1)
	a.pager = container.NewHBox(layout.NewSpacer(), a.back, a.counter, a.next, layout.NewSpacer())
	a.SetText(text)
	return a
}

// WithPager returns the area above the buttons that lead through its parts, which show if there are several.
func (a *TextArea) WithPager() fyne.CanvasObject {
	return container.NewBorder(nil, a.pager, nil, nil, a)
}

// Text returns the whole text.
func (a *TextArea) Text() string {
	a.parts[a.part] = a.Entry.Text
	return strings.Join(a.parts, "")
}

// SetText replaces the whole text, and puts the cursor after it.
func (a *TextArea) SetText(text string) { a.load(text, "") }

// load puts the cursor between two texts.
func (a *TextArea) load(before, after string) {
	a.parts = wrap.Parts(before, partSize)
	part := len(a.parts) - 1
	if after != "" {
		a.parts = append(a.parts, wrap.Parts(after, partSize)...)
	}
	a.show(part, fyne.KeyPageDown)
}

// show takes up a part. The key takes the cursor to one of its ends, which only the entry can find among its wrapped rows.
func (a *TextArea) show(part int, key fyne.KeyName) {
	a.part, a.allSelected, a.replaced = part, false, nil
	a.Entry.SetText(a.parts[part])
	a.KeyUp(&fyne.KeyEvent{Name: desktop.KeyShiftLeft}) // or the key would select
	a.Entry.TypedKey(&fyne.KeyEvent{Name: key})
	a.counter.SetText(fmt.Sprintf("%d / %d", part+1, len(a.parts)))
	for button, leads := range map[*Button]bool{a.back: part > 0, a.next: part < len(a.parts)-1} {
		if leads {
			button.Enable()
		} else {
			button.Disable()
		}
	}
	if len(a.parts) > 1 {
		a.pager.Show()
	} else {
		a.pager.Hide()
	}
}

// turn goes to the near end of the part before or after, and reports whether there is one.
func (a *TextArea) turn(step int) bool {
	part, key := a.part+step, fyne.KeyPageUp
	if step == 0 || part < 0 || part >= len(a.parts) {
		return false
	}
	if step < 0 {
		key = fyne.KeyPageDown
	}
	a.parts[a.part] = a.Entry.Text
	a.show(part, key)
	return true
}

// FocusGained implements fyne.Focusable. Only now does the area have its width, and so its rows.
func (a *TextArea) FocusGained() {
	a.Entry.FocusGained()
	if !a.placed {
		a.placed = true
		a.Entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyPageDown})
	}
}
