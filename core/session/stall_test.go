package session_test

import (
	"errors"
	"testing"
	"time"

	"gomoku/core"
	"gomoku/core/game"
)

func TestTimeInWhichTheProgramCouldNotRunIsNotCharged(t *testing.T) {
	bubble(t, func(h *harness) {
		setup := twoPeople()
		setup.Clock.PerMove = 15 * time.Second
		h.NewGame(setup)
		h.play("h8")
		time.Sleep(4 * time.Second)
		h.Edit(h.now(), game.Root, func(*game.Record, game.NodeID) (game.NodeID, error) {
			time.Sleep(17 * time.Second) // nothing else runs on the session's goroutine meanwhile
			return game.Root, errors.New("no edit")
		})
		time.Sleep(18 * time.Second)
		if s := h.now(); s.State.Result.Over() || s.Left(core.SeatB, time.Now()) != 10*time.Second {
			t.Fatalf("%v with %v left", s.State.Result, s.Left(core.SeatB, time.Now()))
		}
		time.Sleep(10 * time.Second)
		h.wantLine("h8 timeout B")
	})
}
