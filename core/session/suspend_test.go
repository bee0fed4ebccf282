package session_test

import (
	"testing"
	"time"

	"gomoku/core"
	"gomoku/core/game"
)

func TestSuspendStopsTheComputerWithOrWithoutAClock(t *testing.T) {
	for _, clock := range []game.Clock{{}, {Main: 60 * second}} {
		bubble(t, func(h *harness) {
			h.think = stubborn
			h.NewGame(timed(computerIn(core.SeatB), clock))
			h.play("h8")
			h.Suspend(true)
			h.after(time.Hour, "")
			h.wantLine("h8")
			h.Suspend(false)
			h.after(second, "")
			h.wantLine("h8 a1")
		})
	}
}

func TestSuspendLeavesAPausedGameAsItIs(t *testing.T) {
	bubble(t, func(h *harness) {
		h.think = stubborn
		h.NewGame(timed(computerIn(core.SeatB), game.Clock{Main: 60 * second}))
		h.play("h8")
		h.Pause(true)
		before := h.now()
		h.Suspend(true)
		h.Suspend(false)
		h.after(time.Hour, "")
		if now := h.now(); now.Revision != before.Revision || !now.Paused {
			t.Fatalf("revision %d became %d, paused %v", before.Revision, now.Revision, now.Paused)
		}
	})
}
