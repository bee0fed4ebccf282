package session_test

import (
	"testing"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/session"
)

func TestANodeThatAnEditHasRemovedIsNotUsed(t *testing.T) {
	bubble(t, func(h *harness) {
		h.NewGame(twoPeople())
		h.play("h8")
		seen := h.now()
		h.Edit(seen, game.Root, func(r *game.Record, _ game.NodeID) (game.NodeID, error) {
			*r = *game.New(r.Setup)
			return game.Root, nil
		})
		h.wantAnswer(h.PlayOn(seen, seen.Record.End), session.ErrStale)
		if s := h.now(); s.Cause != session.Edited {
			t.Fatalf("after the edit came cause %d", s.Cause)
		}

		h.study()
		node := h.branch(game.Root, "h8")
		seen = h.now()
		h.Undo()
		h.wantAnswer(h.SetRule(seen, node, core.Renju), session.ErrStale)
		h.Undo()
		if s := h.now(); s.Focus != game.Root {
			t.Fatalf("the focus is on node %d of %d", s.Focus, s.Record.Len())
		}
	})
}
