package session_test

import (
	"context"
	"testing"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/session"
)

// givesUp resigns its second move, if it may.
func givesUp(ctx context.Context, turn session.Turn) (core.Action, error) {
	if turn.MayResign && len(turn.Line) > 2 {
		return core.Action{Kind: core.Resign, Seat: turn.State.Actor()}, nil
	}
	return firstFreePoint(ctx, turn)
}

func resigned(h *harness, setup game.Setup) {
	h.think = givesUp
	h.NewGame(setup)
	h.play("h8 h9")
}

func TestPlayingItOutGoesOnInTheSameGame(t *testing.T) {
	bubble(t, func(h *harness) {
		setup := computerIn(core.SeatB)
		setup.Match = true
		resigned(h, setup)
		ended := h.now()
		if !ended.CanPlayOut() || ended.Score().Wins[core.SeatA] != 1 {
			t.Fatalf("after %s there is nothing to play out", lineText(ended.Line))
		}
		h.PlayOut()
		h.wantLine("h8 a1 h9 b1")
		h.wantStored("h8 a1 h9 b1")
		s := h.now()
		if s.Record.Help.Any() || s.Record.Count() != 4 || s.Document != ended.Document || s.Score() != (game.Score{}) || s.CanPlayOut() {
			t.Errorf("help %+v, %d nodes, score %v", s.Record.Help, s.Record.Count(), s.Score())
		}
		h.Resume(h.files.games[0].Clone())
		h.play("h10")
		h.wantLine("h8 a1 h9 b1 h10 c1")
		if h.Rematch(); h.now().Record.PlayedOut {
			t.Error("the next game cannot be resigned either")
		}
	})
}

func TestUndoOfAResignationGoesBackToThePersonsTurn(t *testing.T) {
	bubble(t, func(h *harness) {
		resigned(h, computerIn(core.SeatB))
		h.Undo()
		h.wantLine("h8 a1")
		h.PlayOut()
		h.wantLine("h8 a1")
		h.Redo()
		h.wantLine("h8 a1 h9 resign B")
		h.wantStored("h8 a1 h9 resign B")
	})
}

func TestAnotherProgramIsNotResignedFor(t *testing.T) {
	bubble(t, func(h *harness) {
		setup := computerIn(core.SeatB)
		setup.Players[core.SeatB].External = true
		resigned(h, setup)
		h.wantLine("h8 a1 h9 b1")
	})
}

func TestAGameWithStartingStonesIsNotResigned(t *testing.T) {
	bubble(t, func(h *harness) {
		setup := computerIn(core.SeatB)
		setup.Handicap = game.Handicap{Seat: core.SeatA, Stones: 2}
		h.think = givesUp
		h.NewGame(setup)
		h.play("o1 o3")
		h.wantLine("o1 a1 o3 b1")
	})
}

func TestTheScoreRunsOnWhenTheOpponentAdapts(t *testing.T) {
	bubble(t, func(h *harness) {
		setup := computerIn(core.SeatB)
		setup.Players[core.SeatB].Strength = 1700
		resigned(h, setup)
		setup.Players[core.SeatB] = game.Player{Level: 4, Strength: 2000}
		if h.NewGame(setup); h.now().Score().Wins != [2]int{1, 0} {
			t.Errorf("the score is %v", h.now().Score())
		}
		setup.Players[core.SeatB].Strength = 0
		if h.NewGame(setup); h.now().Score() != (game.Score{}) {
			t.Errorf("against a level, the score is %v", h.now().Score())
		}
	})
}
