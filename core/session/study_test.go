package session_test

import (
	"testing"
	"time"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/session"
)

// study opens a copy of the record as a study.
func (h *harness) study() {
	record := h.now().Record.Clone()
	record.Study = true
	h.Open(record)
}

func (h *harness) branch(from game.NodeID, name string) game.NodeID {
	action, _ := core.ParseAction(name)
	h.Edit(h.now(), from, func(r *game.Record, _ game.NodeID) (game.NodeID, error) { return r.Branch(from, action) })
	return h.now().Focus
}

func TestAStudyIsACopyInWhichNothingRuns(t *testing.T) {
	bubble(t, func(h *harness) {
		setup := computerIn(core.SeatB)
		setup.Clock.Main = time.Minute
		h.NewGame(setup)
		h.play("h8")
		h.wantLine("h8 a1")
		h.study()
		h.branch(h.now().Record.End, "i9")
		time.Sleep(time.Hour)
		h.wantLine("h8 a1 i9")
		h.wantStored("h8 a1", "h8 a1 i9")
		h.play("g7")
		h.wantAnswer(h.acted, core.ErrNotAllowed)
	})
}

func TestALookAtTheStudyBoardStoresNothing(t *testing.T) {
	bubble(t, func(h *harness) {
		h.NewGame(twoPeople())
		h.play("h8")
		h.study()
		h.wantStored("h8")
	})
}

func TestEditsAreUndoneAndRedoneWhereTheyHappened(t *testing.T) {
	bubble(t, func(h *harness) {
		h.NewGame(twoPeople())
		h.study()
		first := h.branch(game.Root, "h8")
		h.Edit(h.now(), first, func(r *game.Record, at game.NodeID) (game.NodeID, error) { return r.Cut(at), nil })
		h.branch(game.Root, "b2")
		h.wantStored("", "b2")
		h.Undo()
		h.Undo()
		if h.wantLine("h8"); h.now().Focus != first {
			t.Fatalf("the focus is on %d", h.now().Focus)
		}
		h.Redo()
		if s := h.now(); len(s.Line) != 0 || s.Focus != game.Root || !s.CanRedo {
			t.Fatalf("after redo: %+v", s)
		}
		h.branch(game.Root, "c3")
		h.wantAnswer(h.Redo(), session.ErrNothingToRedo)
	})
}

func TestTheComputerPlaysOnFromAVariation(t *testing.T) {
	bubble(t, func(h *harness) {
		h.NewGame(twoPeople())
		h.play("h8")
		h.study()
		side := h.branch(game.Root, "g7")
		line := h.now().Record.LineTo(side)
		line.Players = computerIn(core.SeatB).Players
		h.StartFrom(line)
		h.wantLine("g7 a1")
		h.wantStored("h8", "h8", "g7 a1")
	})
}
