// Package explore shows what the chosen game database holds of the position on screen, or of a local shape.
package explore

import (
	"gomoku/core"
	"gomoku/core/session"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/explorer"
	"gomoku/gui/internal/view"
)

// Page is the explorer's.
const Page view.WorkbenchID = "explorer"

const movesTable, gamesTable = "explorer moves", "explorer games"

type mode struct {
	document.Passive
	doc     *document.Document
	looking bool
	// onBoard and inTable are the points that the pointer is at, if any.
	onBoard, inTable *core.Point
}

// Open makes the mode.
func Open(d *document.Document) document.Mode { return &mode{doc: d} }

// Found returns what the explorer shows in a document, or nil.
func Found(d *document.Document) *explorer.Answer {
	if answer, current := d.Explorer.Answer(); current && answer.Err == nil && inSight(d) {
		return answer
	}
	return nil
}

func inSight(d *document.Document) bool {
	return d.AtWorkbench(Page) && !d.HelpBarred() && !d.Exercising() && !d.GameHidden()
}

func (m *mode) Settle() {
	d, before := m.doc, m.looking
	if m.looking = inSight(d); !m.looking {
		return
	}
	if !before {
		d.Explorer.Refresh()
	}
	if !m.blank() && d.Underway() {
		d.CountAnalysis(d.Timeline.Snapshot)
	}
	d.Explorer.Look(d.Timeline.State.Position)
}

// blank reports whether the document is a game that has not begun. Exploring from there is done in a study, and helps no game.
func (m *mode) blank() bool {
	return !m.doc.Timeline.Studying() && m.doc.Timeline.Snapshot.State.Moves == 0 && !m.doc.Timeline.Snapshot.Linked()
}

func (m *mode) Follow(s, previous *session.Snapshot) {
	if s.Cause == session.Started && m.doc.Workbench == Page { // a new game must not get help that was asked for in the last
		m.doc.CloseWorkbench()
	}
	if s.Cause == session.Acted && m.looking {
		m.doc.CountAnalysis(previous)
	}
}

func (m *mode) Handle(event view.Event) bool {
	switch event := event.(type) {
	case view.Pointed:
		m.onBoard = event.Point
	case view.RowPointed:
		if m.inTable = nil; event.Table == movesTable {
			if action, found := m.nextMove(event.Row); found && action.PutsStone() {
				m.inTable = &action.Point
			}
		}
	case view.RowPicked:
		m.pick(event)
		return event.Table == movesTable || event.Table == gamesTable
	case view.Acted:
		if t := m.doc.Timeline; m.looking && !t.Studying() && (m.blank() || t.Browsing() && !t.State.Result.Over()) {
			m.study(event.Action)
			return true
		}
	}
	return false
}

func (m *mode) nextMove(row int) (core.Action, bool) {
	if found := Found(m.doc); found != nil && row >= 0 && row < len(found.Next) {
		return found.Next[row].Action(), true
	}
	return core.Action{}, false
}

func (m *mode) pick(picked view.RowPicked) {
	d := m.doc
	if found := Found(d); picked.Table == gamesTable && found != nil && picked.Row >= 0 && picked.Row < len(found.Listed) {
		d.Host.OpenFound(found, picked.Row)
	}
	action, found := m.nextMove(picked.Row)
	if picked.Table != movesTable || !found {
		return
	}
	if m.inTable = nil; action.PutsStone() {
		action = d.Timeline.State.Opening.ActionAt(action.Point)
	}
	for _, branch := range d.Timeline.BranchesOf(d.Timeline.Node()) {
		if branch.Action == action && d.Timeline.Browsing() {
			d.Visit(branch.Node)
			return
		}
	}
	m.study(action)
}

// study plays a move on the study board, so that a row never moves in a game.
func (m *mode) study(action core.Action) {
	d := m.doc
	if err := d.Timeline.State.Allows(action); err != nil {
		d.RefuseFor(err)
	} else {
		d.Study().Handle(view.Acted{Action: action})
	}
}
