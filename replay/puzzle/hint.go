package puzzle

import (
	"slices"

	"gomoku/core"
)

// Idea is the kind of move to look for.
type Idea uint8

// The ideas. Zero is none, for an attempt that is finished.
const (
	PlayFive Idea = iota + 1
	PlayFour
	PlayThree
	// PrepareFours is a move that makes no three or four, but threatens a win by fours.
	PrepareFours
	BlockFour
	BlockThree
	// BreakFours is a move that spoils the win by fours that the opponent has ready.
	BreakFours
)

// Hint helps with the next move.
type Hint struct {
	Idea Idea
	// Stones are those to look at: the ones that the move joins, or the threat to block. There may be none.
	Stones []core.Point
	// Move is nil in the first hint for a position.
	Move *core.Point
}

// Hint first tells what to look for. Asked again in the same position it gives the move too,
// which fails the attempt. It does not search.
func (a Attempt) Hint() (Attempt, Hint) {
	if a.Finished() {
		return a, Hint{}
	}
	move := a.solution[0]
	hint := describe(a.position, move, a.goal())
	if a.hintedHere {
		hint.Move = &move
		a.settle(Failed)
	}
	a.hinted, a.hintedHere = true, true
	return a, hint
}

func describe(pos core.Position, move core.Point, goal Goal) Hint {
	if next := after(pos, move); next.Result.Ending == core.ByLine {
		stones := next.WinningRuns(move)[0].Points()
		return hintAt(PlayFive, []core.Threat{{Stones: stones}}, move)
	}
	against := pos.Threats(pos.ToMove.Other())
	fours, threes := made(pos, move, core.Four), made(pos, move, core.OpenThree)
	switch {
	case facesFour(pos):
		return hintAt(BlockFour, against[:1], move)
	case len(fours) > 0:
		return hintAt(PlayFour, fours, move)
	case goal == Defend && facesThree(pos):
		return hintAt(BlockThree, against[:1], move)
	case goal == Defend:
		return Hint{Idea: BreakFours}
	case len(threes) > 0:
		return hintAt(PlayThree, threes, move)
	default:
		return Hint{Idea: PrepareFours}
	}
}

// hintAt points to the threats' stones without giving the move away.
func hintAt(idea Idea, threats []core.Threat, move core.Point) Hint {
	hint := Hint{Idea: idea}
	for _, threat := range threats {
		for _, stone := range threat.Stones {
			if stone != move && !slices.Contains(hint.Stones, stone) {
				hint.Stones = append(hint.Stones, stone)
			}
		}
	}
	return hint
}
