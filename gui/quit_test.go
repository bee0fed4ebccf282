package gui

import (
	"os"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"gomoku/core/game"
	"gomoku/gui/internal/board"
)

func TestACommentBeingTypedIsLostOnlyByChoice(t *testing.T) {
	for answer, want := range map[string]string{"Keep it and quit": "Too slow", "Quit without it": "", "": "Too slow"} {
		r := newRig(t, twoPlayers)
		r.playOut("h8")
		r.typeComment("Too slow")
		if answer != "" { // or else the system ends the program
			r.menu("Quit")
			r.awaitDialog("Keep the comment")
			r.click(answer)
			r.awaitClosed()
		}
		r.relaunch("")
		equal(t, "the comment after "+answer, r.timeline().Snapshot.Record.Note(1).Comment, want)
	}
}

func TestEscapeAsksBeforeItDropsAComment(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.playOut("h8")
	r.typeComment("Gone")
	r.press(fyne.KeyEscape)
	r.click("Discard")
	equal(t, "dialogs", r.dialogs.Len(), 0)
	equal(t, "a study", r.timeline().Studying(), false)

	r.typeComment("Kept")
	r.press(fyne.KeyEscape)
	r.press(fyne.KeyEscape)
	equal(t, "dialogs once the question is cancelled", r.dialogs.Len(), 1)
	r.press(fyne.KeyEscape)
	r.awaitDialog("Keep your changes?")
	r.press(fyne.KeyReturn)
	r.await("the comment", func() bool { return r.timeline().Snapshot.Record.Note(1).Comment == "Kept" })
}

func TestAPositionBeingSetUpIsAskedAbout(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.menu("Set up a position…")
	inDialog[*board.Board](r)[0].OnTapped(r.point("c3"))
	r.app.AskToQuit()
	r.awaitDialog("Keep the position")
	r.press(fyne.KeyReturn)
	r.awaitClosed()
	r.relaunch("")
	equal(t, "set-up stones", len(r.timeline().Snapshot.Record.Note(game.Root).Setup), 1)
}

func TestASecondWindowCannotDeleteWhatTheFirstHolds(t *testing.T) {
	first := newRig(t, twoPlayers)
	first.playOut("h8")
	first.changeBy("Study board")
	first.playOut("a1 a2")

	second := &rig{t: t, dir: first.dir}
	second.launch("")
	defer second.stop()
	second.menu("Library…")
	second.awaitList()
	for _, row := range []fyne.KeyName{fyne.KeyHome, fyne.KeyEnd} {
		second.key(row, fyne.KeyDelete)
		second.awaitDialog("in another window")
		second.press(fyne.KeyEscape)
	}
	first.changeBy("Study board")
	first.changeBy("Start again")
	first.await("both to be let go", func() bool {
		first.app.Tasks.Slot().After(10*time.Millisecond, func() {}) // letting go is no event
		locks, _ := os.ReadDir(first.path("data/locks"))
		return len(locks) == 0
	})
	for range 2 {
		second.key(fyne.KeyEnd, fyne.KeyDelete)
		second.awaitDisk()
	}
	deleted, _ := os.ReadDir(first.path("data/deleted"))
	equal(t, "games deleted once they were left", len(deleted), 2)
}
