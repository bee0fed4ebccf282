package profile

import (
	"time"

	"gomoku/replay/library"
	"gomoku/replay/rating"
)

// Abandon tells the adapting opponent that the current profile has given up a game against it. No rating changes.
func (f *Family) Abandon(e *library.Entry) {
	if _, ended := f.current.History.Find(e.Started); !ended && rating.WhyOf(e).IsOwnPlay() {
		f.current.add(rating.Abandoned(e, time.Now()))
	}
}
