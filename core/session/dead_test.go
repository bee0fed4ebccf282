package session_test

import (
	"context"
	"strings"
	"testing"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/session"
)

// nearlyDead leaves one line of four on 4×4, the top row, which White's c4 closes.
const nearlyDead = "a1 b2 b3 c3 c2 d1 a4 a2 d3"

func smallBoard(setup game.Setup) game.Setup {
	setup.Rules = core.Rules{Size: 4, Line: 4}
	return setup
}

func TestADeadGameIsDrawnAndUndoneWithItsLastMove(t *testing.T) {
	bubble(t, func(h *harness) {
		h.NewGame(smallBoard(twoPeople()))
		h.play(nearlyDead + " c4")
		h.wantStored(nearlyDead + " c4 draw")
		if s := h.now(); !s.State.IsDeadDraw() || s.Score().Draws != 1 {
			t.Errorf("got %+v and %+v", s.State.Result, s.Score())
		}
		h.Undo()
		h.wantLine(nearlyDead)
		h.Redo()
		h.wantLine(nearlyDead + " c4 draw")
		h.Undo()
		h.play("c4")
		h.wantStored(nearlyDead + " c4 draw")
	})
}

func TestUndoAfterTheComputersDeadDrawReturnsToOwnTurn(t *testing.T) {
	bubble(t, func(h *harness) {
		moves := strings.Fields(nearlyDead + " c4")
		h.think = func(_ context.Context, turn session.Turn) (core.Action, error) {
			return core.ParseAction(moves[len(turn.Line)])
		}
		h.NewGame(smallBoard(computerIn(core.SeatB)))
		h.play("a1 b3 c2 a4 d3")
		h.wantLine(nearlyDead + " c4 draw")
		h.Undo()
		h.wantLine(strings.Join(moves[:8], " "))
		h.Redo()
		h.wantLine(nearlyDead + " c4 draw")
	})
}

func TestAStoredGameThatPlaysOnOpensWhole(t *testing.T) {
	bubble(t, func(h *harness) {
		const moves = nearlyDead + " c4 b1 c1"
		record := game.New(smallBoard(twoPeople()))
		for name := range strings.FieldsSeq(moves) {
			action, _ := core.ParseAction(name)
			if err := record.Play(action); err != nil {
				t.Fatal(err)
			}
		}
		h.Resume(record)
		h.Undo()
		h.Redo()
		h.wantLine(moves)
	})
}

func TestTicTacToeIsPlayedToAFullBoard(t *testing.T) {
	bubble(t, func(h *harness) {
		const moves = "b2 a1 a2 c2 b1 b3 a3 c1 c3"
		setup := twoPeople()
		setup.Rules = core.TicTacToe()
		h.NewGame(setup)
		h.play(moves)
		h.wantLine(moves)
	})
}
