// Package analyse keeps an engine thinking about the position on screen, and lays its best moves over the board.
package analyse

import (
	"maps"
	"slices"

	"gomoku/ai/engine"
	"gomoku/core"
	"gomoku/core/session"
	"gomoku/gui/internal/analysis"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/view"
)

type mode struct {
	doc    *document.Document
	on     bool
	added  string // the added engine that is chosen, or "" for the built-in one
	wish   wish
	barred map[core.Position][]core.Point

	analyst *analysis.Analyst
	using   *engineChoice   // nil while the analyst has no engine
	query   *analysis.Query // what the reports are about
	open    bool            // a move can be played there
	// shown is the live report, or while recalled is true a deeper one that was kept.
	live, shown analysis.Report
	recalled    bool

	pointer view.Pointed
	stepped int // the row that previewNext last chose, since pairs can start alike
}

// engineChoice is all that calls for another engine when it changes.
type engineChoice struct {
	path    string // empty for the built-in engine
	threads int
}

// Open makes the mode. A study takes over the analysis of the game that it was made from.
func Open(d *document.Document) document.Mode {
	m := &mode{doc: d, analyst: analysis.New(d.Tasks), barred: map[core.Position][]core.Point{}}
	if d.Parent != nil {
		before, _ := document.Find[*mode](d.Parent)
		m.on, m.added, before.on = before.on, before.added, false
		m.wish = before.wish
		maps.Copy(m.barred, before.barred)
	}
	return m
}

func (m *mode) Handle(event view.Event) bool {
	d, t := m.doc, m.doc.Timeline
	switch event := event.(type) {
	case view.Pointed:
		m.pointer = event
	case view.Picked:
		if d.Page != view.AnalysisPage || event.Row >= len(m.shown.Moves) {
			return false
		}
		d.Handle(view.Chose{Point: m.shown.Moves[event.Row].Move})
	case view.AddedLine:
		if event.Row < len(m.shown.Moves) {
			m.addLine(event.Row)
		}
	case view.Acted:
		// While analysing, a study is the only sense that a move in a past position can have.
		if !m.on || t.Studying() || !t.Browsing() || t.State.Result.Over() {
			return false
		}
		if err := t.State.Allows(event.Action); err != nil {
			d.RefuseFor(err)
		} else {
			d.Study().Handle(event)
		}
	default:
		return false
	}
	return true
}

func (m *mode) Follow(s, previous *session.Snapshot) {
	if s.Cause == session.Acted && m.on {
		m.doc.CountAnalysis(previous)
	}
	if s.Cause == session.Started { // a new game must not get help that was asked for in the last
		clear(m.barred)
		if m.on, m.wish = false, bestMoves; m.doc.Page == view.AnalysisPage {
			m.doc.Page = view.MovesPage
		}
	}
}

// Analysing reports whether analysis is switched on.
func (m *mode) Analysing() bool { return m.on }

// Settle keeps the engine on the position on screen, and lets it go while analysis is off or out of sight.
func (m *mode) Settle() {
	d := m.doc
	m.on = m.on && !d.Exercising() && !d.Timeline.Unjudged() && !d.HelpBarred()
	if !m.on || d.GameHidden() {
		m.Close()
		return
	}
	if m.using == nil {
		d.CountAnalysis(d.Timeline.Snapshot)
	}
	position, open := d.Timeline.Analysable()
	query, wanted := m.queryFor(&position), engineChoice{d.Prefs.EnginePath(m.added), d.Prefs.Threads}
	if query.Topic.NeedsScores() {
		wanted.path = ""
	}
	if m.using == nil || *m.using != wanted {
		m.analyst.Use(d.Engines.ForAnalysis(wanted.path, wanted.threads))
		m.using, m.query = &wanted, nil
	}
	if m.query == nil || !m.query.Same(&query) {
		m.analyst.Stop()
		query.Played = d.Timeline.Stones()
		if m.query, m.open, m.live = new(query), open, (analysis.Report{Done: !open}); open {
			m.analyst.Start(query, m.hear)
		}
	}
	m.chooseShown()
}

func (m *mode) Close() {
	if m.using != nil {
		m.analyst.Use(nil)
		m.using, m.query, m.live, m.shown, m.recalled = nil, nil, analysis.Report{}, analysis.Report{}, false
	}
}

// engineName is that of the added engine that analyses, or would. It is "" for the built-in one.
func (m *mode) engineName() string {
	if m.doc.Prefs.EnginePath(m.added) == "" || m.using != nil && m.using.path == "" {
		return ""
	}
	return m.added
}

// previewed returns the index of the move whose line is on the board, or -1.
func (m *mode) previewed() int {
	moves, cursor := m.shown.Moves, m.doc.Entry.Target(&m.doc.Timeline.State.Board)
	switch row := m.pointer.Row; {
	case row > 0 && row <= len(moves):
		return row - 1
	case m.isBarring(): // the line would hide the points that are to be clicked
		return -1
	case cursor != nil && m.stepped < len(moves) && moves[m.stepped].Move == *cursor:
		return m.stepped
	}
	for _, p := range []*core.Point{cursor, m.pointer.Point} {
		if i := slices.IndexFunc(moves, func(move engine.Result) bool { return p != nil && move.Move == *p }); i >= 0 {
			return i
		}
	}
	return -1
}
