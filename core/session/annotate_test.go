package session_test

import (
	"testing"

	"gomoku/core"
	"gomoku/core/game"
)

func TestHintsAndTakeBacksAreCountedAndStored(t *testing.T) {
	bubble(t, func(h *harness) {
		h.NewGame(computerIn(core.SeatB))
		h.Undo() // there is nothing to take back
		h.play("h8 h9")
		h.CountHint(h.now())
		h.Undo()
		h.Redo()
		h.PlayOn(h.now(), game.Root)
		want := game.Help{Hints: 1, TakeBacks: 2}
		if got := h.now().Record.Help; got != want || h.files.games[0].Help != want {
			t.Errorf("counted %+v", got)
		}
		old := h.now()
		h.Rematch()
		h.CountHint(old)
		if got := h.now().Record.Help; got.Any() {
			t.Errorf("the next game has %+v", got)
		}
	})
}

func TestAReviewLeavesAnOpenedGameHeldAndUnstored(t *testing.T) {
	bubble(t, func(h *harness) {
		review := &game.Review{}
		h.Open(game.New(computerIn(core.SeatA)))
		h.SetReview(h.now(), review)
		if s := h.now(); s.Record.Review != review || !s.Idle {
			t.Errorf("got %+v", s)
		}
		h.wantLine("")
		h.wantStored()
	})
}
