// Package menubar draws a list of commands as the window's menus, and fires their shortcuts.
package menubar

import (
	"cmp"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"gomoku/gui/internal/command"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/task"
)

// Bar is a window's menu bar.
type Bar struct {
	frame  fyne.Window
	words  *i18n.Words
	chosen func(command.ID, fyne.Shortcut)
	later  *task.Slot // runs while a change waits for the open menu to close
	shown  []entry
	items  []*fyne.MenuItem // of shown
}

// entry is what the menus show of a command.
type entry struct {
	id             command.ID
	label, submenu string
	key            command.Key
	place          command.Place
	state
}

type state struct{ disabled, checked bool }

// New returns a bar that reports each chosen command, with its shortcut or nil.
func New(frame fyne.Window, words *i18n.Words, tasks *task.Runner, chosen func(command.ID, fyne.Shortcut)) *Bar {
	return &Bar{frame: frame, words: words, chosen: chosen, later: tasks.Slot()}
}

// Title names a menu.
func Title(w *i18n.Words, menu command.Menu) string {
	return [command.MenuCount]string{w.T("Game"), w.T("Edit"), w.T("Mode"), w.T("Board"), w.T("Study"), w.T("Learn"), w.T("Help")}[menu]
}

// InOrder returns the commands that stand in a menu, as they do there.
func InOrder(list command.List) command.List {
	list = slices.DeleteFunc(slices.Clone(list), func(c command.Command) bool { return c.Place == command.NoMenu })
	slices.SortStableFunc(list, func(a, b command.Command) int { return cmp.Compare(a.Place, b.Place) })
	return list
}

// Show rebuilds the bar only after a change, and not under the player's hand: that would
// close the open menu, and send the next keys to the board.
func (b *Bar) Show(list command.List) {
	var entries []entry
	for _, c := range InOrder(list) {
		entries = append(entries, entry{c.ID, c.Label, c.Submenu, c.Key, c.Place, state{c.Disabled, c.Checked}})
	}
	sameItem := func(x, y entry) bool { x.state = y.state; return x == y }
	switch _, open := b.frame.Canvas().Focused().(interface{ Child() *widget.Menu }); {
	case slices.Equal(entries, b.shown):
	case open: // Fyne has no event for a menu's closing, so look again and again
		b.later.After(100*time.Millisecond, func() {})
	case slices.EqualFunc(entries, b.shown, sameItem):
		for i, e := range entries {
			b.items[i].Disabled, b.items[i].Checked = e.disabled, e.checked
		}
		b.shown = entries
		b.frame.MainMenu().Refresh()
	default:
		b.shown = entries
		b.frame.SetMainMenu(b.build())
	}
}

func (b *Bar) build() *fyne.MainMenu {
	bar := fyne.NewMainMenu()
	b.items = nil
	var menu *fyne.Menu
	for i, e := range b.shown {
		if i == 0 || e.place.Menu() != b.shown[i-1].place.Menu() {
			menu = fyne.NewMenu(Title(b.words, e.place.Menu()))
			bar.Items = append(bar.Items, menu)
		} else if !e.place.Beside(b.shown[i-1].place) {
			menu.Items = append(menu.Items, fyne.NewMenuItemSeparator())
		}
		shortcut := shortcutOf(e.key)
		item := &fyne.MenuItem{Label: e.label, Disabled: e.disabled, Checked: e.checked, Action: func() { b.chosen(e.id, shortcut) }}
		item.IsQuit = e.id == command.Quit // or Fyne adds its own, which does not ask
		if shortcut != nil {
			item.Shortcut = spelled{shortcut, e.key}
		}
		holder := submenu(menu, e.submenu)
		holder.Items, b.items = append(holder.Items, item), append(b.items, item)
	}
	for _, menu := range bar.Items {
		spellShortcuts(menu)
	}
	return bar
}

// submenu returns menu's submenu with that title, which it adds if need be. With no title it is the menu itself.
func submenu(menu *fyne.Menu, title string) *fyne.Menu {
	if title == "" {
		return menu
	}
	for _, item := range menu.Items {
		if item.ChildMenu != nil && item.Label == title {
			return item.ChildMenu
		}
	}
	child := fyne.NewMenu("")
	menu.Items = append(menu.Items, &fyne.MenuItem{Label: title, ChildMenu: child})
	return child
}

// Item returns the menu item of a command, or nil.
func (b *Bar) Item(id command.ID) *fyne.MenuItem {
	if i := slices.IndexFunc(b.shown, func(e entry) bool { return e.id == id }); i >= 0 {
		return b.items[i]
	}
	return nil
}

// Open does for F10 what Fyne does for Alt. A system's own menu bar has its own key.
func (b *Bar) Open() {
	if bar, drawn := b.frame.Canvas().(interface{ ToggleMenu() }); drawn {
		bar.ToggleMenu()
	}
}
