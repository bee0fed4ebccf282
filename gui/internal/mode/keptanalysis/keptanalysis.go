// Package keptanalysis shows what is kept of the position on screen, and keeps what analysis finds there.
package keptanalysis

import (
	"cmp"
	"context"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/task"
	"gomoku/gui/internal/view"
	"gomoku/replay/kept"
)

// Page lists what is kept of each move.
const Page view.WorkbenchID = "kept analysis"

type mode struct {
	document.Passive
	doc              *document.Document
	looking, proving *task.Slot

	subject  *subject // nil while nothing may show
	known    kept.Known
	searches []kept.Search
	foreseen []core.Point // the moves that have been given to the solver
	nodes    nodeWinners
	pointed  *core.Point // by a row of the page
}

// subject is all that calls for another look at the store when it changes.
type subject struct {
	position  core.Position
	end       game.NodeID // of the line on screen
	revision  int
	workbench bool
}

// Open makes the mode.
func Open(d *document.Document) document.Mode {
	return &mode{doc: d, looking: d.Tasks.Slot(), proving: d.Tasks.Slot()}
}

func (m *mode) analysing() bool {
	analysis, found := document.Find[interface {
		document.Mode
		Analysing() bool
	}](m.doc)
	return found && analysis.Analysing()
}

// allowed keeps the results from anyone who is meant to find them unaided.
func (m *mode) allowed() bool {
	d := m.doc
	if d.HelpBarred() || d.Exercising() || d.GameHidden() || d.Timeline.Unjudged() {
		return false
	}
	return m.analysing() || !d.Underway() && !d.HideFuture && d.Page != view.ReviewPage
}

func (m *mode) Settle() {
	if !m.allowed() {
		m.Close()
		return
	}
	d := m.doc
	position, _ := d.Timeline.Analysable()
	now := subject{position, d.Timeline.End(), d.Kept.Revision(), d.Page == view.WorkbenchPage}
	if m.subject != nil && *m.subject == now {
		return
	}
	if m.subject != nil && m.subject.position != position {
		m.known, m.searches, m.foreseen, m.pointed = kept.Known{}, nil, nil, nil
	}
	m.subject = &now
	m.look(now)
}

// look shows what is kept at once, and again when it has been carried along the line.
func (m *mode) look(at subject) {
	t := m.doc.Timeline
	record, steps, visited := t.Snapshot.Record, t.Steps, t.At
	m.doc.Kept.Read(m.looking, func(ctx context.Context, store *kept.Store, show func(func())) error {
		searches, searchErr := store.Searches(at.position)
		first, err := store.Look(at.position)
		if show(func() { m.known, m.searches = first, searches }); kept.Failed(err) {
			return err
		}
		carryErr := store.Carry(ctx, positions(record, steps), visited)
		known, lookErr := store.Look(at.position)
		if show(func() { m.known = known }); at.workbench {
			var winners *kept.Winners
			winners, err = store.Winners(ctx)
			show(func() { m.nodes.use(winners) })
		}
		return cmp.Or(carryErr, lookErr, searchErr, err)
	})
}

// positions starts with the one before the first step.
func positions(record *game.Record, steps []game.Step) []core.Position {
	state, _ := record.StateAt(game.Root) // the timeline holds only what the rules allow
	line := append(make([]core.Position, 0, len(steps)+1), state.Position)
	for _, step := range steps {
		if note := record.Note(step.Node); len(note.Setup) > 0 || note.ToMove != core.Empty || state.Apply(step.Action) != nil {
			if state.Illegal > 0 {
				break // nothing is carried over an impossible move
			}
			state, _ = record.StateAt(step.Node)
		}
		line = append(line, state.Position)
	}
	return line
}

func (m *mode) Close() {
	m.looking.Stop()
	m.proving.Stop()
	*m = mode{doc: m.doc, looking: m.looking, proving: m.proving}
}

func (m *mode) Commands(list *command.List) {
	d, say := m.doc, m.doc.Say
	list.AddSubmenu(command.StudyKept, say.T("Kept analysis"),
		command.Command{Label: say.T("What is kept of this position"), Judges: true, Run: func() { d.OpenWorkbench(Page) }},
		command.Command{Label: say.T("Mark results on the board"), Checked: !d.Prefs.HideResults, Run: func() {
			d.Prefs.Change(func(s *settings.Settings) { s.HideResults = !s.HideResults })
		}})
}
