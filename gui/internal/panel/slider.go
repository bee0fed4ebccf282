package panel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Slider picks a moment of the game.
type Slider struct {
	widget.Slider
	// OnPicked is called for the player's changes only, not for Set.
	OnPicked func(at int)
}

// NewSlider returns a slider with nothing to pick.
func NewSlider() *Slider {
	s := &Slider{}
	s.Step, s.Max = 1, 1
	s.OnChanged = func(value float64) { s.OnPicked(int(value)) }
	s.ExtendBaseWidget(s)
	return s
}

// Set moves the thumb to at, out of total.
func (s *Slider) Set(at, total int) {
	// An empty range would divide by zero.
	value, limit := float64(min(at, total)), float64(max(total, 1))
	if value != s.Value || limit != s.Max {
		s.Value, s.Max = value, limit
		s.Refresh()
	}
}

// Scrolled implements fyne.Scrollable.
func (s *Slider) Scrolled(event *fyne.ScrollEvent) {
	if s.Disabled() {
		return
	}
	if event.Scrolled.DY < 0 {
		s.OnPicked(int(s.Value) + 1)
	} else if event.Scrolled.DY > 0 {
		s.OnPicked(int(s.Value) - 1)
	}
}

// TypedKey implements fyne.Focusable.
func (s *Slider) TypedKey(event *fyne.KeyEvent) {
	switch event.Name {
	case fyne.KeyLeft:
		s.OnPicked(int(s.Value) - 1)
	case fyne.KeyRight:
		s.OnPicked(int(s.Value) + 1)
	default:
		handOnKey(s, event)
	}
}

// TypedRune implements fyne.Focusable.
func (s *Slider) TypedRune(r rune) { handOnRune(s, r) }
