package analyse

import (
	"gomoku/core"
	"gomoku/gui/internal/analysis"
	"gomoku/gui/internal/document"
	"gomoku/replay/kept"
)

// Keeper is a lasting mode that stores searches. Its methods run on the UI thread, and must not wait.
type Keeper interface {
	document.Mode
	// Keep hears of each depth, which can be many times a second.
	Keep(kept.Search)
	// Kept returns what an engine found in a position before, turned to fit it. It is asked after every event
	// while analysis is on, so it may answer once it has read the disk.
	Kept(position core.Position, engine string) (kept.Search, bool)
}

func (m *mode) liveSearch() kept.Search {
	return kept.Search{Position: m.query.Position, Engine: m.engineName(), Moves: m.live.Moves, Depth: m.live.Depth, Barred: len(m.query.Barred) > 0}
}

// hear takes a report of the live search.
func (m *mode) hear(report analysis.Report) {
	m.live = report
	keeper, found := document.Find[Keeper](m.doc)
	if found && m.query.Topic == analysis.BestMoves && len(report.Moves) > 0 && report.Err == nil {
		keeper.Keep(m.liveSearch())
	}
}

// chooseShown prefers a kept search with as many moves, until the live one outdoes it.
func (m *mode) chooseShown() {
	m.shown, m.recalled = m.live, false
	keeper, found := document.Find[Keeper](m.doc)
	if !found || !m.open || m.query.Topic != analysis.BestMoves || len(m.query.Barred) > 0 || m.live.Err != nil {
		return
	}
	earlier, has := keeper.Kept(m.query.Position, m.engineName())
	earlier.Moves = earlier.Moves[:min(len(earlier.Moves), m.query.Lines)]
	if live := m.liveSearch(); has && !live.Outdoes(&earlier) && len(earlier.Moves) >= len(live.Moves) {
		m.shown.Moves, m.shown.Depth, m.recalled = earlier.Moves, earlier.Depth, true
	}
}
