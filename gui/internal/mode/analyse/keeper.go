package analyse

import (
	"gomoku/ai/engine"
	"gomoku/core"
	"gomoku/gui/internal/analysis"
	"gomoku/gui/internal/document"
)

// Finding is the best moves that an engine has found in a position.
type Finding struct {
	Position core.Position
	// Engine is an added engine's name, whose moves have a Rating, or "" for the built-in one, whose moves have a Score.
	Engine string
	Moves  []engine.Result // the best first, each with a Line; read-only
	Depth  int
	// Barred says that some points were left out, so the first move need not be the best, nor its loss the position's.
	Barred bool
	// Done says that the search has ended by itself.
	Done bool
}

// Keeper is a lasting mode that stores findings. Its methods run on the UI thread, and must not wait.
type Keeper interface {
	document.Mode
	// Keep hears of each depth, which can be many times a second.
	Keep(Finding)
	// Kept returns what an engine found in a position before, turned to fit it. It is asked after every event
	// while analysis is on, so it may answer once it has read the disk.
	Kept(position core.Position, engine string) (Finding, bool)
}

// hear takes a report of the live search.
func (m *mode) hear(report analysis.Report) {
	m.live = report
	keeper, found := document.Find[Keeper](m.doc)
	if found && m.query.Topic == analysis.BestMoves && len(report.Moves) > 0 && report.Err == nil {
		keeper.Keep(Finding{
			Position: m.query.Position, Engine: m.engineName(), Moves: report.Moves, Depth: report.Depth, Barred: len(m.query.Barred) > 0, Done: report.Done,
		})
	}
}

// chooseShown prefers a kept finding to the live one while it is deeper, and has as many moves.
func (m *mode) chooseShown() {
	m.shown, m.recalled = m.live, false
	keeper, found := document.Find[Keeper](m.doc)
	if !found || !m.open || m.query.Topic != analysis.BestMoves || len(m.query.Barred) > 0 || m.live.Err != nil {
		return
	}
	if kept, has := keeper.Kept(m.query.Position, m.engineName()); has && kept.Depth > m.live.Depth && len(kept.Moves) >= max(len(m.live.Moves), 1) {
		m.shown.Moves, m.shown.Depth, m.recalled = kept.Moves[:min(len(kept.Moves), m.query.Lines)], kept.Depth, true
	}
}
