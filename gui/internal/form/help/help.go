// Package help holds the pages that are only read: how to play, the keys, the rules, and about the program.
package help

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"gomoku/gui/internal/command"
	"gomoku/gui/internal/dialog"
	"gomoku/gui/internal/menubar"
	"gomoku/gui/internal/panel"
)

const allKeys command.ID = "all keys"

// Commands adds those that open the pages.
func Commands(u *dialog.Stack, list *command.List) {
	list.Add(command.Help,
		command.Command{Label: u.T("How to play"), Key: command.Plain("F1"), Anywhere: true, Run: func() { showHelp(u) }},
		command.Command{ID: allKeys, Label: u.T("All keys"), Key: command.Control("F1"), Anywhere: true, Run: func() { showAllKeys(u) }},
		command.Command{Label: u.T("Rules"), Anywhere: true, Run: func() { showRules(u) }},
		command.Command{Label: u.T("About Gomoku"), Anywhere: true, Run: func() { showAbout(u) }})
}

func learning(u *dialog.Stack) bool { return u.App.Front().GameHidden() }

func helpFor(u *dialog.Stack, ids ...command.ID) (rows []keyHelp) {
	list := u.App.Commands()
	for _, id := range ids {
		if c := list.Find(id); c != nil {
			rows = append(rows, keyHelp{c.Key.String(), c.Label})
		}
	}
	return rows
}

// keysHere lists the main keys of the screen that is showing. keyGroups has the others.
func keysHere(u *dialog.Stack) []keyHelp {
	stepping := keyHelp{"Page Up, Page Down", u.T("One move back or on; the mouse wheel too")}
	if learning(u) {
		return slices.Concat(placingKeys(u), helpFor(u, u.App.View().Actions.Commands...), []keyHelp{stepping}, helpFor(u, command.Back))
	}
	return slices.Concat(placingKeys(u), []keyHelp{
		{"Ctrl+Z, Ctrl+Y", u.T("Undo and redo")},
		stepping,
		{"Home, End", u.T("The start or the end of the game")},
		{u.T("Ctrl+arrow keys"), u.T("Walk a game's variations")},
		{u.T("Space"), u.T("Autoplay")},
	}, helpFor(u, command.Hint, command.Review, command.Retry, command.Analyse, command.ToggleStudy, command.Puzzles, command.Course))
}

// keyHelp is one row of the table of keys.
type keyHelp struct{ keys, effect string }

func placingKeys(u *dialog.Stack) []keyHelp {
	return []keyHelp{
		{u.T("Arrow keys, Enter"), u.T("Choose a point and play it")},
		{u.T("h8 or 8 8, Enter"), u.T("Play a point by name, or by row and column")},
	}
}

func menuKeys(u *dialog.Stack) keyHelp { return keyHelp{"F10, Alt", u.T("Open the menus")} }

func showHelp(u *dialog.Stack) {
	keys := keyTable(slices.Concat(keysHere(u), []keyHelp{menuKeys(u)}, helpFor(u, allKeys)))
	goal := u.T("Take turns to place a stone. The first to make an unbroken line of five, across, down or diagonally, wins. Other boards may need a shorter or longer line: the rule stands above the players.")
	if u.App.Front().Say.InCells() && !learning(u) {
		goal = u.T("Take turns to put your mark in an empty square. The first to get three in a row, across, down or diagonally, wins.")
	}
	showPage(u, u.T("How to play"), container.NewVBox(dialog.Paragraph(goal), keys))
}

// keyGroup is a heading in the list of all keys, with its rows.
type keyGroup struct {
	title string
	rows  []keyHelp
}

const keysWidth = 600

func keyTable(rows []keyHelp) fyne.CanvasObject {
	const closer = -12 // a label's own padding would make the table too tall for a small window
	const column = 190
	table := container.New(layout.NewCustomPaddedVBoxLayout(panel.Zoomed(closer)))
	for _, row := range rows {
		keys := &widget.Label{Text: row.keys, TextStyle: fyne.TextStyle{Bold: true}}
		cell := container.NewGridWrap(keys.MinSize().Max(fyne.NewSize(panel.Zoomed(column), 0)), keys)
		table.Add(container.NewBorder(nil, nil, cell, nil, dialog.Paragraph(row.effect)))
	}
	return table
}

// showPage opens a dialog that is only read. It scrolls if the window is too low for it.
func showPage(u *dialog.Stack, title string, page fyne.CanvasObject) {
	const frame, sides = 140, 28
	for range 2 { // wrapped text knows its height only once it has its width
		page.Resize(fyne.NewSize(panel.Zoomed(keysWidth-sides), page.MinSize().Height))
	}
	scroll := container.NewVScroll(page)
	scroll.SetMinSize(fyne.NewSize(0, min(page.MinSize().Height, u.Frame.Canvas().Size().Height-panel.Zoomed(frame))))
	u.Show(dialog.Form{Title: title, Content: scroll, Width: keysWidth, Accept: u.T("Close")})
}

func showAllKeys(u *dialog.Stack) {
	page := container.New(layout.NewCustomPaddedVBoxLayout(panel.Zoomed(-panel.Gap)))
	for _, group := range keyGroups(u) {
		heading := &widget.Label{Text: group.title, TextStyle: fyne.TextStyle{Bold: true}, Importance: widget.HighImportance}
		page.Add(heading)
		page.Add(panel.Padded(keyTable(group.rows), 0, panel.Gap, 0, 0))
	}
	showPage(u, u.T("All keys"), page)
}

// keyGroups takes the shortcuts from the menus, so that none can be left out.
func keyGroups(u *dialog.Stack) []keyGroup {
	onBoard := placingKeys(u)
	if !learning(u) {
		onBoard = append(onBoard,
			keyHelp{u.T("A letter, Enter"), u.T("Follow a variation, or pick an offer")}, keyHelp{u.T("Space"), u.T("Autoplay")})
	}
	groups := []keyGroup{
		{u.T("On the board"), onBoard},
		{u.T("Menus, buttons and dialogs"), []keyHelp{
			menuKeys(u),
			{"Tab, Shift+Tab", u.T("Go to the next or the previous button or field")},
			{"Enter, " + u.T("Space"), u.T("Press the outlined button")},
			{u.T("Arrow keys"), u.T("Change a choice, walk a list, or scroll")},
			{"Enter, Esc", u.T("Accept or cancel a dialog")},
			{"Ctrl+Enter", u.T("Finish a comment")},
		}},
	}
	for _, c := range menubar.InOrder(u.App.Commands()) {
		if c.Key == (command.Key{}) {
			continue
		}
		if title := menubar.Title(u.Words, c.Place.Menu()); title != groups[len(groups)-1].title {
			groups = append(groups, keyGroup{title: title})
		}
		group := &groups[len(groups)-1]
		group.rows = append(group.rows, keyHelp{c.Key.String(), c.Label})
	}
	return groups
}
