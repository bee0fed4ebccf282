package session_test

import (
	"errors"
	"testing"
	"time"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/session"
)

func (h *harness) branch(from game.NodeID, name string) game.NodeID {
	action, _ := core.ParseAction(name)
	h.Edit(h.now(), from, func(r *game.Record) (game.NodeID, error) { return r.Branch(from, action) })
	return h.now().Focus
}

func TestAStudyIsACopyInWhichNothingRuns(t *testing.T) {
	bubble(t, func(h *harness) {
		setup := computerIn(core.SeatB)
		setup.Clock.Main = time.Minute
		h.NewGame(setup)
		h.play("h8")
		h.wantLine("h8 a1")
		h.Study(h.now(), h.now().Record.End)
		h.branch(h.now().Focus, "i9")
		time.Sleep(time.Hour)
		h.wantLine("h8 a1 i9")
		h.wantStored("h8 a1", "h8 a1 i9")
		h.LeaveStudy()
		h.wantLine("h8 a1")
		if s := h.now(); s.Record.Study || s.CanReturn || !s.Paused {
			t.Fatalf("back in the game: %+v", s)
		}
		h.play("g7")
		h.wantStored("h8 a1 g7 b1", "h8 a1 i9")
	})
}

func TestALookAtTheStudyBoardStoresNothing(t *testing.T) {
	bubble(t, func(h *harness) {
		h.NewGame(twoPeople())
		h.play("h8")
		h.Study(h.now(), game.Root)
		h.LeaveStudy()
		h.play("g7")
		h.wantStored("h8 g7")
	})
}

func TestEditsAreUndoneAndRedoneWhereTheyHappened(t *testing.T) {
	bubble(t, func(h *harness) {
		h.NewGame(twoPeople())
		h.Study(h.now(), game.Root)
		stale := h.now()
		first := h.branch(game.Root, "h8")
		h.Edit(stale, game.Root, func(r *game.Record) (game.NodeID, error) { return r.Cut(first), nil })
		h.wantLine("h8")

		pos := core.NewPosition(core.Gomoku(15), core.White)
		pos.Board.Set(core.Point{}, core.Black)
		h.SetUp(h.now(), first, pos)
		h.branch(game.Root, "b2")
		h.wantStored("", "h8", "b2")
		h.Undo()
		h.Undo()
		if h.wantLine("h8"); h.now().Focus != first {
			t.Fatalf("the focus is on %d", h.now().Focus)
		}
		h.Redo()
		if s := h.now(); s.State.Position != pos || s.Focus != game.Root || !s.CanRedo {
			t.Fatalf("after redo: %+v", s)
		}
		h.branch(game.Root, "c3")
		if h.Redo(); !errors.Is(h.now().Err, session.ErrNothingToRedo) {
			t.Fatalf("redo after a new edit: %v", h.now().Err)
		}
	})
}

func TestTheComputerPlaysOnFromAVariation(t *testing.T) {
	bubble(t, func(h *harness) {
		h.NewGame(twoPeople())
		h.play("h8")
		h.Study(h.now(), game.Root)
		side := h.branch(game.Root, "g7")
		line := h.now().Record.LineTo(side)
		line.Players = computerIn(core.SeatB).Players
		h.StartFrom(line)
		h.wantLine("g7 a1")
		h.wantStored("h8", "h8", "g7 a1")
	})
}
