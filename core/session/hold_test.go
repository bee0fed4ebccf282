package session_test

import (
	"testing"
	"time"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/session"
)

func TestHidingStopsTheComputerWithOrWithoutAClock(t *testing.T) {
	for _, clock := range []game.Clock{{}, {Main: 60 * second}} {
		bubble(t, func(h *harness) {
			h.think = stubborn
			h.NewGame(timed(computerIn(core.SeatB), clock))
			h.play("h8")
			h.Hold(session.Hidden, true)
			h.after(time.Hour, "")
			h.wantLine("h8")
			h.Hold(session.Hidden, false)
			h.after(second, "")
			h.wantLine("h8 a1")
		})
	}
}

func TestHidingLeavesAPausedGameAsItIs(t *testing.T) {
	bubble(t, func(h *harness) {
		h.think = stubborn
		h.NewGame(timed(computerIn(core.SeatB), game.Clock{Main: 60 * second}))
		h.play("h8")
		h.Pause(true)
		before := h.now()
		h.Hold(session.Hidden, true)
		h.Hold(session.Hidden, false)
		h.after(time.Hour, "")
		if now := h.now(); now.Revision != before.Revision || !now.Paused {
			t.Fatalf("revision %d became %d, paused %v", before.Revision, now.Revision, now.Paused)
		}
	})
}

func TestEachReasonStopsItsOwnSeatsUntilItIsLifted(t *testing.T) {
	reasons := []session.HoldReason{session.Covered, session.Checking, session.Hidden}
	for _, first := range reasons {
		for _, last := range reasons {
			bubble(t, func(h *harness) {
				h.think = stubborn
				h.NewGame(timed(computerIn(core.SeatB), game.Clock{Main: 60 * second}))
				h.Hold(first, true)
				h.Hold(last, true)
				h.play("h8")
				if first != last {
					h.Hold(first, false)
				}
				h.after(10*second, "")
				if last == session.Covered {
					h.wantLine("h8 a1")
				} else {
					h.wantLine("h8")
					h.wantLeft(60*second, 60*second)
					h.Hold(last, false)
					h.after(second, "")
					h.wantLine("h8 a1")
					h.Hold(last, true)
				}
				h.after(5*second, "")
				left := 60 * second
				if last == session.Checking {
					left -= 5 * second
				}
				h.wantLeft(left, 59*second)
				h.Hold(last, false)
				h.after(2*second, "")
				h.wantLeft(left-2*second, 59*second)
			})
		}
	}
}

func TestAHoldOutlastsARefusalATakeBackAndTheGame(t *testing.T) {
	bubble(t, func(h *harness) {
		h.Hold(session.Checking, true)
		h.NewGame(computerIn(core.SeatB))
		h.play("h8 i8")
		h.Undo()
		h.play("i8")
		h.after(time.Hour, "")
		h.wantLine("i8")
		h.Rematch()
		h.after(time.Hour, "")
		h.wantLine("")
		h.Hold(session.Checking, false)
		h.wantLine("a1")
	})
}
