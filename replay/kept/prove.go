package kept

import (
	"context"

	"gomoku/ai/engine"
	"gomoku/ai/proof"
	"gomoku/core"
)

// The solver's budgets, in nodes, so that a verdict does not depend on the machine.
const (
	refuteNodes = 5_000   // for a win by fours after one defence
	followNodes = 300_000 // for a win that is known, or said, to be there
)

// Prove looks for the proof of what an engine has foreseen of a move, for KeepProof: the move's own win, or the
// opponent's in the position after it. It returns nil for a win that is beyond the solver, or is none.
func Prove(ctx context.Context, pos core.Position, move engine.Result) (at core.Position, win *proof.Proof) {
	pos = strict(pos)
	if seenToLose(move) {
		if pos.Play(move.Move) != nil {
			return pos, nil
		}
		return pos, findWin(ctx, pos)
	}
	for _, kind := range [...]proof.Kind{proof.VCF, proof.VCT} {
		if result, err := proof.SolveMove(ctx, pos, move.Move, kind, proof.Limits{Nodes: followNodes}); err != nil || result.Proof != nil {
			return pos, result.Proof
		}
	}
	return pos, nil
}

// findWin prefers a win by fours.
func findWin(ctx context.Context, pos core.Position) *proof.Proof {
	if win := solve(ctx, pos, proof.VCF, followNodes); win != nil {
		return win
	}
	return solve(ctx, pos, proof.VCT, followNodes)
}

// solve returns a proof that the checker has accepted, or nil.
func solve(ctx context.Context, pos core.Position, kind proof.Kind, nodes int64) *proof.Proof {
	return proof.Solve(ctx, strict(pos), kind, proof.Limits{Nodes: nodes}).Proof
}

func strict(pos core.Position) core.Position {
	pos.Rules.FoulsLose = false
	return pos
}
