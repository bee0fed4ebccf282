package review

import (
	"gomoku/core"
	"gomoku/core/game"
)

// Weakness is a kind of mistake that a learner can practise.
type Weakness uint8

// The weaknesses, from the most basic. Zero is none.
const (
	// LeavesFours: a four stayed unblocked.
	LeavesFours Weakness = iota + 1
	// LeavesThrees: an open three stayed unblocked.
	LeavesThrees
	// MissesFinish: a five, or a win by one four, was passed over.
	MissesFinish
	// AllowsWins: a four-three, a double three or a longer attack was allowed or not resisted.
	AllowsWins
	// MissesWins: such a win was passed over.
	MissesWins
	// BlocksWrongEnd: an open three was stopped on the worse point.
	BlocksWrongEnd
	// Fouls: a forbidden move was played, or a win by a forbidden point allowed.
	Fouls
	// WeakShape: ground was given by a slow, distant or needlessly forcing move.
	WeakShape
	// WeakOpening: a stone or a choice missed the aim of an opening rule.
	WeakOpening
)

var weaknessNames = [...]string{
	"", "leaves-fours", "leaves-threes", "misses-finish", "allows-wins", "misses-wins", "blocks-wrong-end", "fouls", "weak-shape", "weak-opening",
}

// String returns a name that is fit to be stored.
func (w Weakness) String() string { return weaknessNames[w] }

// WeaknessOf returns zero for a move that is no error.
func WeaknessOf(j *game.Judgement) Weakness {
	switch reason := j.Reason; {
	case !j.Class.IsError():
		return 0
	case reason == game.ReasonLeftFour:
		return LeavesFours
	case reason == game.ReasonLeftOpenThree:
		return LeavesThrees
	case reason == game.ReasonMissedWin && len(j.Win.Line) <= plainWin:
		return MissesFinish
	case reason == game.ReasonMissedWin:
		return MissesWins
	case reason == game.ReasonFoul, j.Win.Kind == game.WinForbiddenBlock:
		return Fouls
	case reason == game.ReasonLopsided, reason == game.ReasonWrongPick:
		return WeakOpening
	case j.Purpose == game.PurposeOtherBlock, j.Idea == game.IdeaWrongEnd:
		return BlocksWrongEnd
	case j.Win.Kind != 0, reason == game.ReasonWeakDefence && j.Idea != game.IdeaFarAway && j.Idea != game.IdeaEdge:
		return AllowsWins
	default:
		return WeakShape
	}
}

// Weaknesses counts a seat's errors by kind. An outdated review has none.
func Weaknesses(review *game.Review, seat core.Seat) map[Weakness]int {
	counts := map[Weakness]int{}
	for _, moment := range momentsOf(review, seat) {
		if weakness := moment.Weakness(); weakness != 0 {
			counts[weakness]++
		}
	}
	return counts
}
