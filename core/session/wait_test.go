package session_test

import (
	"testing"
	"time"

	"gomoku/core"
	"gomoku/core/game"
)

var (
	atH8 = core.PlaceAt(core.Point{X: 7, Y: 7})
	atI8 = core.PlaceAt(core.Point{X: 8, Y: 7})
)

func TestTheComputerAndItsClockWaitForProceed(t *testing.T) {
	for _, clock := range []game.Clock{{}, {Main: 60 * second}} {
		bubble(t, func(h *harness) {
			h.think = stubborn
			h.NewGame(timed(computerIn(core.SeatB), clock))
			h.ActAndWait(atH8)
			h.ActAndWait(atI8) // refused, which must not end the wait
			h.after(time.Hour, "")
			h.wantLine("h8")
			h.Proceed(h.now())
			h.after(second, "")
			h.wantLine("h8 a1")
		})
	}
}

func TestAWaitBelongsToItsOwnMove(t *testing.T) {
	bubble(t, func(h *harness) {
		h.think = stubborn
		h.NewGame(computerIn(core.SeatB))
		h.ActAndWait(atH8)
		earlier := h.now()
		h.Undo()
		h.ActAndWait(atI8)
		h.Proceed(earlier)
		h.after(time.Hour, "")
		h.wantLine("i8")

		h.Undo()
		h.ActAndWait(core.PlaceAt(core.Point{X: 99}))
		h.play("h8")
		h.after(second, "")
		h.wantLine("h8 a1")
	})
}
