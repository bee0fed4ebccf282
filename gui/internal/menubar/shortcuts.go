package menubar

import (
	"runtime"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"

	"gomoku/gui/internal/command"
)

// shortcutOf returns nil for no key. Fyne never fires the editing keys as custom shortcuts.
func shortcutOf(key command.Key) fyne.KeyboardShortcut {
	switch key {
	case command.Key{}:
		return nil
	case command.Control("Z"):
		return &fyne.ShortcutUndo{}
	case command.Control("Y"):
		return &fyne.ShortcutRedo{}
	case command.Control("C"):
		return &fyne.ShortcutCopy{}
	case command.Control("V"):
		return &fyne.ShortcutPaste{}
	}
	shortcut := &desktop.CustomShortcut{KeyName: fyne.KeyName(key.Name)}
	if key.Control {
		shortcut.Modifier |= fyne.KeyModifierShortcutDefault
	}
	if key.Shift {
		shortcut.Modifier |= fyne.KeyModifierShift
	}
	return shortcut
}

// spelled is a shortcut with its name.
type spelled struct {
	fyne.KeyboardShortcut
	key command.Key
}

// unshown is a shortcut that Fyne fires but does not draw.
type unshown struct{ fyne.Shortcut }

// spellShortcuts writes a menu's shortcuts into its labels, in a column. Fyne
// draws them at a fifth of the text's strength, which no theme can change.
func spellShortcuts(m *fyne.Menu) {
	if runtime.GOOS == "darwin" { // the system draws the menus
		return
	}
	const margin = 24
	width := func(text string) float32 { return fyne.MeasureText(text, theme.TextSize(), fyne.TextStyle{}).Width }
	var widest float32
	for _, item := range m.Items {
		if item.Shortcut != nil {
			widest = max(widest, width(item.Label))
		}
		if item.ChildMenu != nil {
			spellShortcuts(item.ChildMenu)
		}
	}
	for _, item := range m.Items {
		if keys, ok := item.Shortcut.(spelled); ok {
			label, room := item.Label, widest+margin-width(item.Label)
			// Fyne garbles a tab in a text that needs two fonts, as Chinese with an ellipsis does.
			for _, space := range []string{" ", "\u200a"} {
				step := max(width(space), 1)
				count := max(0, int(room/step))
				label, room = label+strings.Repeat(space, count), room-float32(count)*step
			}
			item.Label, item.Shortcut = label+keys.key.String()+"  ", unshown{keys.KeyboardShortcut}
		}
	}
}
