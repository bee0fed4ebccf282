package session

import (
	"time"

	"gomoku/core"
)

// GuestLine is a host's way to its guest and watchers. It is called on the session's goroutine, and must not wait.
type GuestLine interface {
	Changed(Shared)
	Said(Remark)
}

// RemoteSeat gives a host's session the commands of its guest.
type RemoteSeat struct{ farEnd }

// Host makes the session the referee of a remote game. The session takes the seating's record over.
func (s *Session) Host(seating Seating, line GuestLine) (RemoteSeat, *Answer) {
	l := &link{role: Host, toGuest: line, guestAway: true}
	return RemoteSeat{farEnd{s, l}}, s.ask(func(t *table) error { return l.takeUp(t, seating) })
}

// Join says that the guest is there. Its name counts only the first time.
func (r RemoteSeat) Join(name string) *Answer {
	return r.ask(func(l *link) error {
		l.guestAway, l.clock.heardAt = false, time.Now()
		if l.joined {
			l.t.publish(Linked, nil)
			return nil
		}
		l.joined, l.t.record.Players[l.hostSeat.Other()].Name = true, name
		l.t.changed(Reseated)
		return nil
	})
}

// Lost says that the guest is away.
func (r RemoteSeat) Lost() *Answer {
	return r.ask(func(l *link) error {
		if l.guestAway = true; !l.isLocal(l.t.state.Actor()) {
			l.clock.set(l.clock.charged)
			l.clock.measured = l.clock.charged
		}
		l.t.publish(Linked, nil)
		return nil
	})
}

// Heard is for any sign of life from the guest, with how long it says that it has had a position.
func (r RemoteSeat) Heard(number Number, thought time.Duration) *Answer {
	return r.ask(func(l *link) error {
		l.charge(number, thought)
		return nil
	})
}

// Request judges a request of the guest, and carries it out.
func (r RemoteSeat) Request(request Request) *Answer {
	return r.ask(func(l *link) error {
		seat := l.hostSeat.Other()
		l.dropFlag()
		if request.TakesTurn() {
			l.charge(request.Number, request.Thought)
		}
		if request.Kind == Offering && request.Fits(l.number) && l.t.offer != nil && l.standing() == (Offer{request.Offer, seat}) {
			return nil // sent again over a new connection
		}
		if err := l.judge(seat, request); err != nil {
			return err
		}
		return l.carryOut(seat, request)
	})
}

// Say takes a phrase of the guest.
func (r RemoteSeat) Say(phrase Phrase) *Answer {
	return r.ask(func(l *link) error { return l.hear(Remark{l.hostSeat.Other(), phrase}) })
}

// SetWatchers says how many there are.
func (r RemoteSeat) SetWatchers(count int) *Answer {
	return r.ask(func(l *link) error {
		if count != l.watchers {
			l.watchers = count
			l.t.publish(Linked, nil)
		}
		return nil
	})
}

// carryOut takes a request that has been judged.
func (l *link) carryOut(seat core.Seat, request Request) error {
	t, offer, standing := l.t, Offer{request.Offer, seat}, l.standing()
	switch {
	case request.Kind == Acting:
		return l.play(request.Action)
	case request.Kind == Declining:
		t.offer, l.declined = nil, standing
		t.publish(Declined, nil)
	case request.Kind == Accepting || offer.meets(standing):
		t.offer = nil
		return l.agree(standing)
	default:
		t.offer, l.asked = &offer, append(l.asked, offer)
		t.publish(Offered, nil)
	}
	return nil
}

func (l *link) play(action core.Action) error {
	if l.isTimed() {
		l.t.record.Spent = l.used()
	}
	return l.t.play(action)
}

func (l *link) agree(offer Offer) error {
	switch t := l.t; offer.Kind {
	case Draw:
		return l.play(core.Action{Kind: core.AgreeDraw})
	case TakeBack:
		to, _ := t.turnBefore(offer.From)
		t.moveEnd(to, Undone)
	case AllowHelp:
		t.record.Help.Allowed = true
		t.changed(HelpAllowed)
	case Rematch:
		ended := l.shared()
		next := ended.Rematch(startTime())
		if !next.Started.After(ended.Started) { // the library tells games apart by it
			next.Started = ended.Started.Add(time.Millisecond)
		}
		record, err := next.Record()
		if err != nil {
			return err
		}
		l.hostSeat = next.Host
		return l.load(record, Started, &next)
	}
	return nil
}

func (l *link) shared() Shared {
	record := l.t.record
	s := Shared{
		Setup: Public(record.Setup), Host: l.hostSeat, Started: record.Started, Before: record.Before,
		TakeBacks: record.Help.TakeBacks, Helped: record.Help.Seats, HelpAllowed: record.Help.Allowed, Spent: l.clock.spent(),
		Offer: l.standing(), Declined: l.declined, Joined: l.joined, GuestAway: l.guestAway, Watchers: l.watchers,
	}
	for _, step := range l.t.line {
		s.Steps = append(s.Steps, SharedStep{step.Action, record.Note(step.Node).Left})
	}
	return s
}
