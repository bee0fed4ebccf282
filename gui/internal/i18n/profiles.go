package i18n

import (
	"strconv"

	"gomoku/replay/rating"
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
