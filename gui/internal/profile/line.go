package profile

import (
	"strconv"

	"gomoku/gui/internal/i18n"
	"gomoku/replay/library"
	"gomoku/replay/rating"
)

// ResultLine says what a finished game did to the ratings, or why it did nothing. It is empty if there is nothing to tell.
func (f *Family) ResultLine(e *library.Entry, w i18n.Words) string {
	step, counted := f.current.History.Find(e.Started)
	switch {
	case f.current.HideRatings || !counted || !rating.Concerns(e) || e.Study:
		return ""
	case step.Why != rating.Rated:
		return w.Unrated(step.Why)
	case !step.IsEndOf(e):
		return w.T("Only the first ending of a game is rated.")
	case step.Deviation == 0 && step.First:
		return w.T("Your first rating: {rating}", Change(step))
	case step.Deviation == 0:
		return w.T("Your rating: {rating}", Change(step))
	}
	var changes []string
	for _, side := range e.Sides {
		if p := f.Find(side.Profile); p != nil && !p.HideRatings {
			if step, counted := p.History.Find(e.Started); counted {
				changes = append(changes, p.Label(w)+" "+Change(step))
			}
		}
	}
	return w.T("Ratings: {ratings}", i18n.Join(changes...))
}

// Change writes the rating after a game with its change, as "1180 (+24)". A first rating has none.
func Change(step rating.Step) string {
	after := rating.Figure(step.After)
	if step.First {
		return strconv.Itoa(after)
	}
	return strconv.Itoa(after) + " (" + i18n.Signed(after-rating.Figure(step.Before)) + ")"
}
