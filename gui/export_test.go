package gui

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/settings"
	"gomoku/replay"
)

func (r *rig) chooseFormat(label string) {
	r.t.Helper()
	r.awaitDialog("Export the game")
	formats := inDialog[*panel.Select](r)[0]
	formats.SetSelected(label)
	equal(r.t, "format", formats.Selected, label)
}

// exportTo accepts the chosen format, and types a name into the file picker.
func (r *rig) exportTo(name string) {
	r.key(fyne.KeyReturn)
	r.Clipboard().SetContent(r.path(name))
	r.menu("Paste a game")
	r.key(fyne.KeyReturn)
}

func (r *rig) wantFile(name, part string) {
	r.t.Helper()
	if data, err := os.ReadFile(r.path(name)); err != nil || !strings.Contains(string(data), part) {
		r.t.Fatalf("%s lacks %q: %v", name, part, err)
	}
}

func TestExportingPictures(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.playOut("h8 i9")
	for _, c := range []struct{ label, file, start string }{
		{"PNG picture (.png)", "out.png", "\x89PNG"}, {"Animated GIF (.gif)", "out.gif", "GIF89a"},
	} {
		r.menu("Export…")
		r.chooseFormat(c.label)
		r.exportTo("out")
		r.awaitBanner("Exported")
		r.wantFile(c.file, c.start)
		r.press(fyne.KeyEscape)
	}
	equal(t, "title", r.frame.Title(), "Gomoku")
}

func TestAFormatWithoutTheBoardIsRefusedBeforehand(t *testing.T) {
	r := newRig(t, twoPlayers, func(s *settings.Settings) { s.Game.Size = 19 })
	r.menu("Export…")
	r.chooseFormat("RenLib (.lib)")
	r.key(fyne.KeyReturn)
	r.awaitDialog("no board of this size")
}

func (r *rig) gamesIn(name string) int {
	r.t.Helper()
	file, err := replay.Load(r.t.Context(), r.path(name), replay.LoadOptions{})
	if err != nil {
		r.t.Fatal(err)
	}
	return len(file.Games)
}

func TestExportingEveryGameOfAFile(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.relaunch(r.file("two.sgf", twoSGFs))
	r.awaitList()
	r.click("Export…")
	r.awaitDialog("Export the game")
	r.click("All 2 games…")
	r.awaitDialog("holds all of each game")
	r.exportTo("both")
	r.await("the status", func() bool { return r.listSays("Exported “both.zip”.") })
	equal(t, "games", r.gamesIn("both.zip"), 2)

	r.changes(func() { r.click("Open") })
	r.menu("Export…")
	r.awaitDialog("Export the game")
	r.click("All 2 games…")
	r.awaitDialog("Export 2 games")
	inDialog[*panel.Select](r)[0].SetSelected("Move text (.txt)")
	r.awaitDialog("the players' names")
	r.exportTo("both")
	r.awaitBanner("Exported")
	equal(t, "games", r.gamesIn("both.txt"), 2)
}

func TestExportingTheLibrary(t *testing.T) {
	r := openLibrary(t)
	count := strings.Count(r.listed(), "/")
	r.click("Export…")
	r.awaitDialog("Export the game")
	r.click(fmt.Sprintf("All %d games…", count))
	r.awaitDialog("holds all of each game")
	r.exportTo("library")
	r.await("the status", func() bool { return r.listSays("Exported “library.zip”.") })
	equal(t, "games", r.gamesIn("library.zip"), count)
}

func TestOneGameReplacesACollectionOnlyIfAskedTo(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.file("two.sgf", twoSGFs)
	r.playOut("c3")
	overTwo := func() {
		r.menu("Export…")
		r.chooseFormat("SGF (.sgf)")
		r.exportTo("two")
		r.awaitDialog("exists already")
		r.key(fyne.KeyRight, fyne.KeyReturn)
		r.awaitDialog("It holds 2 games, and 2 of them would be lost.")
	}
	overTwo()
	r.press(fyne.KeyReturn)
	equal(t, "games", r.gamesIn("two.sgf"), 2)
	overTwo()
	r.click("Replace")
	r.awaitBanner("Exported")
	equal(t, "games", r.gamesIn("two.sgf"), 1)
}
