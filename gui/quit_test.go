//go:build unported

package gui

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/board"
	"gomoku/gui/internal/panel"
	"gomoku/replay"
	"gomoku/replay/puzzle"
)


func (r *rig) saysKept() bool { return strings.Contains(r.screen.banner.Message().Detail, "kept") }

// playWithoutDisk returns once the failure has been reported and dismissed.
func (r *rig) playWithoutDisk(moves string) (mend func()) {
	r.t.Helper()
	r.awaitDisk()
	mend = r.obstruct(r.dataDir)
	r.playOut(moves[:2])
	r.awaitDialog("not being saved")
	r.press(fyne.KeyEscape)
	r.playOut(moves[2:])
	return mend
}


func TestOnlyWhatIsOnTheDiskIsCalledKept(t *testing.T) {
	for _, failing := range []bool{false, true} {
		r := newRig(t, twoPlayers)
		if failing {
			r.playWithoutDisk("h8")
		} else {
			r.playOut("h8")
		}
		r.changeBy("Study board")
		r.playOut("a1")
		r.changeBy("Study board")
		equal(t, "the study is called kept", r.saysKept(), !failing)
		r.changeBy("Start again")
		equal(t, "the game is called kept", r.saysKept(), !failing)
	}
}

func TestQuittingOffersToSaveEveryUnsavedGameElsewhere(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.playWithoutDisk("h8")
	r.changeBy("Start again")
	r.playOut("a1 a2")
	r.changeBy("Study board")
	r.playOut("a3")
	r.changes(func() { r.open(r.file("only opened.txt", "h8 i9 j10 k11")) })

	r.menu("Quit")
	r.awaitDialog("not saved: 3.")
	r.press(fyne.KeyEscape)
	equal(t, "closed after Cancel", r.closed, false)
	r.menu("Quit")
	r.awaitDialog("not saved: 3.")
	r.click("Save elsewhere…")
	r.app.Clipboard().SetContent(r.path("rescued.gomoku"))
	r.menu("Paste a game")
	r.key(fyne.KeyReturn)
	r.awaitClosed()

	paths, _ := filepath.Glob(r.path("rescued*"))
	var trees []string
	for _, path := range paths {
		record, err := replay.Open(path)
		equal(t, "opening", err, nil)
		trees = append(trees, outlineOf(record))
	}
	slices.Sort(trees)
	equal(t, "the rescued games", strings.Join(trees, ", "), "0 1a1 2a2, 0 1a1 2a2 3a3, 0 1h8")
}

func TestQuittingAsksNothingOnceTheGameIsSavedElsewhereOrTheDiskIsBack(t *testing.T) {
	for _, mended := range []bool{false, true} {
		r := newRig(t, twoPlayers)
		r.settings.AskBeforeQuit = false
		if mend := r.playWithoutDisk("h8 i9"); mended {
			mend()
		} else {
			r.saveTo(r.path("elsewhere.gomoku"))
			r.awaitBanner("Saved")
		}
		r.menu("Quit")
		r.awaitClosed()
	}
}

func TestAWriteThatFailsAsQuitIsChosenIsAskedAbout(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.playOut("h8")
	r.menu("Quit")
	r.awaitDialog("It will be here")
	r.obstruct(r.dataDir)
	r.session.Act(core.PlaceAt(r.point("i9"))) // as the computer does under a dialog
	r.press(fyne.KeyReturn)
	r.awaitDialog("not saved: 1.")
	r.click("Quit anyway")
	equal(t, "closed", r.closed, true)
}

func TestQuittingAsksAboutAStalledWrite(t *testing.T) {
	r, stall := newRig(t), make(chan struct{})
	r.disk.add(func() { <-stall })
	r.menu("Quit")
	r.awaitDialog("has not finished writing")
	close(stall)
	r.click("Try again")
	r.awaitClosed()
}

func TestQuittingAsksAboutUnsavedProgress(t *testing.T) {
	r := newRig(t)
	p := r.openPuzzles()
	mend, solved := r.obstruct(r.dataDir), p.attempt.Puzzle().ID
	r.solve(p)
	r.askToQuit()
	r.awaitDialog("Your progress in puzzles")
	mend()
	r.click("Try again")
	r.awaitClosed()
	stored, err := puzzle.NewStore(r.dataDir).Load(t.Context())
	equal(t, "loading", err, nil)
	equal(t, "solutions", stored.History(solved).Solved, 1)
}

func TestACommentBeingTypedIsLostOnlyByChoice(t *testing.T) {
	for answer, want := range map[string]string{"Keep it and quit": "Too slow", "Quit without it": "", "": "Too slow"} {
		r := newRig(t, twoPlayers)
		r.playOut("h8")
		r.typeComment("Too slow")
		if answer != "" { // or else the system ends the program
			r.askToQuit()
			r.awaitDialog("Keep the comment")
			r.click(answer)
			r.awaitClosed()
		}
		r.relaunch("")
		equal(t, "the comment after "+answer, r.timeline.snapshot.Record.Note(1).Comment, want)
	}
}

func TestAPositionBeingSetUpIsAskedAbout(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.menu("Set up a position…")
	inDialog[*board.Board](r)[0].OnTapped(r.point("c3"))
	r.askToQuit()
	r.awaitDialog("Keep the position")
	r.press(fyne.KeyReturn)
	r.awaitClosed()
	r.relaunch("")
	equal(t, "set-up stones", len(r.timeline.snapshot.Record.Note(game.Root).Setup), 1)
}

func TestASecondWindowCannotDeleteWhatTheFirstHolds(t *testing.T) {
	first := newRig(t, twoPlayers)
	first.playOut("h8")
	first.changeBy("Study board")
	first.playOut("a1 a2")

	second := &rig{t: t, dir: first.dir}
	second.launch("")
	defer second.close()
	second.menu("Library…")
	second.awaitList()
	for _, row := range []fyne.KeyName{fyne.KeyHome, fyne.KeyEnd} {
		second.key(row, fyne.KeyDelete)
		second.awaitDialog("in another window")
		second.press(fyne.KeyEscape)
	}
	first.changeBy("Start again")
	first.playOut("b2")
	for range 2 {
		second.key(fyne.KeyEnd, fyne.KeyDelete)
		second.await("the deletion", func() bool { return !second.gameList.editing })
	}
	deleted, _ := os.ReadDir(first.path("data/deleted"))
	equal(t, "games deleted once they were left", len(deleted), 2)
}
