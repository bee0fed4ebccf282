//go:build unported

package gui

import (
	"os"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"gomoku/core/game"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/settings"
	"gomoku/replay"
)

func (r *rig) wantSaved(name, outline string) {
	r.t.Helper()
	record, err := replay.Open(r.path(name))
	equal(r.t, "error", err, nil)
	equal(r.t, name, outlineOf(record), outline)
}

func (r *rig) saveAndWait(save func()) {
	r.t.Helper()
	r.clearNotice()
	r.draw()
	save()
	r.awaitBanner("Saved")
	r.await("the session to know", func() bool { return !r.timeline.snapshot.File.Behind })
}

func (r *rig) wantSaveToAskForAName() {
	r.t.Helper()
	r.menu("Save")
	r.awaitDialog("Save the game")
	r.key(fyne.KeyEscape)
}

func (r *rig) wantLibrary(want string) {
	r.t.Helper()
	r.relaunch("") // everything is on the disk
	r.menu("Library…")
	r.awaitList()
	equal(r.t, "the library", r.listed(), want)
}

func TestAStudyIsNotSavedOverItsGame(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.changes(func() { r.open(r.store("a.gomoku", r.tree("h8 h9 h10"))) })
	r.changeBy("Study board")
	r.seek(2)
	r.changes(func() { r.press(fyne.KeyDelete) })
	r.wantSaveToAskForAName()
	r.changeBy("Study board")
	equal(t, "title", r.frame.Title(), "a.gomoku - Gomoku")
	r.playOut("a1")
	r.saveAndWait(func() { r.menu("Save") })
	r.wantSaved("a.gomoku", "0 1h8 2h9 3h10 4a1")
}

func TestAResumedRecordKnowsItsOwnFileAndNoOther(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.playOut("h8")
	r.changeBy("Study board")
	r.playOut("a1")
	r.saveAndWait(func() { r.saveTo(r.path("a.gomoku")) })
	r.changeBy("Study board")
	r.changeBy("Study board")
	r.playOut("o15")
	r.relaunch("")
	r.wantSaveToAskForAName()
	r.wantSaved("a.gomoku", "0 1h8 2a1")

	r.saveTo(r.path("b.gomoku"))
	r.relaunch("")
	equal(t, "title", r.frame.Title(), "b.gomoku - Gomoku")
	r.playOut("b2")
	r.saveAndWait(func() { r.menu("Save") })
	r.wantSaved("b.gomoku", "0 1h8 2o15 3b2")
}

func TestSaveKeepsAChangeThatWasMadeElsewhere(t *testing.T) {
	for _, relaunch := range []bool{false, true} {
		r := newRig(t, twoPlayers)
		r.changes(func() { r.open(r.store("a.gomoku", r.tree("h8"))) })
		r.playOut("a1")
		r.store("a.gomoku", r.tree("h8 o15"))
		if relaunch {
			r.relaunch("")
		}
		r.menu("Save")
		r.awaitDialog("was changed by another program")
		r.saveAndWait(func() { r.press(fyne.KeyReturn) })
		r.wantSaved("a.gomoku", "0 1h8 2o15")
		r.wantSaved("a (2).gomoku", "0 1h8 2a1")
		equal(t, "title", r.frame.Title(), "a (2).gomoku - Gomoku")

		r.file("a (2).gomoku", "notes")
		r.menu("Save")
		r.awaitDialog("was changed by another program")
		r.saveAndWait(func() { r.clickInDialog("Replace", 1) })
		r.wantSaved("a (2).gomoku", "0 1h8 2a1")
	}
}

func TestSavingTwiceAtOnceOrToAFileThatHasGoneAsksNothing(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.changes(func() { r.open(r.store("a.gomoku", r.tree("h8"))) })
	equal(t, "error", os.Remove(r.path("a.gomoku")), nil)
	stalled := make(chan struct{})
	r.disk.add(func() { <-stalled })
	for name := range strings.FieldsSeq("a1 b2") {
		r.playOut(name)
		r.menu("Save")
	}
	close(stalled)
	r.relaunch("")
	r.wantSaved("a.gomoku", "0 1h8 2a1 3b2")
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
		equal(t, "players", r.timeline.snapshot.Record.Players, [2]game.Player{{Name: "C"}, {Name: "D"}})
		equal(t, "score", r.screen.score.Text(), "Score 0 : 0")
		r.wantLibrary("A/B: Black won")
	}
}

func TestNewGameTakesTheNames(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.menu("New game…")
	inDialog[*panel.Field](r)[1].SetText(" Mei ")
	r.acceptAndChange()
	equal(t, "second card", r.screen.cards[1].Player().Name, "Mei")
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
