package gui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"gomoku/core/game"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/settings"
)

func (r *rig) wantLibrary(want string) {
	r.t.Helper()
	r.relaunch("") // everything is on the disk
	r.menu("Library…")
	r.awaitList()
	equal(r.t, "the library", r.listed(), want)
}

func TestTheNextPairsNamesLeaveAFinishedGameAlone(t *testing.T) {
	for _, start := range []string{"Start again", "Rematch, changing sides"} {
		r := newRig(t, twoPlayers, func(s *settings.Settings) { s.Game.People = [2]settings.Person{{Name: "A"}, {Name: "B"}} })
		r.playOut(blackWins)
		r.menu("Names and marks…")
		for _, field := range inDialog[*panel.Field](r) {
			field.SetText(strings.NewReplacer("A", "C", "B", "D").Replace(field.Text))
		}
		r.press(fyne.KeyReturn)
		r.changeBy(start)
		equal(t, "players", r.timeline().Snapshot.Record.Players, [2]game.Player{{Name: "C"}, {Name: "D"}})
		equal(t, "score", r.screen.Record.Score.Text(), "Score 0 : 0")
		r.wantLibrary("A/B: Black won")
	}
}

func TestNewGameTakesTheNames(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.menu("New game…")
	inDialog[*panel.Field](r)[1].SetText(" Mei ")
	r.acceptAndChange()
	equal(t, "second card", r.screen.Record.Cards[1].Player().Name, "Mei")
}

func TestOnePersonsAnalysisDoesNotMarkTheOthersWin(t *testing.T) {
	moves := strings.Fields(blackWins)
	for before, want := range map[int]string{1: "Black won", 2: "Black won*"} {
		r := newRig(t, twoPlayers)
		r.playOut(strings.Join(moves[:before], " "))
		r.menu("Analysis")
		r.playOut(moves[before])
		r.menu("Analysis")
		r.playOut(strings.Join(moves[before+1:], " "))
		r.wantLibrary("Player 1/Player 2: " + want)
	}
}
