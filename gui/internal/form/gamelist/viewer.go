package gamelist

import (
	"slices"

	"gomoku/core"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/profile"
	"gomoku/replay/library"
	"gomoku/replay/rating"
)

// seesOthers reports whether some games are not the viewer's.
func seesOthers(v library.Viewer, entries []library.Entry) bool {
	for i := range entries {
		if !entries[i].BelongsTo(v.ID) {
			return true
		}
	}
	return false
}

// keeper returns another profile that alone may delete a game, or nil.
func keeper(family *profile.Family, e *library.Entry) *profile.Profile {
	present := family.Present()
	i := slices.IndexFunc(present, func(p *profile.Profile) bool { return e.BelongsTo(p.ID) })
	if i < 0 || e.BelongsTo(family.Current().ID) {
		return nil
	}
	return present[i]
}

// ratingFact says what a game did to a profile's rating, if anything.
func ratingFact(p *profile.Profile, e *library.Entry, w i18n.Words) string {
	step, counted := p.History.Find(e.Started)
	color, _, _ := e.SideOf(p.ID)
	if p.HideRatings || !counted || color == core.Empty || step.Why != rating.Rated || !step.IsEndOf(e) && !e.PlayedOut {
		return ""
	}
	return w.T("rating {rating}", profile.Change(step))
}
