package i18n

import (
	"strconv"

	"gomoku/replay/rating"
	"gomoku/replay/review"
)

// Signed writes a change with its sign.
func Signed(change int) string {
	switch {
	case change < 0:
		return "–" + strconv.Itoa(-change)
	case change == 0:
		return "±0"
	default:
		return "+" + strconv.Itoa(change)
	}
}

// Unrated says why a game was not rated.
func (w Words) Unrated(why rating.Why) string {
	switch why {
	case rating.Opened:
		return w.T("Not rated: it came from a file.")
	case rating.OtherEngine:
		return w.T("Not rated: an added engine played.")
	case rating.NoMatch:
		return w.T("Not rated: it was not a match.")
	case rating.OpponentChanged:
		return w.T("Not rated: the opponent changed.")
	case rating.ChosenStart:
		return w.T("Not rated: it began from a position.")
	case rating.Handicap:
		return w.T("Not rated: there was a head start.")
	case rating.SmallBoard:
		return w.T("Not rated on this board.")
	default:
		return w.T("Not rated: played with help.")
	}
}

// Habit names a kind of mistake.
func (w Words) Habit(weakness review.Weakness) string {
	return map[review.Weakness]string{
		review.LeavesFours:    w.T("Leaving a four unblocked"),
		review.LeavesThrees:   w.T("Leaving an open three unblocked"),
		review.MissesFinish:   w.T("Overlooking a win at hand"),
		review.AllowsWins:     w.T("Not seeing an attack coming"),
		review.MissesWins:     w.T("Missing a forced win"),
		review.BlocksWrongEnd: w.T("Blocking at the wrong end"),
		review.Fouls:          w.T("Overlooking forbidden points"),
		review.WeakShape:      w.T("Moves that build too little"),
		review.WeakOpening:    w.T("Poor choices under an opening rule"),
	}[weakness]
}
