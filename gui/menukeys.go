package gui

import (
	"cmp"
	"runtime"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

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
		if keys, ok := item.Shortcut.(fyne.KeyboardShortcut); ok {
			label, room := item.Label, widest+margin-width(item.Label)
			// Fyne garbles a tab in a text that needs two fonts, as Chinese with an ellipsis does.
			for _, space := range []string{" ", "\u200a"} {
				step := max(width(space), 1)
				count := max(0, int(room/step))
				label, room = label+strings.Repeat(space, count), room-float32(count)*step
			}
			item.Label, item.Shortcut = label+keyNames(keys)+"  ", unshown{keys}
		}
	}
}

func keyNames(keys fyne.KeyboardShortcut) string {
	var held string
	if keys.Mod()&fyne.KeyModifierControl != 0 {
		held += "Ctrl+"
	}
	if keys.Mod()&fyne.KeyModifierAlt != 0 {
		held += "Alt+"
	}
	if keys.Mod()&fyne.KeyModifierShift != 0 {
		held += "Shift+"
	}
	return held + cmp.Or(keycaps[keys.Key()], string(keys.Key()))
}

// keycaps are what keyboards print, in any language, where Fyne names a key otherwise.
var keycaps = map[fyne.KeyName]string{
	fyne.KeyPageUp: "Page Up", fyne.KeyPageDown: "Page Down", fyne.KeyEscape: "Esc",
	fyne.KeyLeft: "←", fyne.KeyUp: "↑", fyne.KeyRight: "→", fyne.KeyDown: "↓",
}
