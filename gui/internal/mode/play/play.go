// Package play is the mode of a game: taking turns, offers, clocks and the result.
package play

import (
	"time"

	"gomoku/core"
	"gomoku/core/session"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/sound"
	"gomoku/gui/internal/task"
	"gomoku/gui/internal/view"
)

type mode struct {
	document.Passive
	document.Fair
	doc    *document.Document
	tick   *task.Slot
	warned bool // the low-time sound has been played, and the time has been low since
}

// Open makes the mode. A study has none.
func Open(d *document.Document) document.Mode {
	if d.Timeline.Studying() {
		return nil
	}
	return &mode{doc: d, tick: d.Tasks.Slot()}
}

func (m *mode) Handle(event view.Event) bool {
	d := m.doc
	acted, is := event.(view.Acted)
	switch {
	case !is:
	case d.Timeline.Live():
		d.Await(d.Session.Act(acted.Action), nil)
	case d.HelpBarred():
		d.Refuse(d.Say.T("You are looking back"), d.Say.T("Go to the last move to play."))
	default:
		d.Refuse(d.Say.T("You are looking back"), d.Say.T("Choose Play on from here, or go to the last move."))
	}
	return is
}

func (m *mode) Follow(s, previous *session.Snapshot) {
	d, say := m.doc, m.doc.Say
	switch goesOn := s.Game == previous.Game && !s.State.Result.Over(); {
	case s.Remote != nil: // its offers are another mode's to tell
	case s.Cause == session.Declined:
		m.tellDeclined(s.State.Actor().Other())
	case goesOn && previous.Offer != nil && s.Offer == nil:
		d.Tell(view.Info, say.T("The draw offer is withdrawn"), say.T("The game went on before it was answered."))
	case goesOn && s.Document != previous.Document && d.Alarm() == nil:
		d.Tell(view.Info, say.T("Playing on as a new game"), say.T("The finished game is not changed."))
	}
	if s.Cause == session.Acted {
		m.soundMove(s, s.State.Board.Stones() > previous.State.Board.Stones())
	}
}

func (m *mode) tellDeclined(seat core.Seat) {
	say := m.doc.Say
	title := say.T("{name} declines the draw", say.PlayerName(seat))
	if player := m.doc.Timeline.Player(seat); player.IsComputer() && !player.External {
		title = say.T("The computer declines the draw")
	}
	m.doc.Tell(view.Info, title, say.T("The game goes on."))
}

func (m *mode) soundMove(s *session.Snapshot, placed bool) {
	d, result := m.doc, s.State.Result
	if placed {
		d.Sound(sound.Stone)
	}
	switch alarm := d.Alarm(); {
	case alarm != nil && alarm.Win == nil:
		d.Sound(sound.Alarm)
	case !result.Over():
	case result.Winner == core.Empty:
		d.Sound(sound.Draw)
	case !d.Timeline.IsHere(s.State.SeatOf(result.Winner)) && d.Timeline.IsHere(s.State.SeatOf(result.Winner.Other())):
		d.Sound(sound.Loss)
	default:
		d.Sound(sound.Win)
	}
}

// hurry reports whether the person to act is short of time, whatever is on screen.
func (m *mode) hurry() bool {
	s := m.doc.Timeline.Snapshot
	seat := s.State.Actor()
	return s.Ticking && m.doc.Timeline.IsHere(seat) && m.isLow(seat, s.Left(seat, time.Now()))
}

// isLow is under 20 seconds, or under a third of a clock that starts with less than a minute.
func (m *mode) isLow(seat core.Seat, left time.Duration) bool {
	return left < min(20*time.Second, m.doc.Timeline.Snapshot.Record.ClockOf(seat).Start()/3)
}

// Settle sounds the warning, and wakes the window when a dial next changes.
func (m *mode) Settle() {
	s := m.doc.Timeline.Snapshot
	if !s.Ticking {
		m.tick.Stop()
		return
	}
	if hurry := m.hurry(); !s.Thinking {
		if hurry && !m.warned {
			m.doc.Sound(sound.Alarm)
		}
		m.warned = hurry
	}
	step, left := time.Second, s.Left(s.State.Actor(), time.Now())
	if m.isLow(s.State.Actor(), left) {
		step /= 10
	}
	m.tick.After(max(left%step, step/20), func() {})
}
