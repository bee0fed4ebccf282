//go:build unported

package gui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"

	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/panel"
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
	equal(t, "covered", r.covered(), false)

	r.menu("Save")
	r.key(fyne.KeyReturn)
	r.awaitBanner("Saved")
	r.await("the new title", func() bool { return r.frame.Title() == "cup.gomoku - Gomoku" })
	r.wantFile("cup.gomoku", "A start")
	r.wantFile("cup.sgf", annotatedSGF)
}

func TestABookOpensAtItsFirstFork(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.changes(func() { r.open(r.file("book.sgf", "(;GM[4]SZ[15];B[hh](;W[ig];B[aa])(;W[hg]))")) })
	equal(t, "letters", r.letters(), "A=i9 B=h9")
}

func TestAForeignFileWithOurExtensionIsNotOverwritten(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.changes(func() { r.open(r.file("odd.gomoku", annotatedSGF)) })
	equal(t, "the file that Save writes", r.timeline.snapshot.File.Path, "")
	r.saveTo(r.path("odd.gomoku"))
	r.awaitDialog("Choose another name")
	r.wantFile("odd.gomoku", annotatedSGF)
}

func TestEveryFormatIsExportedAndOpensAgain(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.playOut("h8 i9 a1")
	for _, format := range replay.WritableFormats() {
		r.menu("Export…")
		r.chooseFormat(r.Format(format) + " (" + format.Extension() + ")")
		r.exportTo("out")
		r.awaitBanner("Exported")
		r.changes(func() { r.open(r.path("out" + format.Extension())) })
		equal(t, "format", r.document.origin.format, format)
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
	equal(t, "one game may replace both", r.document.origin.harmedBy(r.path("two.sgf"), replay.FormatSGF), true)
	r.menu("Games in this file…")
	equal(t, "chosen", r.awaitList().list.Chosen(), 1)
}

func TestCopyAndPaste(t *testing.T) {
	r := openStudy(t)
	r.seek(1)
	r.tap("i9")
	r.menu("Copy the moves")
	equal(t, "copied", r.app.Clipboard().Content(), "h8 i9 j10 k11 [freestyle]")
	r.changes(func() { r.menu("Paste a game") })
	r.wantShown("h8 i9 j10 k11")
	equal(t, "title", r.frame.Title(), "Gomoku")

	r.app.Clipboard().SetContent("see you tomorrow")
	r.menu("Paste a game")
	r.awaitDialog("No moves were found")
	r.press(fyne.KeyEscape)
	r.wantShown("h8 i9 j10 k11")

	r.app.Clipboard().SetContent(r.path("study.gomoku") + "\n")
	r.changes(func() { r.menu("Paste a game") })
	equal(t, "title", r.frame.Title(), "study.gomoku - Gomoku")
}

func TestAnImpossibleMoveIsNamedInTheBanner(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.changes(func() { r.open(r.file("end.psq", "Piskvorky 15x15, 0:0, 0\n8,8,0\n9,7,0\n8,8,0\n")) })
	r.wantShown("h8 i9")
	message := r.screen.banner.Message()
	if message.Tone != panel.Warning || !strings.Contains(message.Detail, "Move 3 is impossible: H8 is already taken.") {
		t.Errorf("the banner says %+v", message)
	}
}

func TestEveryReasonFromAFileIsWorded(t *testing.T) {
	words, seen := i18n.For("zh-Hans"), map[string]bool{}
	check := func(plain, worded string) {
		if seen[worded] || strings.Contains(worded, plain) {
			t.Errorf("%q has no words of its own: %q", plain, worded)
		}
		seen[worded] = true
	}
	for fault := replay.FaultEmpty; fault.String() != ""; fault++ {
		if fault != replay.FaultIllegal { // its cause is worded
			check(fault.String(), words.FileProblem(&replay.FileError{Fault: fault}))
		}
	}
	for loss := replay.LossBoard; loss.String() != ""; loss++ {
		check(loss.String(), words.Losses([]replay.Loss{loss}, "Black"))
	}
	for warning := (replay.Warning{Kind: 1}); warning.String() != ""; warning.Kind++ {
		check(warning.String(), words.Warning(warning))
	}
	equal(t, "the place", i18n.Words{}.FileProblem(&replay.FileError{Fault: replay.FaultCutShort, Byte: 21}), "Byte 21: The file is cut short.")
}
