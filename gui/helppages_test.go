package gui

import (
	"testing"

	"fyne.io/fyne/v2"

	"gomoku/gui/internal/settings"
)

func TestHelpExplainsTicTacToeOnItsBoard(t *testing.T) {
	r := newRig(t)
	r.changeBy("Tic-tac-toe")
	r.menu("How to play")
	r.awaitDialog("three in a row")
}

func TestADialogStopsTheClock(t *testing.T) {
	r := newRig(t, twoPlayers, func(s *settings.Settings) { s.Game.Clock.Main = 3_600_000 })
	r.playOut("h8")
	r.menu("Rules")
	r.await("the clock to stop", func() bool { return !r.timeline().Snapshot.Ticking })
	r.press(fyne.KeyEscape)
	r.await("the clock to run", func() bool { return r.timeline().Snapshot.Ticking })
}
