package dialog

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gomoku/gui/internal/panel"
)

// TypedKey gives a key to the topmost dialog.
func (s *Stack) TypedKey(key fyne.KeyName) {
	switch top := s.Top(); {
	case top == nil:
	case key == fyne.KeyEscape && top.Cancel != nil:
		top.Cancel()
	case (key == fyne.KeyReturn || key == fyne.KeyEnter) && top.Accept != nil:
		top.Accept()
	case top.Key != nil:
		top.Key(key)
	}
}

// TypedShortcut hands an editing shortcut on, which Fyne gives to the menu before the focused field.
func (s *Stack) TypedShortcut(shortcut fyne.Shortcut) {
	switch shortcut.(type) {
	case *fyne.ShortcutCopy:
		shortcut = &fyne.ShortcutCopy{Clipboard: fyne.CurrentApp().Clipboard()}
	case *fyne.ShortcutPaste:
		shortcut = &fyne.ShortcutPaste{Clipboard: fyne.CurrentApp().Clipboard()}
	case *fyne.ShortcutUndo:
		if top := s.Top(); top.Undo != nil && top.Undo() {
			return
		}
	case *fyne.ShortcutRedo:
		if top := s.Top(); top.Redo != nil {
			top.Redo()
			return
		}
	}
	if field, ok := s.Frame.Canvas().Focused().(fyne.Shortcutable); ok {
		field.TypedShortcut(shortcut)
	}
}

// firstIn returns the first visible part of a dialog's content that has type T.
func firstIn[T fyne.CanvasObject](content fyne.CanvasObject) (part T, found bool) {
	if !content.Visible() {
		return part, false
	}
	if part, found = content.(T); found {
		return part, true
	}
	switch group := content.(type) {
	case *container.AppTabs:
		return firstIn[T](group.Selected().Content)
	case *fyne.Container:
		for _, child := range group.Objects {
			if part, found = firstIn[T](child); found {
				break
			}
		}
	}
	return part, found
}

// browse gives the arrow and page keys their meaning in any dialog: they turn
// its tabs, or scroll its text, or else move the focus.
func (s *Stack) browse(content fyne.CanvasObject, key fyne.KeyName) {
	direction, arrow := panel.Arrows[key]
	tabs, tabbed := firstIn[*container.AppTabs](content)
	scroll, scrolls := firstIn[*container.Scroll](content)
	switch {
	case tabbed && direction.X != 0:
		tabs.SelectIndex((tabs.SelectedIndex() + direction.X + len(tabs.Items)) % len(tabs.Items))
	case scrolls && direction.X == 0:
		scrollByKey(scroll, key)
	case arrow && direction.X > direction.Y:
		s.Frame.Canvas().FocusNext()
	case arrow:
		s.Frame.Canvas().FocusPrevious()
	}
}

func scrollByKey(scroll *container.Scroll, key fyne.KeyName) {
	const line = 40
	page, whole := scroll.Size().Height-line, scroll.Content.MinSize().Height
	step := map[fyne.KeyName]float32{
		fyne.KeyUp: -line, fyne.KeyDown: line, fyne.KeyPageUp: -page, fyne.KeyPageDown: page, fyne.KeyHome: -whole, fyne.KeyEnd: whole,
	}[key]
	scroll.ScrollToOffset(fyne.NewPos(0, max(0, min(scroll.Offset.Y+step, whole-scroll.Size().Height))))
}
