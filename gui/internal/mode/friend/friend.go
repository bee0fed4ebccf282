// Package friend is the mode of a game with someone on another device: who is there, offers and phrases.
package friend

import (
	"time"

	"gomoku/core/session"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/sound"
	"gomoku/gui/internal/task"
	"gomoku/gui/internal/view"
)

const (
	// remarkTime is how long a phrase stays in the banner.
	remarkTime = 10 * time.Second
	// rematchTime is how long the link outlasts its game, for a rematch.
	rematchTime = 15 * time.Minute
)

type mode struct {
	document.Passive
	document.Fair
	doc            *document.Document
	status         session.LinkStatus
	remark, linger *task.Slot
}

// Open makes the mode. A game at this keyboard has none.
func Open(d *document.Document) document.Mode {
	if d.Remote == nil {
		return nil
	}
	return &mode{doc: d, status: d.Timeline.Snapshot.Remote.Status, remark: d.Tasks.Slot(), linger: d.Tasks.Slot()}
}

func (m *mode) Follow(s, previous *session.Snapshot) {
	d, say, r := m.doc, m.doc.Say, s.Remote
	switch {
	case r == nil:
	case s.Cause == session.Spoke:
		m.remark.After(remarkTime, func() {})
	case s.Cause == session.Offered && m.asked():
		d.Sound(sound.Draw)
	case s.Cause == session.Declined && r.Declined.From == r.Seat && r.Role != session.Watcher:
		d.Tell(view.Info, say.OfferDeclined(r.Declined.Kind, m.friend()))
	case s.Cause == session.HelpAllowed:
		d.Tell(view.Info, say.T("Hints are on for both"), say.T("So are the alarm, the coach and analysis, until this game ends."))
	case s.Game == previous.Game && len(s.Line) < len(previous.Line):
		d.Tell(view.Info, say.T("The move is taken back"), say.LastStepLine())
	}
}

// Settle ends the link some time after its game, but not while the friend may have missed the end.
func (m *mode) Settle() {
	s := m.doc.Timeline.Snapshot
	if s.Remote == nil {
		return
	}
	if m.status == session.Waiting && s.Remote.Status == session.Connected {
		m.doc.Sound(sound.Draw)
	}
	switch m.status = s.Remote.Status; {
	case m.status != session.Connected || !s.State.Result.Over():
		m.linger.Stop()
	case !m.linger.Running():
		m.linger.After(rematchTime, m.doc.Remote.Leave)
	}
}

// friend names the other player, or for a watcher the host.
func (m *mode) friend() string {
	r := m.doc.Timeline.Snapshot.Remote
	if r.Role == session.Watcher {
		return m.doc.Say.ShortName(r.Seat)
	}
	return m.doc.Say.ShortName(r.Seat.Other())
}

// asked reports whether an offer waits for the person here.
func (m *mode) asked() bool {
	s := m.doc.Timeline.Snapshot
	return s.Linked() && s.Remote.Role != session.Watcher && s.Offer != nil && s.Offer.From != s.Remote.Seat
}
