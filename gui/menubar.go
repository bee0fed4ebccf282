package gui

import (
	"path/filepath"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// menus keeps the menu bar in step with its commands.
type menus struct {
	bar       *fyne.MainMenu
	entries   []menuEntry
	plainKeys map[fyne.KeyName]*command // Fyne shows these shortcuts but never fires them
	window    fyne.Canvas
	later     timer // runs while a change waits for the open menu to close
}

type menuEntry struct {
	item    *fyne.MenuItem
	command *command
}

// update rebuilds the bar only after a change, and not under the player's hand: that would
// close the open menu, and send the next keys to the board.
func (m *menus) update() {
	changed := false
	for _, entry := range m.entries {
		disabled, checked := !entry.command.isEnabled(), entry.command.isChecked()
		changed = changed || disabled != entry.item.Disabled || checked != entry.item.Checked
		entry.item.Disabled, entry.item.Checked = disabled, checked
	}
	if changed || m.later.running() {
		m.refreshOnceClosed()
	}
}

// refreshOnceClosed looks again and again, because Fyne has no event for a menu's closing.
func (m *menus) refreshOnceClosed() {
	const interval = 100 * time.Millisecond
	if _, open := m.window.Focused().(interface{ Child() *widget.Menu }); open {
		m.later.start(interval, m.refreshOnceClosed)
		return
	}
	m.later.stop()
	m.bar.Refresh()
}

// items makes menu items of commands. A nil command is a separator.
func (w *window) items(commands ...*command) []*fyne.MenuItem {
	var items []*fyne.MenuItem
	for _, c := range commands {
		if c == nil {
			items = append(items, fyne.NewMenuItemSeparator())
			continue
		}
		item := fyne.NewMenuItem(c.label, func() { w.perform(c) })
		if c.shortcut != nil {
			item.Shortcut = c.shortcut
			if c.shortcut.Mod() == 0 {
				w.menus.plainKeys[c.shortcut.Key()] = c
			}
		}
		w.menus.entries = append(w.menus.entries, menuEntry{item, c})
		items = append(items, item)
	}
	return items
}

func (w *window) submenu(label string, commands ...*command) []*fyne.MenuItem {
	return []*fyne.MenuItem{{Label: label, ChildMenu: fyne.NewMenu("", w.items(commands...)...)}}
}

func menu(label string, groups ...[]*fyne.MenuItem) *fyne.Menu {
	return fyne.NewMenu(label, slices.Concat(groups...)...)
}

func (w *window) buildMenus() {
	w.menus.later.stop()
	w.menus = menus{plainKeys: map[fyne.KeyName]*command{}, window: w.frame.Canvas(), later: timer{do: w.do}}
	if w.isLearning() {
		w.menus.bar = fyne.NewMainMenu(w.learningMenus()...)
	} else {
		w.menus.bar = fyne.NewMainMenu(w.gameMenu(), w.editMenu(), w.modeMenu(), w.boardMenu(), w.replayMenu(), w.studyMenu(), w.coachMenu(), w.learnMenu(), w.viewMenu(), w.helpMenu())
	}
	for _, m := range w.menus.bar.Items {
		spellShortcuts(m)
	}
	w.frame.SetMainMenu(w.menus.bar)
}

func (w *window) recentMenu() []*fyne.MenuItem {
	var files []*command
	for _, path := range w.settings.Recent {
		files = append(files, &command{label: shorten(filepath.Base(path)), run: func() { w.open(path) }})
	}
	if len(files) == 0 {
		files = append(files, &command{label: w.T("None yet"), enabled: func() bool { return false }})
	}
	return w.submenu(w.T("Recent files"), files...)
}

// shorten keeps a long name from pushing a menu or a dialog off the window.
func shorten(name string) string {
	const keep = 20
	if runes := []rune(name); len(runes) > 2*keep+1 {
		return string(runes[:keep]) + "…" + string(runes[len(runes)-keep:])
	}
	return name
}
