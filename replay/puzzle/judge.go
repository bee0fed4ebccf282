package puzzle

import (
	"context"

	"gomoku/ai/proof"
	"gomoku/core"
)

// Searches are limited by nodes, not time, so that a move gets the same verdict on every machine.
const (
	// verdictNodes decides whether a move is right.
	verdictNodes = 150_000
	// explainNodes is shared by the searches for a refutation or for the next defence.
	explainNodes = 80_000
	// glanceNodes is for a search that is one of many, or by fours alone.
	glanceNodes = 20_000
)

func winByFours(ctx context.Context, pos core.Position) proof.Result {
	return proof.Solve(ctx, pos, proof.VCF, proof.Limits{Nodes: glanceNodes})
}

// findWin tries fours first, because that search finds the shortest.
func findWin(ctx context.Context, pos core.Position, nodes int64) proof.Result {
	if result := winByFours(ctx, pos); result.Verdict == proof.Proven {
		return result
	}
	return proof.Solve(ctx, pos, proof.VCT, proof.Limits{Nodes: nodes})
}

// findWinFrom is findWin for wins that start with a legal move.
func findWinFrom(ctx context.Context, pos core.Position, move core.Point, nodes int64) proof.Result {
	result, _ := proof.SolveMove(ctx, pos, move, proof.VCF, proof.Limits{Nodes: glanceNodes})
	if result.Verdict != proof.Proven {
		result, _ = proof.SolveMove(ctx, pos, move, proof.VCT, proof.Limits{Nodes: nodes})
	}
	return result
}

// findDefence returns a move that leaves the opponent no win, looking first near the
// line that is threatened. It prefers a move that is not a four, which may only put the threat off.
func findDefence(ctx context.Context, pos core.Position, threat []core.Point, nodes int64) (move core.Point, found bool) {
	for _, p := range legalMoves(&pos, threat...) {
		if nodes <= 0 || ctx.Err() != nil {
			break
		}
		next := after(pos, p)
		result := findWin(ctx, next, min(nodes, glanceNodes))
		nodes -= result.Nodes
		if result.Verdict != proof.Refuted {
			continue
		}
		if !facesFour(next) {
			return p, true
		}
		move, found = p, true
	}
	return move, found
}

// judgeAttack also returns the rest of the win, from the player's next move on.
// The known win answers its own first move with no search.
func judgeAttack(ctx context.Context, pos core.Position, move core.Point, known []core.Point, nodes int64) (Verdict, []core.Point) {
	line := known
	if move != known[0] {
		switch result := findWinFrom(ctx, pos, move, nodes); result.Verdict {
		case proof.Refuted:
			return refute(ctx, after(pos, move)), nil
		case proof.Unknown:
			return Verdict{Ruling: Undecided}, nil
		default:
			line = result.Line
		}
	}
	if len(line) < 3 {
		return Verdict{Ruling: Solved}, nil
	}
	return Verdict{Ruling: Right, Line: line[1:2:2], Slower: len(line) > len(known), Foul: forbiddenBlock(after(pos, move))}, line[2:]
}

// refute says why the attack has failed, with the opponent to move.
func refute(ctx context.Context, pos core.Position) Verdict {
	if win := findWin(ctx, pos, glanceNodes); win.Verdict == proof.Proven {
		return Verdict{Ruling: Loses, Line: win.Line}
	}
	threat := winByFours(ctx, passed(pos))
	if threat.Verdict == proof.Refuted {
		return Verdict{Ruling: NoThreat}
	}
	if len(threat.Line) == 1 && pos.Check(threat.Line[0]) == nil {
		return Verdict{Ruling: Parried, Line: threat.Line}
	}
	if defence, found := findDefence(ctx, pos, threat.Line, explainNodes); found {
		return Verdict{Ruling: Parried, Line: []core.Point{defence}}
	}
	return Verdict{Ruling: Parried}
}

// judgeDefence also returns the next defence, if the move is a four that has only put the threat off.
func judgeDefence(ctx context.Context, pos core.Position, move core.Point, nodes int64) (Verdict, []core.Point) {
	next := after(pos, move)
	switch win := findWin(ctx, next, nodes); win.Verdict {
	case proof.Proven:
		return Verdict{Ruling: Loses, Line: win.Line}, nil
	case proof.Unknown:
		return Verdict{Ruling: Undecided}, nil
	default:
	}
	block := winningPoints(&next, pos.ToMove)
	if len(block) != 1 || next.Play(block[0]) != nil {
		return Verdict{Ruling: Solved, Foul: forbiddenBlock(next)}, nil
	}
	// The searches for what follows grow with the one for the verdict.
	scale := nodes / verdictNodes
	threat := findWin(ctx, passed(next), scale*glanceNodes)
	if threat.Verdict == proof.Refuted {
		return Verdict{Ruling: Solved, Line: block}, nil
	}
	if defence, found := findDefence(ctx, next, threat.Line, scale*explainNodes); found {
		return Verdict{Ruling: Right, Line: block}, []core.Point{defence}
	}
	return Verdict{Ruling: Undecided}, nil
}
