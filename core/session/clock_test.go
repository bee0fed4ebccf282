package session_test

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
	"gomoku/core/session"
)

const second = time.Second

func timed(setup game.Setup, clock game.Clock) game.Setup {
	setup.Clock = clock
	return setup
}

func (h *harness) after(wait time.Duration, actions string) {
	synctest.Wait()
	time.Sleep(wait)
	h.play(actions)
}

func (h *harness) wantLeft(a, b time.Duration) {
	h.t.Helper()
	s := h.now()
	if gotA, gotB := s.Left(core.SeatA, time.Now()), s.Left(core.SeatB, time.Now()); gotA != a || gotB != b {
		h.t.Fatalf("the clocks show %v and %v, want %v and %v", gotA, gotB, a, b)
	}
}

func TestEachTimeControl(t *testing.T) {
	for name, c := range map[string]struct {
		clock game.Clock
		a, b  time.Duration
	}{
		"sudden death": {game.Clock{Main: 60 * second}, 57 * second, 52 * second},
		"Fischer":      {game.Clock{Main: 60 * second, Increment: 2 * second}, 61 * second, 54 * second},
		"per move":     {game.Clock{PerMove: 10 * second}, 10 * second, 9 * second},
	} {
		t.Run(name, func(t *testing.T) {
			bubble(t, func(h *harness) {
				h.NewGame(timed(twoPeople(), c.clock))
				h.after(time.Hour, "h8") // the clock starts with the first move
				h.after(7*second, "h9")
				h.after(3*second, "h10")
				h.after(second, "")
				h.wantLeft(c.a, c.b)
			})
		})
	}
}

func TestLossOnTimeAndItsUndo(t *testing.T) {
	bubble(t, func(h *harness) {
		h.NewGame(timed(twoPeople(), game.Clock{Main: 12 * second}))
		h.play("h8")
		h.after(13*second, "h9")
		h.wantLine("h8 timeout B")
		h.wantLeft(12*second, 0)
		if result := h.now().State.Result; result != (core.Result{Ending: core.ByTime, Winner: core.Black}) {
			t.Fatalf("result %+v", result)
		}
		h.Undo()
		h.wantLeft(12*second, 12*second)
	})
}

func TestAClockStaysWithItsSeatThroughASwap(t *testing.T) {
	bubble(t, func(h *harness) {
		setup := timed(twoPeople(), game.Clock{Main: 60 * second, Increment: second})
		setup.Opening = opening.Swap
		h.NewGame(setup)
		h.play("h8")
		h.after(10*second, "h9 h10") // three stones are one turn, with one increment
		h.after(4*second, "swap")
		h.after(2*second, "")
		h.wantLeft(49*second, 57*second)
	})
}

func TestPauseStopsTheClockAndTheComputer(t *testing.T) {
	bubble(t, func(h *harness) {
		h.think = stubborn
		h.NewGame(timed(computerIn(core.SeatB), game.Clock{Main: 60 * second}))
		h.play("h8")
		h.after(second/2, "")
		h.Pause(true)
		h.after(time.Hour, "")
		h.wantLine("h8")
		h.Pause(false)
		h.after(second, "")
		h.wantLine("h8 a1")
		h.wantLeft(60*second, 58*second+second/2)
	})
}

func TestTheClockIsStoredAndDoesNotRunWhileClosed(t *testing.T) {
	var stored *game.Record
	bubble(t, func(h *harness) {
		h.NewGame(timed(twoPeople(), game.Clock{Main: 60 * second}))
		h.play("h8")
		h.after(12*second, "")
		synctest.Wait()
		if spent := h.files.games[0].Spent; spent != 10*second {
			t.Fatalf("a kill would leave %v spent", spent)
		}
		if spent := h.now().RecordAt(time.Now()).Spent; spent != 12*second {
			t.Fatalf("a save would hold %v spent", spent)
		}
		h.Close()
		stored = h.files.games[0]
	})
	bubble(t, func(h *harness) {
		h.Resume(stored)
		h.after(time.Hour, "")
		h.wantLeft(60*second, 48*second)
		h.play("h9") // a move ends the pause
		h.after(second, "")
		h.wantLeft(59*second, 48*second)
	})
}

func TestAComputerThatUsesItsWholeBudgetNeverLosesOnTime(t *testing.T) {
	for _, clock := range []game.Clock{{Main: 5 * second}, {Main: second, Increment: 3 * second}, {PerMove: second}} {
		bubble(t, func(h *harness) {
			h.think = func(ctx context.Context, turn session.Turn) (core.Action, error) {
				time.Sleep(turn.Limit)
				return firstFreePoint(ctx, turn)
			}
			setup := timed(computerIn(core.SeatA), clock)
			setup.Players[core.SeatB].Level = 1
			h.SetPace(session.Pace{Pause: 2 * second})
			h.NewGame(setup)
			h.after(time.Hour, "")
			if ending := h.now().State.Result.Ending; ending != core.ByLine {
				t.Fatalf("%+v: ending %v after %d moves", clock, ending, h.now().State.Moves)
			}
		})
	}
}

// AcceptsDraw makes the harness's computer agree from the fourth move on.
func (h *harness) AcceptsDraw(_ context.Context, turn session.Turn) bool {
	return turn.State.Moves >= 4
}

func TestCoveringStopsAPersonsClockAndChangesNothingElse(t *testing.T) {
	bubble(t, func(h *harness) {
		h.NewGame(timed(twoPeople(), game.Clock{Main: 60 * second}))
		h.play("h8")
		h.after(2*second, "")
		revision := h.now().Revision
		h.Hold(session.Covered, true)
		h.after(time.Hour, "")
		h.wantLeft(60*second, 58*second)
		h.Hold(session.Covered, false)
		h.after(3*second, "")
		h.wantLeft(60*second, 55*second)
		if s := h.now(); s.Revision != revision || s.Paused {
			t.Fatalf("revision %d after %d, paused %v", s.Revision, revision, s.Paused)
		}
	})
}
