// Package survey answers the questions about a position that take a look at many moves:
// which of them stop a threat, which keep the game level, and which fifth moves to offer.
package survey

import (
	"context"
	"slices"

	"gomoku/ai/proof"
	"gomoku/core"
)

const (
	// The solver gets firstNodes for each move, and then four times as many in each round for those that are left.
	firstNodes, lastNodes = 2_000, 2_048_000
	threatNodes           = 500_000
)

// Defences sorts the legal moves by what they do against a threat.
type Defences struct {
	// Threat is how the opponent would win if it were their turn. Without one, no move is sorted.
	Threat []core.Point
	// Unsure says that the search for a threat ran into its limit.
	Unsure bool
	// Holding leave the opponent no win by threes and fours. Losing leave one that the checker has accepted.
	Holding, Losing, Undecided []core.Point
}

// FindDefences tries each legal move but the barred against the opponent's win by threes and fours.
// Progress hears of each move that is decided, and may keep what it gets.
func FindDefences(ctx context.Context, pos core.Position, barred []core.Point, progress func(Defences)) Defences {
	passed := pos
	passed.ToMove, passed.Passed = pos.ToMove.Other(), false
	threat := findWin(ctx, &passed, threatNodes)
	if threat.Verdict != proof.Proven {
		return Defences{Unsure: threat.Verdict == proof.Unknown}
	}
	found := Defences{Threat: threat.Line, Undecided: legalMoves(&pos, barred)}
	progress(found)
	for nodes := int64(firstNodes); nodes <= lastNodes; nodes *= 4 {
		for _, p := range found.Undecided {
			if ctx.Err() != nil {
				return found
			}
			after := pos
			_ = after.Play(p) // it is legal
			verdict := proof.Refuted
			switch {
			case after.Result.Over():
			case nodes == firstNodes && proof.Check(after, threat.Proof) == nil: // most moves change nothing
				verdict = proof.Proven
			default:
				verdict = findWin(ctx, &after, nodes).Verdict
			}
			if verdict != proof.Unknown {
				found.decide(p, verdict)
				progress(found)
			}
		}
	}
	return found
}

// decide leaves the slices that were handed out as they are.
func (d *Defences) decide(p core.Point, opponentsWin proof.Verdict) {
	d.Undecided = slices.DeleteFunc(slices.Clone(d.Undecided), func(q core.Point) bool { return q == p })
	if opponentsWin == proof.Proven {
		d.Losing = append(d.Losing, p)
	} else {
		d.Holding = append(d.Holding, p)
	}
}

// findWin prefers a win by fours, which is quicker to find and to check.
func findWin(ctx context.Context, pos *core.Position, nodes int64) proof.Result {
	limits := proof.Limits{Nodes: nodes}
	if result := proof.Solve(ctx, *pos, proof.VCF, limits); result.Verdict == proof.Proven {
		return result
	}
	return proof.Solve(ctx, *pos, proof.VCT, limits)
}

// legalMoves leaves out fouls, even where the rules let one be played.
func legalMoves(pos *core.Position, barred []core.Point) (moves []core.Point) {
	for p := range pos.Board.Points() {
		if pos.Check(p) == nil && !pos.IsForbidden(p, pos.ToMove) && !slices.Contains(barred, p) {
			moves = append(moves, p)
		}
	}
	return moves
}
