package keptanalysis

import (
	"context"
	"slices"

	"gomoku/ai/engine"
	"gomoku/core"
	"gomoku/gui/internal/mode/analyse"
	"gomoku/replay/kept"
)

var _ analyse.Keeper = (*mode)(nil)

func (m *mode) searchBy(engine string) int {
	return slices.IndexFunc(m.searches, func(s kept.Search) bool { return s.Engine == engine })
}

func (m *mode) Keep(search kept.Search) {
	m.doc.Kept.KeepSearch(search)
	if m.subject == nil || m.subject.position != search.Position {
		return
	}
	if i := m.searchBy(search.Engine); i >= 0 && search.Outdoes(&m.searches[i]) {
		m.searches[i] = search
	} else if i < 0 && !search.Barred {
		m.searches = append(m.searches, search)
	}
	m.prove(search)
}

func (m *mode) Kept(position core.Position, engine string) (kept.Search, bool) {
	i := m.searchBy(engine)
	if i < 0 || m.searches[i].Position != position {
		return kept.Search{}, false
	}
	return m.searches[i], true
}

// prove gives the solver the wins and losses that a search foresees, whenever there is a new one.
func (m *mode) prove(search kept.Search) {
	var due []engine.Result
	before := len(m.foreseen)
	for _, move := range search.Moves {
		proven := slices.ContainsFunc(m.known.Moves, func(known kept.Move) bool { return known.Point == move.Move && known.Verdict.Proven() })
		if proven || !kept.Foreseen(move) {
			continue
		}
		if due = append(due, move); !slices.Contains(m.foreseen, move.Move) {
			m.foreseen = append(m.foreseen, move.Move)
		}
	}
	if len(m.foreseen) == before {
		return
	}
	d := m.doc
	m.proving.Start(func(ctx context.Context) func() {
		for _, move := range due {
			if at, win := kept.Prove(ctx, search.Position, move); win != nil {
				d.Tasks.Post(func() { d.Kept.KeepProof(at, win) })
			}
		}
		return func() {}
	})
}
