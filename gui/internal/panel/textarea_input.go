package panel

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"gomoku/gui/internal/wrap"
)

// AcceptsTab implements fyne.Tabbable.
func (a *TextArea) AcceptsTab() bool { return false }

// TypedRune implements fyne.Focusable.
func (a *TextArea) TypedRune(r rune) { a.edit(func() { a.Entry.TypedRune(r) }) }

// TypedKey implements fyne.Focusable.
func (a *TextArea) TypedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeyEscape {
		handOnKey(a, event)
		return
	}
	turned := a.turn(a.stepOut(event.Name))
	if !turned || event.Name == fyne.KeyBackspace || event.Name == fyne.KeyDelete {
		a.edit(func() { a.Entry.TypedKey(event) })
	}
}

// stepOut returns the way in which key would leave the part, or 0.
func (a *TextArea) stepOut(key fyne.KeyName) int {
	backward := []fyne.KeyName{fyne.KeyLeft, fyne.KeyUp, fyne.KeyPageUp, fyne.KeyBackspace}
	forward := []fyne.KeyName{fyne.KeyRight, fyne.KeyDown, fyne.KeyPageDown, fyne.KeyDelete}
	switch cursor := a.CursorTextOffset(); {
	case a.SelectedText() != "":
	case cursor == 0 && slices.Contains(backward, key):
		return -1
	case cursor == len([]rune(a.Entry.Text)) && slices.Contains(forward, key):
		return 1
	}
	return 0
}

// TypedShortcut implements fyne.Shortcutable.
func (a *TextArea) TypedShortcut(shortcut fyne.Shortcut) {
	handOn := func() { a.Entry.TypedShortcut(shortcut) }
	switch keys := shortcut.(type) {
	case *desktop.CustomShortcut:
		if event := (&fyne.KeyEvent{Name: keys.KeyName}); isEnter(event) {
			handOnKey(a, event)
		} else {
			a.edit(handOn)
		}
	case *fyne.ShortcutSelectAll:
		handOn()
		a.allSelected = len(a.parts) > 1
	case *fyne.ShortcutCopy:
		a.copyBy(handOn, keys.Clipboard)
	case *fyne.ShortcutCut:
		a.copyBy(handOn, keys.Clipboard)
	case *fyne.ShortcutPaste:
		a.paste(handOn, keys.Clipboard.Content())
	case *fyne.ShortcutUndo:
		shown := a.Entry.Text
		handOn()
		if a.replaced != nil && a.Entry.Text == shown {
			a.SetText(*a.replaced)
		}
	default:
		handOn()
	}
}

func (a *TextArea) selectsAll() bool { return a.allSelected && a.SelectedText() == a.Entry.Text }

// edit hands an input to the entry. If that replaces a selection of everything, the other parts go too.
func (a *TextArea) edit(input func()) {
	if !a.selectsAll() {
		a.allSelected = false
		input()
		return
	}
	whole, shown := a.Text(), a.Entry.Text
	input()
	if a.Entry.Text != shown {
		a.SetText(a.Entry.Text)
		a.replaced = &whole
	}
}

func (a *TextArea) copyBy(input func(), clipboard fyne.Clipboard) {
	whole, all := a.Text(), a.selectsAll()
	a.edit(input)
	if all {
		clipboard.SetContent(whole)
	}
}

// paste keeps from the entry a text that would make its part much too long.
func (a *TextArea) paste(input func(), text string) {
	if len(wrap.Parts(a.Entry.Text+text, 2*partSize)) == 1 {
		a.edit(input)
		return
	}
	whole := a.Text()
	if a.SelectedText() != "" {
		a.TypedKey(&fyne.KeyEvent{Name: fyne.KeyBackspace})
	}
	shown, cursor := []rune(a.Entry.Text), a.CursorTextOffset()
	a.load(strings.Join(a.parts[:a.part], "")+string(shown[:cursor])+text, string(shown[cursor:])+strings.Join(a.parts[a.part+1:], ""))
	a.replaced = &whole
}
