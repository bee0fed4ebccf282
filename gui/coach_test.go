//go:build unported

package gui

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"gomoku/core/game"
	"gomoku/gui/internal/settings"
)

func coached(s *settings.Settings) { s.Coach = true }

func TestAHintComesInTwoStepsAndIsOnRecord(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.playOut("h8 g8 i8 a1 j8 a3 k8")
	r.changes(func() { r.press(fyne.KeyF2) })
	r.bannerHas("Hint", "Black wins next move unless you block.")
	equal(t, "ringed stones", len(r.viewNow().Ringed), 4)
	equal(t, "marked moves", len(r.viewNow().Candidates), 0)
	r.press(fyne.KeyF2)
	r.bannerHas("Hint: play L8", "")
	equal(t, "the marked move", r.viewNow().Candidates[0].Point, r.point("l8"))
	r.playOut("l8")
	equal(t, "a hint after the move", r.hinting(), false)
	r.changes(r.session.Undo)

	r.relaunch("")
	equal(t, "help", r.timeline.snapshot.Record.Help, game.Help{Hints: 1, TakeBacks: 1, Seats: [2]bool{false, true}})
	r.showLibrary()
	r.await("the library", func() bool { return r.gameList != nil })
	if row := r.gameList.games.row(r.gameList.chosen()); !strings.Contains(row.Facts, "hints: 1 · take-backs: 1") || !strings.HasSuffix(row.Result, "*") {
		t.Fatalf("the row says %q and %q", row.Facts, row.Result)
	}
}

func TestTheCoachOffersToTakeBackALosingMove(t *testing.T) {
	r := newRig(t, twoPlayers, coached)
	r.playOut("h8 h9 i8 i9 j8 a1")
	r.awaitBanner("Coach: A1 loses by force")
	r.bannerHas("", "Left an open three unblocked.")
	c := &r.commands.coach
	r.perform(c.showWhy)
	equal(t, "numbered stones", len(r.viewNow().Numbers), 3)
	r.tap("b2") // puts the line away, and is no move
	r.changes(func() { r.perform(c.takeBack) })
	equal(t, "moves", r.timeline.state.Moves, 5)
	equal(t, "take-backs", r.timeline.snapshot.Record.Help.TakeBacks, 1)

	r.playOut("a2")
	r.awaitBanner("Coach: A2 loses by force")
	r.perform(c.keepMove)
	equal(t, "the offer", slices.Contains(r.screen.choices[0].shown, c.takeBack), false)
	equal(t, "moves", r.timeline.state.Moves, 6)
}

func TestTheComputerWaitsForTheCoachsOfferToBeAnswered(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.playOut("h8 h9 i8 i9 j8")
	r.changes(func() { r.session.SetPlayers([2]game.Player{{Level: 3}, {}}) })
	r.change(coached)
	r.tap("a15")
	r.awaitBanner("Coach: A15 loses by force")
	equal(t, "thinking", r.timeline.snapshot.Thinking, false)
	equal(t, "moves", r.timeline.state.Moves, 6)
	r.tap("b15")
	r.bannerHas("The computer is waiting", "")
	r.changes(func() { r.perform(r.commands.coach.takeBack) })
	equal(t, "moves", r.timeline.state.Moves, 5)

	r.tap("a14")
	r.awaitBanner("Coach: A14 loses by force")
	r.press(fyne.KeyEscape)
	r.awaitMoves(7)
}

func TestTheComputerRepliesToAMoveThatTheCoachPasses(t *testing.T) {
	r := newRig(t, coached)
	r.tap("h8")
	r.awaitMoves(2)
	equal(t, "warned", r.warned(), false)
}

func TestTheCoachIsSilentUnlessAskedFor(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.playOut("h8 h9 i8 i9 j8 a1")
	equal(t, "watching", r.coach.warning.search.running() || r.warned(), false)
}
