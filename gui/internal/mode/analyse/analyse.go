// Package analyse keeps an engine thinking about the position on screen, and lays its best moves over the board.
package analyse

import (
	"slices"

	"gomoku/ai/engine"
	"gomoku/core"
	"gomoku/core/session"
	"gomoku/gui/internal/analysis"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/view"
)

type mode struct {
	doc   *document.Document
	on    bool
	added string // the added engine that is chosen, or "" for the built-in one

	analyst *analysis.Analyst
	using   *engineChoice  // nil while the analyst has no engine
	subject *core.Position // what the report is about
	report  analysis.Report
	pointer view.Pointed
}

// engineChoice is all that calls for another engine when it changes.
type engineChoice struct {
	path    string // empty for the built-in engine
	threads int
}

// Open makes the mode. A study takes over the analysis of the game that it was made from.
func Open(d *document.Document) document.Mode {
	m := &mode{doc: d, analyst: analysis.New(d.Tasks)}
	if d.Parent != nil {
		before, _ := document.Find[*mode](d.Parent)
		m.on, m.added, before.on = before.on, before.added, false
	}
	return m
}

func (m *mode) Handle(event view.Event) bool {
	d, t := m.doc, m.doc.Timeline
	switch event := event.(type) {
	case view.Pointed:
		m.pointer = event
	case view.Picked:
		if d.Page != view.AnalysisPage || event.Row >= len(m.report.Moves) {
			return false
		}
		d.Handle(view.Chose{Point: m.report.Moves[event.Row].Move})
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
		if m.on = false; m.doc.Page == view.AnalysisPage {
			m.doc.Page = view.MovesPage
		}
	}
}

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
	if wanted := (engineChoice{d.Prefs.EnginePath(m.added), d.Prefs.Threads}); m.using == nil || *m.using != wanted {
		m.analyst.Use(d.Engines.ForAnalysis(wanted.path, wanted.threads))
		m.using, m.subject = &wanted, nil
	}
	position, open := d.Timeline.Analysable()
	if m.subject != nil && *m.subject == position {
		return
	}
	m.analyst.Stop()
	if m.subject, m.report = &position, (analysis.Report{Done: !open}); open {
		m.analyst.Start(position, d.Timeline.Stones(), func(report analysis.Report) { m.report = report })
	}
}

func (m *mode) Close() {
	if m.using != nil {
		m.analyst.Use(nil)
		m.using, m.subject, m.report = nil, nil, analysis.Report{}
	}
}

func (m *mode) Commands(list *command.List) {
	say, prefs := m.doc.Say, m.doc.Prefs
	list.Add(command.StudyAnalysis,
		command.Command{ID: command.Analyse, Label: say.T("Analysis"), Key: command.ControlShift("A"), Judges: true, Checked: m.on, Run: func() { m.turn(!m.on) }},
		command.Command{ID: command.NextLine, Label: say.T("Show the next line"), Key: command.Plain("F9"), Disabled: !m.on, Run: m.previewNext})
	with := func(label, name string) {
		list.AddSubmenu(command.StudyAnalysis, say.T("Analyse with"), command.Command{
			ID: command.ID("analyse with " + name), Label: label, Judges: true, Checked: prefs.EnginePath(name) == prefs.EnginePath(m.added),
			Run: func() {
				m.added = name
				m.turn(true)
			},
		})
	}
	with(say.T("Built-in engine"), "")
	for _, added := range prefs.Engines {
		with(i18n.Shorten(added.Name), added.Name)
	}
}

func (m *mode) turn(on bool) {
	m.doc.Leave(m.doc.Top())
	m.on, m.doc.Page = on, view.AnalysisPage
}

// previewed returns the index of the move whose line is on the board, or -1.
func (m *mode) previewed() int {
	if row := m.pointer.Row; row > 0 && row <= len(m.report.Moves) {
		return row - 1
	}
	for _, p := range []*core.Point{m.doc.Entry.Target(&m.doc.Timeline.State.Board), m.pointer.Point} {
		if i := slices.IndexFunc(m.report.Moves, func(move engine.Result) bool { return p != nil && move.Move == *p }); i >= 0 {
			return i
		}
	}
	return -1
}

// previewNext puts the cursor on each suggested move in turn, which shows its line, and then on none.
func (m *mode) previewNext() {
	next := m.previewed() + 1
	m.pointer, m.doc.Entry = view.Pointed{}, document.Entry{}
	if next < len(m.report.Moves) {
		m.doc.Entry.Cursor = new(m.report.Moves[next].Move)
	}
}
