package engine

import (
	"fmt"
	"strconv"
)

// Rating is another program's own figure for its move, from the mover's side.
// It cannot be compared with a Score. The zero value is none.
type Rating struct {
	Kind RatingKind
	// Value is the points, the per cent, or the moves to a forced end as the program counts them (0 if it does not say).
	Value float64
}

// RatingKind is what a Rating's value means.
type RatingKind uint8

// The kinds of rating.
const (
	Unrated RatingKind = iota
	RatedPoints
	RatedPercent
	RatedWin
	RatedLoss
	RatedDraw
)

// String writes "+M13", "-M8", "+282", "55%" or "=". Points bear a sign, so that none reads as a chance.
func (r Rating) String() string {
	number := strconv.FormatFloat(r.Value, 'f', -1, 64)
	if r.Value == 0 {
		number = ""
	}
	switch {
	case r.Kind == RatedWin:
		return "+M" + number
	case r.Kind == RatedLoss:
		return "-M" + number
	case r.Kind == RatedDraw:
		return "="
	case r.Kind == RatedPercent:
		return fmt.Sprintf("%.0f%%", r.Value)
	case r.Kind == RatedPoints && r.Value == 0:
		return "±0"
	case r.Kind == RatedPoints && r.Value > 0:
		return "+" + number
	default:
		return number
	}
}
