package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"
)

// keyGroup is a heading in the list of all keys, with its rows.
type keyGroup struct {
	title string
	rows  []keyHelp
}

// allKeys takes the shortcuts from the menus, so that none can be left out.
func (w *window) allKeys() []keyGroup {
	onBoard := w.placingKeys()
	if !w.isLearning() {
		onBoard = append(onBoard,
			keyHelp{w.T("A letter, Enter"), w.T("Follow a variation, or pick an offer")}, keyHelp{w.T("Space"), w.T("Autoplay")})
	}
	groups := []keyGroup{
		{w.T("On the board"), onBoard},
		{w.T("Menus, buttons and dialogs"), []keyHelp{
			w.menuKeys(),
			{"Tab, Shift+Tab", w.T("Go to the next or the previous button or field")},
			{"Enter, " + w.T("Space"), w.T("Press the outlined button")},
			{w.T("Arrow keys"), w.T("Change a choice, walk a list, or scroll")},
			{"Enter, Esc", w.T("Accept or cancel a dialog")},
			{"Ctrl+Enter", w.T("Finish a comment")},
		}},
	}
	for _, m := range w.menus.bar.Items {
		if rows := helpFor(w.menus.withShortcuts(m)...); len(rows) > 0 {
			groups = append(groups, keyGroup{m.Label, rows})
		}
	}
	return groups
}

func (m *menus) withShortcuts(in *fyne.Menu) (commands []*command) {
	for _, item := range in.Items {
		if item.ChildMenu != nil {
			commands = append(commands, m.withShortcuts(item.ChildMenu)...)
		}
		for _, entry := range m.entries {
			if entry.item == item && entry.command.shortcut != nil {
				commands = append(commands, entry.command)
			}
		}
	}
	return commands
}

const keysWidth = 600

func keyTable(rows []keyHelp) fyne.CanvasObject {
	const closer = -12 // a label's own padding would make the table too tall for a small window
	const column = 190
	table := container.New(layout.NewCustomPaddedVBoxLayout(closer))
	for _, row := range rows {
		keys := &widget.Label{Text: row.keys, TextStyle: fyne.TextStyle{Bold: true}}
		cell := container.NewGridWrap(keys.MinSize().Max(fyne.NewSize(column, 0)), keys)
		table.Add(container.NewBorder(nil, nil, cell, nil, paragraph(row.effect)))
	}
	return table
}

// showPage opens a dialog that is only read. It scrolls if the window is too low for it.
func (w *window) showPage(title string, page fyne.CanvasObject) {
	const frame, sides = 140, 28
	for range 2 { // wrapped text knows its height only once it has its width
		page.Resize(fyne.NewSize(keysWidth-sides, page.MinSize().Height))
	}
	scroll := container.NewVScroll(page)
	scroll.SetMinSize(fyne.NewSize(0, min(page.MinSize().Height, w.frame.Canvas().Size().Height-frame)))
	w.ask(question{title: title, content: scroll, width: keysWidth, accept: w.T("Close")})
}

func (w *window) showAllKeys() {
	page := container.New(layout.NewCustomPaddedVBoxLayout(-gap))
	for _, group := range w.allKeys() {
		heading := &widget.Label{Text: group.title, TextStyle: fyne.TextStyle{Bold: true}, Importance: widget.HighImportance}
		page.Add(heading)
		page.Add(padded(keyTable(group.rows), 0, gap, 0, 0))
	}
	w.showPage(w.T("All keys"), page)
}

// openMenus does for F10 what Fyne does for Alt. A system's own menu bar has its own key.
func (w *window) openMenus() {
	if bar, drawn := w.frame.Canvas().(interface{ ToggleMenu() }); drawn {
		bar.ToggleMenu()
	}
}

func (w *window) closeMenus() {
	if bar, drawn := w.frame.Canvas().(interface{ DismissMenu() bool }); drawn {
		bar.DismissMenu()
	}
}
