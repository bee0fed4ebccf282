package engine

import (
	"fmt"
	"math"
)

// Score is a position's worth to the side to move: the higher the better,
// with 0 for level. Forced results lie beyond every estimate.
type Score int32

const (
	// MaxEstimate bounds the scores that are not forced results.
	MaxEstimate Score = 20000
	won         Score = 30000
)

// WinIn is the score of a forced win within that many moves, counting those
// of both sides. WinIn(1) wins at once.
func WinIn(moves int) Score { return won - Score(moves) }

// LossIn is the score of a forced loss within that many moves.
func LossIn(moves int) Score { return -WinIn(moves) }

// IsWin reports whether s is a forced win.
func (s Score) IsWin() bool { return s > MaxEstimate }

// IsLoss reports whether s is a forced loss.
func (s Score) IsLoss() bool { return s < -MaxEstimate }

// Distance returns the moves to the end of a forced result; ok is false for an estimate.
func (s Score) Distance() (moves int, ok bool) {
	if !s.IsWin() && !s.IsLoss() {
		return 0, false
	}
	return int(won - max(s, -s)), true
}

// chanceScale is the score that multiplies the odds of winning by e, as `gomoku-lab chances` fits it.
const chanceScale = 470

// Chance returns the side to move's chance of winning, with a draw as half a
// win. It is 0 or 1 for a forced result only.
func (s Score) Chance() float64 {
	const doubt = 0.001
	switch {
	case s.IsWin():
		return 1
	case s.IsLoss():
		return 0
	default:
		return min(max(1/(1+math.Exp(-float64(s)/chanceScale)), doubt), 1-doubt)
	}
}

// String writes an estimate as a number and a forced result as "+M7" or "-M8".
func (s Score) String() string {
	moves, _ := s.Distance()
	switch {
	case s.IsWin():
		return fmt.Sprintf("+M%d", moves)
	case s.IsLoss():
		return fmt.Sprintf("-M%d", moves)
	default:
		return fmt.Sprint(int32(s))
	}
}
