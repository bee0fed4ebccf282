// Package dialog lays dialogs over the window, one over another, and gives them the keys.
package dialog

import (
	"slices"

	"fyne.io/fyne/v2"

	"gomoku/gui/internal/app"
	"gomoku/gui/internal/i18n"
)

// Stack is the open dialogs of a window. Forms reach the app through it.
type Stack struct {
	*i18n.Words
	App   *app.App
	Frame fyne.Window
	// PickerRoot, unless it is empty, is a folder that the file picker never leaves. It confines a test's random clicks.
	PickerRoot string

	open []*Modal // the topmost last
}

// Modal is an open dialog. Any of its functions may be nil.
type Modal struct {
	Accept, Cancel func() // for Enter and Esc
	Key            func(fyne.KeyName)
	Undo           func() (taken bool)
	Redo           func()
	// Unfinished returns the work in it that no file holds yet, or nil.
	Unfinished func() *app.Unfinished

	onTop []func() // see WhenOnTop
}

// Top returns nil if no dialog is open.
func (s *Stack) Top() *Modal {
	if len(s.open) == 0 {
		return nil
	}
	return s.open[len(s.open)-1]
}

// Len counts the open dialogs.
func (s *Stack) Len() int { return len(s.open) }

// IsOpen reports whether a dialog is still on the stack.
func (s *Stack) IsOpen(m *Modal) bool { return slices.Contains(s.open, m) }

// WhenOnTop calls f once no dialog lies over m. Fyne cannot close a dialog without those over it.
func (s *Stack) WhenOnTop(m *Modal, f func()) {
	if m == s.Top() || !s.IsOpen(m) {
		f()
	} else {
		m.onTop = append(m.onTop, f)
	}
}

// Cover puts a dialog on the stack, until the function that it returns is called.
func (s *Stack) Cover(m *Modal) (uncover func()) {
	s.CloseDropDown()
	if len(s.open) == 0 {
		s.Frame.Canvas().Unfocus() // afterwards the keys belong to the board
	}
	s.open = append(s.open, m)
	s.App.Cover(true)
	return func() {
		s.open = slices.DeleteFunc(s.open, func(open *Modal) bool { return open == m })
		s.App.Cover(len(s.open) > 0)
		if bar, drawn := s.Frame.Canvas().(interface{ DismissMenu() bool }); drawn {
			bar.DismissMenu() // Fyne lets Alt open the menus under a dialog
		}
		if top := s.Top(); top != nil {
			waiting := top.onTop
			top.onTop = nil
			for _, f := range waiting {
				s.WhenOnTop(top, f) // the one before may have opened another dialog
			}
		}
	}
}

// CloseDropDown closes an open list of the screen's own, which Fyne would leave behind when that is replaced.
// It must go before a dialog comes over it, for then it could not be closed alone.
func (s *Stack) CloseDropDown() {
	if overlays := s.Frame.Canvas().Overlays(); len(s.open) == 0 && overlays.Top() != nil {
		overlays.Remove(overlays.List()[0])
	}
}

// Covered reports whether a dialog or a menu is over the board.
func (s *Stack) Covered() bool { return len(s.open) > 0 || s.Frame.Canvas().Overlays().Top() != nil }

// Unfinished returns the work in an open dialog that no file holds yet, or nil.
func (s *Stack) Unfinished() *app.Unfinished {
	for _, m := range s.open {
		if m.Unfinished != nil && m.Unfinished() != nil {
			return m.Unfinished()
		}
	}
	return nil
}
