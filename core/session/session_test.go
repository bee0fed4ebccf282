package session_test

import (
	"context"
	"errors"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/session"
)

const blackWins = "h8 a1 i8 a2 j8 a3 k8 a4 l8"

func (h *harness) wantAnswer(answer *session.Answer, want error) {
	h.t.Helper()
	if err := answer.Wait(); !errors.Is(err, want) {
		h.t.Fatalf("the answer is %v, want %v", err, want)
	}
}

func TestRefusalsGiveTheReason(t *testing.T) {
	bubble(t, func(h *harness) {
		h.think = stubborn
		h.NewGame(computerIn(core.SeatB))
		h.wantAnswer(h.Undo(), session.ErrNothingToUndo)
		h.wantAnswer(h.Redo(), session.ErrNothingToRedo)
		h.play("p1")
		h.wantAnswer(h.acted, core.ErrOffBoard)
		h.play("h8 i9")
		h.wantAnswer(h.acted, session.ErrComputersTurn)
		time.Sleep(2 * time.Second)
		h.play("h8")
		h.wantAnswer(h.acted, core.ErrOccupied)
		h.wantLine("h8 a1")
	})
}

func TestUndoBetweenTwoPeople(t *testing.T) {
	bubble(t, func(h *harness) {
		h.NewGame(twoPeople())
		h.play("h8 i9 j10 k11")
		h.Undo()
		h.wantLine("h8 i9 j10")
		h.UndoRound()
		h.wantLine("h8")
		h.Redo()
		h.wantLine("h8 i9")
		h.play("c3")
		h.wantLine("h8 i9 c3")
		if s := h.now(); s.CanRedo || s.Record.Len() != 6 {
			t.Errorf("redo %v with %d nodes; want a new main line beside the old one", s.CanRedo, s.Record.Len())
		}
		h.UndoRound()
		h.UndoRound()
		h.wantLine("")
	})
}

func TestUndoAgainstTheComputerReturnsToOwnTurn(t *testing.T) {
	bubble(t, func(h *harness) {
		h.NewGame(computerIn(core.SeatA))
		h.wantLine("a1")
		h.play("h8 i8")
		h.Undo()
		h.wantLine("a1 h8 b1")
		h.Undo()
		h.wantLine("a1")
		h.wantAnswer(h.Undo(), session.ErrNothingToUndo)
		h.Redo()
		h.wantLine("a1 h8 b1")
		h.play("resign B,")
		h.Undo()
		h.wantLine("a1 h8 b1")
	})
}

func TestALateReplyLeavesNoStone(t *testing.T) {
	opened := game.New(computerIn(core.SeatA))
	for name, test := range map[string]struct {
		interrupt func(*harness)
		want      string
	}{
		"undo":     {func(h *harness) { h.Undo() }, ""},
		"new game": {func(h *harness) { h.NewGame(computerIn(core.SeatB)) }, ""},
		"open":     {func(h *harness) { h.Open(opened) }, ""},
		"resign":   {func(h *harness) { h.play("resign A,") }, "h8 resign A"},
		"close":    {func(h *harness) { h.Close() }, "h8"},
	} {
		t.Run(name, func(t *testing.T) {
			bubble(t, func(h *harness) {
				h.think = stubborn
				h.NewGame(computerIn(core.SeatB))
				h.play("h8")
				if !h.now().Thinking {
					t.Fatal("the computer is not thinking")
				}
				test.interrupt(h)
				time.Sleep(time.Minute)
				h.wantLine(test.want)
			})
		})
	}
}

func TestAPlayerIsCancelledAndNeverAskedTwiceAtOnce(t *testing.T) {
	bubble(t, func(h *harness) {
		busy, asked := false, 0
		h.think = func(ctx context.Context, _ session.Turn) (core.Action, error) {
			if busy {
				t.Error("two calls at once")
			}
			busy, asked = true, asked+1
			<-ctx.Done()
			time.Sleep(time.Millisecond)
			busy = false
			return core.Action{}, ctx.Err()
		}
		for range 3 {
			h.NewGame(computerIn(core.SeatA))
			h.NewGame(computerIn(core.SeatA))
			time.Sleep(time.Second)
		}
		h.Close()
		if busy || asked < 3 || slices.Contains(h.seen, session.ComputerFailed) {
			t.Errorf("busy %v after %d calls, causes %v", busy, asked, h.seen)
		}
	})
}

func TestTheMoveAppearsAfterThePause(t *testing.T) {
	bubble(t, func(h *harness) {
		h.SetPace(session.Pace{Pause: time.Second})
		h.NewGame(computerIn(core.SeatA))
		time.Sleep(999 * time.Millisecond)
		h.wantLine("")
		time.Sleep(time.Millisecond)
		h.wantLine("a1")
	})
}

func TestAnIllegalReplyHoldsTheGame(t *testing.T) {
	bubble(t, func(h *harness) {
		h.think = func(_ context.Context, turn session.Turn) (core.Action, error) { return turn.Line[0].Action, nil }
		h.NewGame(computerIn(core.SeatB))
		h.play("h8")
		s := h.now()
		if s.Cause != session.ComputerFailed || !errors.Is(s.Err, core.ErrOccupied) || !s.Idle || s.Thinking {
			t.Fatalf("got %+v", s)
		}
		h.think = firstFreePoint
		h.PlayOn(s, s.Record.End)
		h.wantLine("h8 a1")
	})
}

func TestAnOpenedGameWaitsAndIsStoredOnlyOnceChanged(t *testing.T) {
	bubble(t, func(h *harness) {
		h.NewGame(computerIn(core.SeatB))
		h.play("h8 i8")
		file := h.now().Record.Clone()
		file.End = file.Parent(file.End)
		h.Open(file)
		h.wantLine("h8 a1 i8")
		h.wantStored("h8 a1 i8 b1")

		s := h.now()
		h.PlayOn(s, s.Line[1].Node)
		h.play("c3")
		h.wantStored("h8 a1 i8 b1", "h8 a1 c3 b1")
		if nodes := h.now().Record.Len(); nodes != 7 {
			t.Errorf("%d nodes; the old line is gone", nodes)
		}
		if got := lineText(s.Line); got != "h8 a1 i8" || s.Record.Len() != 5 {
			t.Errorf("an old snapshot changed to %q", got)
		}

		h.NewGame(twoPeople())
		h.PlayOn(s, s.Line[2].Node)
		h.wantLine("")
	})
}

func TestAFailingStoreIsReportedOnceAndPlayGoesOn(t *testing.T) {
	bubble(t, func(h *harness) {
		h.files.fault = errors.New("disk full")
		h.NewGame(twoPeople())
		synctest.Wait()
		h.play("h8 i9")
		want := []session.Cause{session.Started, session.StoreFailed, session.Acted, session.Acted}
		if !slices.Equal(h.seen, want) {
			t.Fatalf("causes %v, want %v", h.seen, want)
		}
		h.files.fault = nil
		h.play("j10")
		h.wantStored("h8 i9 j10")
	})
}

func TestTheScoreFollowsThePlayers(t *testing.T) {
	bubble(t, func(h *harness) {
		want := func(a, b int) {
			t.Helper()
			if got := h.now().Score(); got != (game.Score{Wins: [2]int{a, b}}) {
				t.Fatalf("score %v, want %d to %d", got, a, b)
			}
		}
		h.NewGame(twoPeople())
		h.play(blackWins)
		want(1, 0)
		h.Undo()
		want(0, 0)
		h.Redo()
		h.Rematch()
		want(0, 1)
		if first := h.now().Record.Players[core.SeatA].Name; first != "B" {
			t.Fatalf("%s starts the rematch", first)
		}
		h.play("resign A,")
		want(0, 2)
		h.NewGame(twoPeople())
		want(2, 0)
		h.NewGame(computerIn(core.SeatB))
		want(0, 0)
	})
}
