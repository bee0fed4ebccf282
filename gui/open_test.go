package gui

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"

	"gomoku/gui/internal/apptest"
	"gomoku/replay"
)

const (
	annotatedSGF = "(;GM[4]SZ[15]PB[Mei]PW[Ivan]EV[Spring Cup]RE[W+];B[hh]C[A start](;W[ig])(;W[hg]))"
	twoSGFs      = "(;GM[4]SZ[15]PB[Mei]PW[Ivan]RE[B+];B[hh];W[ig])(;GM[4]SZ[15]PB[Ada]PW[Bo];B[aa])"
)

func TestAnImportedFileIsShownAndNeverOverwritten(t *testing.T) {
	r := newRig(t, twoPlayers)
	path := r.file("cup.sgf", annotatedSGF)
	r.relaunch(path)
	r.awaitBanner("Ivan wins")
	equal(t, "title", r.frame.Title(), "cup.sgf - Gomoku")
	r.menu("About this game…")
	r.awaitDialog("Event: Spring Cup")
	r.press(fyne.KeyEscape)

	r.menu("Export…")
	r.chooseFormat("Piskvork (.psq)")
	r.awaitDialog("cannot hold:\n• variations\n• comments")
	r.key(fyne.KeyEscape)
	equal(t, "covered", r.dialogs.Covered(), false)

	r.menu("Save")
	r.key(fyne.KeyReturn)
	r.awaitBanner("Saved")
	r.await("the new title", func() bool { return r.frame.Title() == "cup.gomoku - Gomoku" })
	r.wantFile("cup.gomoku", "A start")
	r.wantFile("cup.sgf", annotatedSGF)
}

func TestAForeignFileWithOurExtensionIsNotOverwritten(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.changes(func() { r.open(r.file("odd.gomoku", annotatedSGF)) })
	equal(t, "the file that Save writes", r.timeline().Snapshot.File.Path, "")
	r.app.Files.SaveTo(r.doc(), r.path("odd.gomoku"))
	r.awaitDialog("Choose another name")
	r.wantFile("odd.gomoku", annotatedSGF)
}

func TestEveryFormatIsExportedAndOpensAgain(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.playOut("h8 i9 a1")
	for _, format := range replay.WritableFormats() {
		r.menu("Export…")
		r.chooseFormat(r.app.Words.Format(format) + " (" + format.Extension() + ")")
		r.exportTo("out")
		r.awaitBanner("Exported")
		r.changes(func() { r.open(r.path("out" + format.Extension())) })
		equal(t, "format", r.doc().Origin.Format, format)
		r.wantShown("h8 i9 a1")
	}
}

func TestAFileOfManyGamesOpensInTheList(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.playOut("h8")
	r.relaunch(r.file("two.sgf", twoSGFs))
	r.awaitList()
	equal(t, "games", r.listed(), "Mei/Ivan: Black won, Ada/Bo: No result")
	r.key(fyne.KeyDelete, fyne.KeyEscape)
	r.wantShown("h8")

	r.dropped(fyne.Position{}, []fyne.URI{storage.NewFileURI(r.path("two.sgf"))})
	r.awaitList()
	r.changes(func() { r.key(fyne.KeyDown, fyne.KeyReturn) })
	r.wantShown("a15")
	equal(t, "one game may replace both", r.doc().Origin.HarmedBy(r.path("two.sgf"), replay.FormatSGF), true)
	r.menu("Games in this file…")
	equal(t, "chosen", r.awaitList().Chosen(), 1)
}

func TestSaveDropAndRecentFiles(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.playOut("h8 i9")
	r.app.Files.SaveTo(r.doc(), r.path("棋.gomoku"))
	r.awaitBanner("Saved")
	r.playOut("j10")
	equal(t, "title", r.frame.Title(), "*棋.gomoku - Gomoku")

	r.relaunch("")
	equal(t, "title after a relaunch", r.frame.Title(), "*棋.gomoku - Gomoku")

	r.changes(func() { r.dropped(fyne.Position{}, []fyne.URI{storage.NewFileURI(r.path("棋.gomoku"))}) })
	equal(t, "moves in the file", r.timeline().State.Moves, 2)
	r.changes(func() { r.menu("Start again") })
	equal(t, "title", r.frame.Title(), "Gomoku")
	r.changes(func() { r.menu("棋.gomoku") })
	equal(t, "moves from the recent file", r.timeline().State.Moves, 2)
}

func TestDroppedFilesWaitForAFormButNotForTheList(t *testing.T) {
	r := newRig(t, twoPlayers)
	drop := func(names ...string) {
		var files []fyne.URI
		for _, name := range names {
			files = append(files, storage.NewFileURI(r.store(name+".gomoku", apptest.Tree(r.t, name))))
		}
		r.dropped(fyne.Position{}, files)
	}
	r.playOut("h8")
	r.typeComment("Too slow")
	drop("a1", "b1")
	equal(t, "opening under the form", r.app.Jobs.Running(), false)
	r.click("OK")
	r.await("both files", func() bool { return r.frame.Title() == "b1.gomoku - Gomoku" })
	equal(t, "tabs", len(r.shown.Tabs), 4)
	study := r.app.Tabs.All()[1].Timeline
	r.await("the comment", func() bool { return outlineOf(study.Snapshot.Record) == "0 1h8Too slow" })

	r.menu("Library…")
	r.awaitList()
	r.changes(func() { drop("c1") })
	r.wantShown("c1")
	r.wantDialogs(0)
}
