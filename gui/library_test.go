package gui

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"gomoku/core/game"
	"gomoku/gui/internal/panel"
)

func openLibrary(t *testing.T) *rig {
	r := newRig(t, twoPlayers)
	r.keep("2020-01-10", game.Player{}, game.Player{Level: 3}, blackWins)
	r.keep("2020-02-10", game.Player{Level: 5}, game.Player{}, blackWins)
	r.keep("2020-03-10", game.Player{Name: "Mei"}, game.Player{Name: "小明"}, "h8 h9")
	r.menu("Library…")
	r.awaitList()
	return r
}

func TestTheLibraryIsSearchedAndFiltered(t *testing.T) {
	r := openLibrary(t)
	filters := inDialog[*panel.Select](r)
	result, level, record := filters[1], filters[2], inDialog[*panel.Table](r)[0]
	equal(t, "games", r.listed(), "Mei/小明: No result, Level 5/You: You lost, You/Level 3: You won")
	equal(t, "record at level 3", record.Rows()[3].Figures, [3]string{"1", "0", "0"})
	equal(t, "record in all", record.Rows()[12].Figures, [3]string{"1", "1", "0"})
	result.SetSelected("You lost")
	equal(t, "lost", r.listed(), "Level 5/You: You lost")
	level.SetSelected("3 · Novice")
	equal(t, "count", r.listSays("Games: 0 of 3"), true)
	r.key(fyne.KeyReturn, fyne.KeyDelete, fyne.KeyDown)
	result.SetSelectedIndex(0)
	equal(t, "level 3", r.listed(), "You/Level 3: You won")
	level.SetSelectedIndex(0)

	r.Clipboard().SetContent("MEI 2020-03")
	r.menu("Paste a game") // Ctrl+V belongs to the field
	equal(t, "searched", r.listed(), "Mei/小明: No result")
	r.changes(func() { r.key(fyne.KeyReturn) })
	r.wantShown("h8 h9")
	equal(t, "covered", r.dialogs.Covered(), false)
}

func TestDeletingFromTheLibraryIsUndone(t *testing.T) {
	r := openLibrary(t)
	all := r.listed()
	edit := func(act func()) {
		act()
		r.awaitDisk()
	}
	edit(func() { r.key(fyne.KeyDown, fyne.KeyDelete) })
	edit(func() { r.click("Delete") })
	equal(t, "games", r.listed(), "Mei/小明: No result")
	equal(t, "record", inDialog[*panel.Table](r)[0].Rows()[12].Quiet, true)
	edit(func() { r.menu("Undo") })
	edit(func() { r.click("Undo delete") })
	equal(t, "games", r.listed(), all)
}

func TestTheLibraryKeepsTheGameInPlayAndListsADamagedFile(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.playOut("h8")
	r.relaunch("")
	r.file("data/games/bad.gomoku", "")
	r.menu("Library…")
	r.awaitList()
	equal(t, "games", r.listed(), "bad.gomoku: Does not open, Player 1/Player 2: No result")
	r.key(fyne.KeyReturn)
	r.awaitDialog("is empty")
	r.press(fyne.KeyEscape)
	r.key(fyne.KeyEnd, fyne.KeyDelete)
	equal(t, "status", r.listSays("That game is open. Close its tab first."), true)
	r.key(fyne.KeyReturn)
	r.await("the game", func() bool { return !r.app.Jobs.Running() })
	equal(t, "opened as a copy", r.doc().Opened() || r.dialogs.Covered(), false)
}

func TestExportingFromTheLibrary(t *testing.T) {
	r := openLibrary(t)
	r.click("Export…")
	r.chooseFormat("SVG picture (.svg)")
	r.exportTo("mei")
	r.await("the status", func() bool { return r.listSays("Exported “mei.svg”.") })
	r.wantFile("mei.svg", "小明")
}

func (r *rig) listSays(text string) bool {
	return slices.ContainsFunc(inDialog[*panel.Caption](r), func(c *panel.Caption) bool { return c.Text() == text })
}
