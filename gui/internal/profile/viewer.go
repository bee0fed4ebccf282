package profile

import (
	"gomoku/core/game"
	"gomoku/gui/internal/i18n"
	"gomoku/replay/library"
)

// Viewer returns the current profile as one who looks at the library. It may be read off the UI thread.
func (f *Family) Viewer(w i18n.Words) library.Viewer {
	v := library.Viewer{ID: f.Current().ID, Others: map[game.ProfileID]string{}}
	for _, p := range f.All() {
		if p.ID != v.ID {
			v.Others[p.ID] = p.Label(w)
		}
	}
	return v
}
