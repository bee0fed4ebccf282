package app

import (
	"slices"

	"gomoku/gui/internal/document"
	"gomoku/gui/internal/profile"
)

// everyones lists the documents of all profiles, the current one's first.
func (t *Tabs) everyones() []*document.Document { return slices.Concat(t.open, t.away) }

// Holds reports whether a file of the library is open in a tab of any profile.
func (t *Tabs) Holds(path string) bool {
	return slices.ContainsFunc(t.everyones(), func(d *document.Document) bool { return d.Autosave.Path() == path })
}

func (t *Tabs) isCurrents(d *document.Document) bool {
	return d.Timeline.Snapshot.Record.BelongsTo(t.app.Profiles.Current().ID)
}

// changeHands follows a switch of profile. A game between the two stays in sight.
func (t *Tabs) changeHands() {
	all := t.everyones()
	t.open, t.away = nil, nil
	for _, d := range all {
		if t.isCurrents(d) {
			t.open = append(t.open, d)
		} else {
			t.away = append(t.away, d)
		}
	}
	switch last := t.lastFront[t.app.Profiles.Current().ID]; {
	case slices.Contains(t.open, t.front):
	case slices.Contains(t.open, last):
		t.Show(last)
	case len(t.open) > 0:
		t.Show(t.open[len(t.open)-1])
	default:
		t.app.Games.newTab()
	}
}

// closeOrphans closes the tabs that no present profile could come back to.
func (t *Tabs) closeOrphans() {
	for _, d := range slices.Clone(t.away) {
		has := func(p *profile.Profile) bool { return d.Timeline.Snapshot.Record.BelongsTo(p.ID) }
		if !slices.ContainsFunc(t.app.Profiles.Present(), has) {
			t.away = slices.DeleteFunc(t.away, func(each *document.Document) bool { return each == d })
			t.retire(d)
		}
	}
}

// remembered leaves out the other profiles' new games, which would come back as the current one's.
func (t *Tabs) remembered() []*document.Document {
	return slices.DeleteFunc(t.everyones(), func(d *document.Document) bool {
		return d.Autosave.Path() == "" && !d.Opened() && !slices.Contains(t.open, d)
	})
}
