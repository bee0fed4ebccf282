package puzzle

import (
	"context"
	"slices"

	"gomoku/ai/proof"
	"gomoku/core"
)

func anyMove(context.Context, core.Position, core.Point) Verdict { return Verdict{Ruling: Solved} }

// makes accepts a move that stands in a threat of the kind.
func makes(kind core.ThreatKind) task {
	return when(func(pos core.Position, move core.Point) bool { return len(made(pos, move, kind)) > 0 })
}

// winsIn accepts a move that starts a win of so many moves at most. A slower one misses the lesson's point.
func winsIn(moves int) task {
	return func(ctx context.Context, pos core.Position, move core.Point) Verdict {
		win := findWinFrom(ctx, pos, move, glanceNodes)
		if win.Verdict != proof.Proven || ownMoves(win.Line) > moves {
			return Verdict{Ruling: OffTask, Slower: win.Verdict == proof.Proven}
		}
		return Verdict{Ruling: Solved, Line: win.Line[1:]}
	}
}

// both gives the second task's verdict on a move that does the first.
func both(first, second task) task {
	return func(ctx context.Context, pos core.Position, move core.Point) Verdict {
		if verdict := first(ctx, pos, move); verdict.Ruling != Solved {
			return verdict
		}
		return second(ctx, pos, move)
	}
}

// defends accepts a move that stops the threat and allows no other proven win. A four only puts the threat off.
func defends(ctx context.Context, pos core.Position, move core.Point) Verdict {
	next := after(pos, move)
	if win := findWin(ctx, next, verdictNodes); win.Verdict == proof.Proven {
		return Verdict{Ruling: Loses, Line: win.Line}
	}
	if facesFour(next) {
		return Verdict{Ruling: OffTask}
	}
	return Verdict{Ruling: Solved}
}

// when accepts the moves that pass a test of the board.
func when(test func(pos core.Position, move core.Point) bool) task {
	return func(_ context.Context, pos core.Position, move core.Point) Verdict {
		if !test(pos, move) {
			return Verdict{Ruling: OffTask}
		}
		return Verdict{Ruling: Solved}
	}
}

// openTwos counts the lines in which a move would stand one stone short of an open three.
func openTwos(pos core.Position, move core.Point) (lines int) {
	again := passed(after(pos, move))
	for _, d := range core.Directions() {
		for n := -3; n <= 3; n++ {
			third := move.Step(d, n)
			if again.Check(third) == nil && slices.ContainsFunc(made(again, third, core.OpenThree), func(t core.Threat) bool { return slices.Contains(t.Stones, move) }) {
				lines++
				break
			}
		}
	}
	return lines
}

func makesTwos(lines int) task {
	return when(func(pos core.Position, move core.Point) bool { return openTwos(pos, move) >= lines })
}

// spoilsTwo accepts a move on a point where the opponent would make an open three.
var spoilsTwo = when(func(pos core.Position, move core.Point) bool { return len(made(passed(pos), move, core.OpenThree)) > 0 })

// isQuiet reports whether a move makes neither a four nor an open three.
func isQuiet(pos core.Position, move core.Point) bool {
	return len(made(pos, move, core.Four))+len(made(pos, move, core.OpenThree)) == 0
}

// anyLength is more moves than a win in a lesson has.
const anyLength = 100

// threatensFours accepts a quiet move after which fours would win, in so many moves at most. A four-three takes three.
func threatensFours(moves int) task {
	return func(ctx context.Context, pos core.Position, move core.Point) Verdict {
		if !isQuiet(pos, move) {
			return Verdict{Ruling: OffTask}
		}
		threat := winByFours(ctx, passed(after(pos, move)))
		if threat.Verdict != proof.Proven || ownMoves(threat.Line) > moves {
			return Verdict{Ruling: OffTask}
		}
		return Verdict{Ruling: Solved, Threat: threat.Line}
	}
}

// startsFours accepts a move that starts a win by fours, of any length.
func startsFours(ctx context.Context, pos core.Position, move core.Point) Verdict {
	win, _ := proof.SolveMove(ctx, pos, move, proof.VCF, proof.Limits{Nodes: glanceNodes})
	next := after(pos, move)
	switch blocks := winningPoints(&next, pos.ToMove); {
	case win.Verdict == proof.Proven:
		return Verdict{Ruling: Solved}
	case len(blocks) == 0:
		return Verdict{Ruling: NoFour}
	default:
		return Verdict{Ruling: OutOfFours, Line: blocks[:1]}
	}
}
