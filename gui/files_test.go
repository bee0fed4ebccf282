//go:build unported

package gui

import (
	"os"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"

	"gomoku/gui/internal/panel"
)

func TestSaveDropAndRecentFiles(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.playOut("h8 i9")
	r.saveTo(r.path("棋.gomoku"))
	r.awaitBanner("Saved")
	r.playOut("j10")
	equal(t, "title", r.frame.Title(), "*棋.gomoku - Gomoku")

	r.relaunch("")
	equal(t, "title after a relaunch", r.frame.Title(), "*棋.gomoku - Gomoku")

	r.changes(func() { r.dropped(fyne.Position{}, []fyne.URI{storage.NewFileURI(r.path("棋.gomoku"))}) })
	equal(t, "moves in the file", r.timeline.state.Moves, 2)
	r.changes(func() { r.menu("Start again") })
	equal(t, "title", r.frame.Title(), "Gomoku")
	r.changes(func() { r.menu("棋.gomoku") })
	equal(t, "moves from the recent file", r.timeline.state.Moves, 2)
}

func TestABadFileNamesTheCauseAndTheGameStays(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.playOut("h8")
	for content, want := range map[string]string{"": "is empty", "dear diary": "no game in a format"} {
		if err := os.WriteFile(r.path("bad.gomoku"), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		r.open(r.path("bad.gomoku"))
		r.awaitDialog(want)
		r.press(fyne.KeyEscape)
	}
	r.relaunch(r.path("gone.gomoku"))
	r.awaitDialog("does not exist")
	equal(t, "moves", r.timeline.state.Moves, 1)
}

func TestAFailedSaveSaysWhy(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.saveTo(r.path("gone/game.gomoku"))
	r.awaitDialog("does not exist")
	equal(t, "title", r.frame.Title(), "Gomoku")
}

func TestQuittingInMidGameAsksUntilToldNotTo(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.playOut("h8")
	r.menu("Quit")
	r.askToQuit()
	r.awaitDialog("Quit in the middle")
	r.askToQuit()
	r.press(fyne.KeyEscape)
	equal(t, "closed or covered after Cancel", r.closed || r.covered(), false)

	r.menu("Quit")
	r.awaitDialog("Quit in the middle")
	inDialog[*panel.Check](r)[0].SetChecked(true)
	r.press(fyne.KeyReturn)
	r.awaitClosed()

	r.relaunch("")
	equal(t, "resumed moves", r.timeline.state.Moves, 1)
	r.menu("Quit")
	r.awaitClosed()
}
