// Package browse is the lowest mode of every document. It shows the record on screen, walks through its
// moves and variations, and turns a chosen point into an action for the modes above.
package browse

import (
	"errors"
	"strings"

	"golang.org/x/text/width"

	"gomoku/core"
	"gomoku/core/session"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/task"
	"gomoku/gui/internal/timeline"
	"gomoku/gui/internal/view"
)

type mode struct {
	document.Passive
	document.Fair
	doc      *document.Document
	autoplay *task.Slot
	played   int // where autoplay has left the timeline
}

// Open makes the mode.
func Open(d *document.Document) document.Mode { return &mode{doc: d, autoplay: d.Tasks.Slot()} }

func (m *mode) Handle(event view.Event) bool {
	switch d := m.doc; event := event.(type) {
	case view.Chose:
		m.choose(event)
	case view.Entered:
		return m.takeLetter(event.Text)
	case view.Stepped:
		d.Seek(d.Timeline.At + event.By)
	case view.Sought:
		d.Seek(event.At)
	case view.Visited:
		d.Visit(event.Node)
	default:
		return false
	}
	return true
}

// choose takes a point as a branch to look at, or else as the person's turn.
func (m *mode) choose(chose view.Chose) {
	d, t := m.doc, m.doc.Timeline
	for _, b := range t.BranchesOf(t.Node()) {
		if t.Browsing() && b.HasPoint() && b.Action.Point == chose.Point {
			d.Visit(b.Node)
			return
		}
	}
	action := t.State.Opening.ActionAt(chose.Point)
	refusal := t.State.Allows(action)
	if errors.Is(refusal, core.ErrForbidden) && d.HelpBarred() {
		refusal = nil // or a first click would tell, for nothing, which points are forbidden
	}
	if !t.PersonToAct() || refusal != nil || d.Confirmed(chose) {
		d.Handle(view.Acted{Action: action})
	}
}

// lettered returns the branches that the board shows. A move that was taken
// back is not among them, and nor is the next move of a plain replay.
func (m *mode) lettered() []timeline.Branch {
	t := m.doc.Timeline
	branches := t.BranchesOf(t.Node())
	if !m.doc.HideFuture && (m.doc.Opened() && t.Forked() || t.Browsing() && len(branches) > 1) {
		return branches
	}
	return nil
}

// takeLetter follows the branch whose letter was typed, if there is one.
func (m *mode) takeLetter(typed string) bool {
	for _, b := range m.lettered() {
		if b.Letter == "" || !strings.EqualFold(b.Letter, width.Narrow.String(typed)) {
			continue
		}
		if m.doc.Timeline.Browsing() {
			m.doc.Visit(b.Node)
		} else {
			m.doc.Handle(view.Acted{Action: b.Action})
		}
		return true
	}
	return false
}

func (m *mode) Follow(s, _ *session.Snapshot) {
	if m.doc.Timeline.Live() || s.Cause == session.Edited {
		m.autoplay.Stop()
	}
	if s.Cause == session.Started { // or the new game's review would be off, for no reason that shows
		m.doc.HideFuture = false
	}
}

// Settle ends autoplay when anything else takes the player's attention.
func (m *mode) Settle() {
	if d := m.doc; d.Timeline.At != m.played || d.Covered() || d.GameHidden() || d.Top() != nil {
		m.autoplay.Stop()
	}
}

func (m *mode) toggleAutoplay() {
	switch t := m.doc.Timeline; {
	case m.autoplay.Running():
		m.autoplay.Stop()
	case t.AtEnd():
		m.autoplayFrom(0)
	default:
		m.autoplayFrom(t.At + 1)
	}
}

func (m *mode) autoplayFrom(at int) {
	d := m.doc
	d.Leave(d.Top())
	if d.Seek(at); !d.Timeline.AtEnd() {
		m.played = at
		m.autoplay.After(d.Prefs.ReplayStep.Duration(), func() { m.autoplayFrom(at + 1) })
	}
}
