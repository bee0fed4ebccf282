package gamelist

import (
	"slices"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/profile"
	"gomoku/replay/library"
	"gomoku/replay/rating"
)

// viewer is the profile that looks at the library. It may be read off the UI thread.
type viewer struct {
	id    game.ProfileID
	names map[game.ProfileID]string // of the others
}

func viewerIn(family *profile.Family, w i18n.Words) viewer {
	v := viewer{family.Current().ID, map[game.ProfileID]string{}}
	for _, p := range family.All() {
		if p.ID != v.id {
			v.names[p.ID] = p.Label(w)
		}
	}
	return v
}

// color is the one that the viewer played, or Empty.
func (v viewer) color(e *library.Entry) core.Color {
	color, _, _ := e.SideOf(v.id)
	return color
}

// nameOf returns the name of another profile that played a colour, or "".
func (v viewer) nameOf(e *library.Entry, color core.Color) string {
	if color == core.White {
		return v.names[e.Sides[1].Profile]
	}
	return v.names[e.Sides[0].Profile]
}

// seesOthers reports whether some games are not the viewer's.
func (v viewer) seesOthers(entries []library.Entry) bool {
	for i := range entries {
		if !entries[i].BelongsTo(v.id) {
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
