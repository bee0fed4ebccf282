package panel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Fyne gives plain keys to the focused widget alone, which would stop moves
// from being typed. So each widget here that can get the focus hands them on.

func handOnKey(from fyne.CanvasObject, event *fyne.KeyEvent) {
	if window := canvasOf(from); window != nil {
		window.OnTypedKey()(event)
	}
}

// canvasOf also serves a dialog that has not been painted yet, for which Fyne knows no canvas. Its keys would be lost.
func canvasOf(object fyne.CanvasObject) fyne.Canvas {
	driver := fyne.CurrentApp().Driver()
	if canvas := driver.CanvasForObject(object); canvas != nil || len(driver.AllWindows()) == 0 {
		return canvas
	}
	return driver.AllWindows()[0].Canvas() // the app has no other
}

// handOnRune also gives up the focus outside a dialog, so that the Enter after a typed point presses no button.
func handOnRune(from fyne.CanvasObject, r rune) {
	if window := canvasOf(from); window != nil {
		if window.Overlays().Top() == nil {
			window.Unfocus()
		}
		window.OnTypedRune()(r)
	}
}

// Button keeps only Enter and the space bar for itself.
type Button struct {
	widget.Button
	// Settled, if it is set and true, leaves Enter to the dialog: the button's choice is made already.
	Settled func() bool
	ring    FocusRing
}

// NewButton returns a button with a label.
func NewButton(label string, tapped func()) *Button {
	b := &Button{Button: widget.Button{Text: label, OnTapped: tapped}}
	b.ExtendBaseWidget(b)
	return b
}

// TypedKey implements fyne.Focusable.
func (b *Button) TypedKey(event *fyne.KeyEvent) {
	presses := event.Name == fyne.KeySpace || isEnter(event) && (b.Settled == nil || !b.Settled())
	if presses && !b.Disabled() {
		b.OnTapped() // Fyne's own way would drop the focus
	} else {
		handOnKey(b, event)
	}
}

// FocusGained implements fyne.Focusable.
func (b *Button) FocusGained() {
	b.ring.Shown = true
	b.Button.FocusGained()
}

// FocusLost implements fyne.Focusable.
func (b *Button) FocusLost() {
	b.ring.Shown = false
	b.Button.FocusLost()
}

// CreateRenderer implements fyne.Widget.
func (b *Button) CreateRenderer() fyne.WidgetRenderer {
	return b.ring.Around(b.Button.CreateRenderer())
}

// TypedRune implements fyne.Focusable.
func (b *Button) TypedRune(r rune) {
	if r != ' ' {
		handOnRune(b, r)
	}
}

type passiveList struct {
	widget.List
	NoTabStop
}

func (l *passiveList) TypedKey(event *fyne.KeyEvent) { handOnKey(l, event) }
func (l *passiveList) TypedRune(r rune)              { handOnRune(l, r) }

// Select steps through its options with the arrow keys and lists them with the space bar. It hands other keys on.
type Select struct {
	widget.Select
	ring FocusRing
}

// NewSelect returns a drop-down list with no options yet.
func NewSelect() *Select {
	s := &Select{}
	s.ExtendBaseWidget(s)
	return s
}

// TypedKey implements fyne.Focusable.
func (s *Select) TypedKey(event *fyne.KeyEvent) {
	step, steps := map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyLeft: -1, fyne.KeyDown: 1, fyne.KeyRight: 1}[event.Name]
	switch window := canvasOf(s); {
	case s.Disabled(), !steps && event.Name != fyne.KeySpace:
		handOnKey(s, event)
	case steps:
		s.SetSelectedIndex(s.SelectedIndex() + step) // which ignores a step past either end
		if window != nil {
			window.Focus(s) // a choice may send the focus elsewhere, but this one may not be the last
		}
	default:
		s.Select.TypedKey(event)
	}
}

// TypedRune implements fyne.Focusable.
func (s *Select) TypedRune(r rune) {
	if r != ' ' {
		handOnRune(s, r)
	}
}

// FocusGained implements fyne.Focusable.
func (s *Select) FocusGained() {
	s.ring.Shown = true
	s.Select.FocusGained()
}

// FocusLost implements fyne.Focusable.
func (s *Select) FocusLost() {
	s.ring.Shown = false
	s.Select.FocusLost()
}

// CreateRenderer implements fyne.Widget.
func (s *Select) CreateRenderer() fyne.WidgetRenderer {
	return s.ring.Around(s.Select.CreateRenderer())
}

// Check leaves Enter and Esc to its dialog.
type Check struct {
	widget.Check
	ring FocusRing
}

// NewCheck returns an unticked box.
func NewCheck(label string) *Check {
	c := &Check{Check: widget.Check{Text: label}}
	c.ExtendBaseWidget(c)
	return c
}

// TypedKey implements fyne.Focusable.
func (c *Check) TypedKey(event *fyne.KeyEvent) { handOnKey(c, event) }

// FocusGained implements fyne.Focusable.
func (c *Check) FocusGained() {
	c.ring.Shown = true
	c.Check.FocusGained()
}

// FocusLost implements fyne.Focusable.
func (c *Check) FocusLost() {
	c.ring.Shown = false
	c.Check.FocusLost()
}

// CreateRenderer implements fyne.Widget.
func (c *Check) CreateRenderer() fyne.WidgetRenderer { return c.ring.Around(c.Check.CreateRenderer()) }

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
	return event.Name == fyne.KeyEscape || isEnter(event)
}

func isEnter(event *fyne.KeyEvent) bool {
	return event.Name == fyne.KeyReturn || event.Name == fyne.KeyEnter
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
