package ai

import (
	"context"

	"gomoku/ai/proof"
	"gomoku/core"
	"gomoku/core/session"
)

const (
	// firstToResign plays people who can finish a won game. Below it, that is still part of the fight.
	firstToResign Level = 6
	// lastStones is a line that is not worth cutting short: an open four, a block, and the five.
	lastStones = 3
)

// resigns reports whether the opponent's last move is proven to win, against every defence, and not just about to.
func (l Level) resigns(ctx context.Context, turn *session.Turn) bool {
	state := &turn.State
	if !turn.MayResign || l < firstToResign || len(turn.Line) == 0 || state.Result.Over() || state.Opening.Active() {
		return false
	}
	last := turn.Line[len(turn.Line)-1].Action
	before := state.Position
	before.ToMove = before.ToMove.Other()
	if last.Kind != core.Place || before.Board.At(last.Point) != before.ToMove {
		return false
	}
	before.Board.Set(last.Point, core.Empty)
	// A level gives up only what it might see for itself, and not a loss that its opponent has no idea of.
	limits := proof.Limits{Nodes: 300 + strengths[min(l, MaxLevel-1)].nodes/20, Time: turn.Limit / 4}
	result, err := proof.SolveMove(ctx, before, last.Point, proof.VCT, limits)
	return err == nil && result.Verdict == proof.Proven && len(result.Line) > lastStones
}
