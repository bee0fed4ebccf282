package panel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Fyne gives plain keys to the focused widget alone, which would stop moves
// from being typed. So each widget here that can get the focus hands them on.

func handOnKey(from fyne.CanvasObject, event *fyne.KeyEvent) {
	if window := fyne.CurrentApp().Driver().CanvasForObject(from); window != nil {
		window.OnTypedKey()(event)
	}
}

// handOnRune also gives up the focus, so that a space in a typed point presses no button.
func handOnRune(from fyne.CanvasObject, r rune) {
	if window := fyne.CurrentApp().Driver().CanvasForObject(from); window != nil {
		window.Unfocus()
		window.OnTypedRune()(r)
	}
}

// Button keeps only the space bar for itself.
type Button struct{ widget.Button }

// NewButton returns a button with a label.
func NewButton(label string, tapped func()) *Button {
	b := &Button{widget.Button{Text: label, OnTapped: tapped}}
	b.ExtendBaseWidget(b)
	return b
}

// TypedKey implements fyne.Focusable.
func (b *Button) TypedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeySpace {
		b.Button.TypedKey(event)
	} else {
		handOnKey(b, event)
	}
}

// TypedRune implements fyne.Focusable.
func (b *Button) TypedRune(r rune) {
	if r != ' ' {
		handOnRune(b, r)
	}
}

type passiveList struct{ widget.List }

func (l *passiveList) TypedKey(event *fyne.KeyEvent) { handOnKey(l, event) }
func (l *passiveList) TypedRune(r rune)              { handOnRune(l, r) }

// Select leaves Enter and Esc to its dialog.
type Select struct{ widget.Select }

// NewSelect returns a drop-down list with no options yet.
func NewSelect() *Select {
	s := &Select{}
	s.ExtendBaseWidget(s)
	return s
}

// TypedKey implements fyne.Focusable.
func (s *Select) TypedKey(event *fyne.KeyEvent) {
	if endsDialog(event) {
		handOnKey(s, event)
	} else {
		s.Select.TypedKey(event)
	}
}

// Check leaves Enter and Esc to its dialog.
type Check struct{ widget.Check }

// NewCheck returns an unticked box.
func NewCheck(label string) *Check {
	c := &Check{widget.Check{Text: label}}
	c.ExtendBaseWidget(c)
	return c
}

// TypedKey implements fyne.Focusable.
func (c *Check) TypedKey(event *fyne.KeyEvent) { handOnKey(c, event) }

// Field is a one-line entry that leaves Enter and Esc to its dialog.
type Field struct{ widget.Entry }

// NewField returns a field with the cursor after its text.
func NewField(text string) *Field {
	f := &Field{}
	f.ExtendBaseWidget(f)
	f.SetText(text)
	f.CursorColumn = len([]rune(text))
	return f
}

// TypedKey implements fyne.Focusable.
func (f *Field) TypedKey(event *fyne.KeyEvent) {
	if endsDialog(event) {
		handOnKey(f, event)
	} else {
		f.Entry.TypedKey(event)
	}
}

func endsDialog(event *fyne.KeyEvent) bool {
	return event.Name == fyne.KeyEscape || event.Name == fyne.KeyReturn || event.Name == fyne.KeyEnter
}

// Search is a field above a list. It leaves to its dialog the keys that work the list.
type Search struct{ Field }

// NewSearch returns an empty field.
func NewSearch(hint string) *Search {
	s := &Search{}
	s.PlaceHolder, s.Wrapping = hint, fyne.TextWrap(fyne.TextTruncateClip)
	s.ExtendBaseWidget(s)
	return s
}

// TypedKey implements fyne.Focusable.
func (s *Search) TypedKey(event *fyne.KeyEvent) {
	forList := endsDialog(event)
	switch event.Name {
	case fyne.KeyUp, fyne.KeyDown, fyne.KeyPageUp, fyne.KeyPageDown:
		forList = true
	case fyne.KeyHome, fyne.KeyEnd, fyne.KeyDelete:
		forList = s.Text == ""
	}
	if forList {
		handOnKey(s, event)
	} else {
		s.Entry.TypedKey(event)
	}
}
