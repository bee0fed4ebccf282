// Package solver is the page on which a position is solved at length: it lists every first move that wins by threats, and hands their proofs on.
package solver

import (
	"gomoku/ai/proof"
	"gomoku/core"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/task"
	"gomoku/gui/internal/view"
)

const (
	page view.WorkbenchID = "solver"

	table = "solver moves"

	solve   command.ID = "solve"
	back    command.ID = "back to the solver's position"
	forget  command.ID = "forget the solver's work"
	export  command.ID = "export the chosen proof"
	toStudy command.ID = "add the proof to the study"
)

// desk holds the one job of all tabs, since a search takes every core and much memory.
type desk struct{ job *job }

// Mode is the solver in one tab.
type Mode struct {
	document.Passive
	*desk
	doc *document.Document
	// pointed is the row under the pointer. pinned says that the board shows the chosen move's line.
	pointed int
	pinned  bool
	writing *task.Slot
}

// Opener returns what makes the mode in each tab of one app.
func Opener() document.Opener {
	shared := &desk{}
	return func(d *document.Document) document.Mode {
		return &Mode{desk: shared, doc: d, pointed: view.NoRow, writing: d.Tasks.Slot()}
	}
}

// here reports whether the job is of the position on screen.
func (m *Mode) here() bool {
	if m.job == nil {
		return false
	}
	position, _ := m.doc.Timeline.Analysable()
	return position == m.job.position
}

// inSight reports whether the page shows the job's moves.
func (m *Mode) inSight() bool { return m.doc.AtWorkbench(page) && !m.doc.Exercising() && m.here() }

// Commands implements document.Mode.
func (m *Mode) Commands(list *command.List) {
	d, say := m.doc, m.doc.Say
	list.AddSubmenu(command.StudyWins, say.T("Forced wins"), command.Command{
		ID: command.Solver, Label: say.T("Find every winning move"), Key: command.ControlShift("Y"), Judges: true, Disabled: d.Exercising(),
		Run: m.open,
	})
	if !d.AtWorkbench(page) || d.Exercising() {
		return
	}
	here, main := m.here(), command.Command{ID: solve, Label: say.T("Solve"), Judges: true, Single: true, Run: m.solve}
	switch {
	case here && m.job.run != nil:
		main.Label, main.Run = say.T("Stop"), m.job.run.cancel
	case here:
		main.Label, main.Disabled = say.T("Continue"), m.job.finished()
	}
	noWin := !here || m.job.choice().Verdict != proof.Proven
	list.Add(command.NoMenu, main,
		command.Command{ID: toStudy, Label: say.T("To study"), Disabled: noWin || m.writing.Running(), Single: true, Run: m.addToStudy},
		command.Command{ID: export, Label: say.T("Export…"), Disabled: noWin, Run: func() { d.Host.Perform(command.ExportProof) }})
	if m.job != nil {
		list.Add(command.NoMenu,
			command.Command{ID: back, Label: say.T("Show it"), Disabled: m.job.places[d] == "", Run: m.goBack},
			command.Command{ID: forget, Label: say.T("Forget it"), Run: m.forget})
	}
	m.addLimits(list)
}

// open starts the search too, unless that would cost another position's.
func (m *Mode) open() {
	if m.doc.OpenWorkbench(page); !m.here() && (m.job == nil || m.job.finished()) {
		m.solve()
	}
}

func (m *Mode) solve() {
	d := m.doc
	position, open := d.Timeline.Analysable()
	if !open {
		d.RefuseFor(core.ErrGameOver)
		return
	}
	if !m.here() {
		m.forget()
		m.job = newJob(position, d.Timeline.Stones(), d.Kept)
	}
	d.Leave(d.Top())
	m.job.start(d)
}

func (m *Mode) forget() {
	if m.job != nil {
		m.job.end(proof.Cancelled)
		m.job, m.pinned = nil, false
		freeMemory(m.doc)
	}
}

func (m *Mode) goBack() {
	d := m.doc
	if node, found := d.Timeline.Bookmarked(m.job.places[d]); found {
		d.Visit(node)
	}
	if !m.here() {
		m.job.places[d] = ""
		d.Refuse(d.Say.T("That position is no longer in this tab"))
	}
}

// Handle implements document.Mode.
func (m *Mode) Handle(event view.Event) bool {
	if !m.inSight() {
		return false
	}
	switch event := event.(type) {
	case view.RowPointed:
		if event.Table == table {
			m.pointed = event.Row
			return true
		}
	case view.RowPicked:
		if moves := m.job.listed(); event.Table == table && event.Row >= 0 && event.Row < len(moves) {
			move := moves[event.Row]
			again := m.pinned && m.job.choice().Move == move.Move
			m.pinned, m.job.chosen = !again && move.Verdict == proof.Proven, &move.Move
			return true
		}
	case view.Dismissed:
		taken := m.pinned
		m.pinned = false
		return taken
	}
	return false
}

// Settle implements document.Mode.
func (m *Mode) Settle() {
	d := m.doc
	switch {
	case m.job == nil:
	case d.HelpBarred():
		if d.InFront() {
			m.job.end(proof.Cancelled)
		}
	case d.InFront() && m.inSight():
		m.job.places[d] = d.Timeline.Bookmark()
		d.CountAnalysis(d.Timeline.Snapshot)
	default:
		m.pointed, m.pinned = view.NoRow, false
	}
}

// Close ends a run that this tab has started, and the job with the last tab that has shown it.
func (m *Mode) Close() {
	j := m.job
	if j == nil {
		return
	}
	if j.run != nil && j.run.doc == m.doc {
		j.end(proof.Cancelled)
	}
	if delete(j.places, m.doc); len(j.places) == 0 {
		m.forget()
	}
}
