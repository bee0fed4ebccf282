package session

import (
	"slices"

	"gomoku/core"
)

// HostLine is a guest's way to its host. It is called on the session's goroutine, and must not wait.
type HostLine interface {
	// Forward gets each request until Mirror.Answer says what became of it.
	Forward(Request)
	Said(Remark)
}

// Mirror gives the session of a guest or a watcher what its host says. The rules judge that, but whether it is honest is the caller's to check.
type Mirror struct{ farEnd }

// forwarded is a request that waits for the host.
type forwarded struct {
	request Request
	answer  *Answer
}

// blocks reports whether a later request must wait for this one's answer. Only resigning may follow an action.
func (f forwarded) blocks(later Request) bool {
	switch earlier := f.request; {
	case !earlier.Fits(later.Number):
		return false
	case earlier.Kind == Acting:
		return earlier.resigns() || !later.resigns()
	default:
		return earlier == later || earlier.replies() && later.replies() && earlier.Offer == later.Offer
	}
}

// Mirror makes the session follow a remote game, as its Guest or a Watcher. Pending are the requests that were on their way
// when the program last ran. A game that has no starting time stands in for the host's until that arrives.
func (s *Session) Mirror(role Role, seating Seating, pending []Request, line HostLine) (Mirror, *Answer) {
	l := &link{role: role, toHost: line, hostAway: true}
	for _, request := range pending {
		l.forwarded = append(l.forwarded, forwarded{request, &Answer{}})
	}
	return Mirror{farEnd{s, l}}, s.ask(func(t *table) error { return l.takeUp(t, seating) })
}

// Show takes the host's state, which also says that the host is there.
func (m Mirror) Show(shared Shared) *Answer {
	return m.ask(func(l *link) error {
		record, err := shared.Record()
		if err != nil {
			return err
		}
		t := l.t
		l.hostSeat, l.joined, l.guestAway, l.watchers = shared.Host, shared.Joined, shared.GuestAway, shared.Watchers
		l.hostAway, l.trouble = false, nil
		if isSameGame(t.record, record) {
			l.catchUp(&shared)
		} else if err := l.load(record, Started, &shared); err != nil {
			return err
		}
		l.showOffers(&shared)
		return nil
	})
}

func (l *link) catchUp(shared *Shared) {
	t, was, number := l.t, l.number, shared.Number()
	allowed, players := t.record.Help.Allowed, t.record.Players
	shared.copyTo(t.record)
	if number != was {
		l.turnTo(number)
	}
	l.clock.set(shared.Spent)
	switch {
	case number.Actions < was.Actions:
		t.changed(Undone)
	case number != was:
		t.changed(Acted)
	case allowed != shared.HelpAllowed:
		t.offer = nil
		t.changed(HelpAllowed)
	case players != t.record.Players:
		t.changed(Reseated)
	default:
		t.publish(Linked, nil)
	}
}

func (l *link) showOffers(shared *Shared) {
	t, offer := l.t, shared.Offer
	if offer != l.standing() && offer.From == l.hostSeat && slices.Contains(l.asked, offer) {
		offer = Offer{} // a host gets no more tries than it allows its guest
	}
	changed, declined := offer != l.standing(), shared.Declined != l.declined && shared.Declined != Offer{}
	if l.declined = shared.Declined; changed {
		t.offer = nil
	}
	if declined {
		t.publish(Declined, nil)
	}
	if changed && offer != (Offer{}) {
		if t.offer = &offer; !slices.Contains(l.asked, offer) {
			l.asked = append(l.asked, offer)
		}
		t.publish(Offered, nil)
	} else if changed && !declined {
		t.publish(Linked, nil)
	}
}

// Lost says that the host is away, and why the last try to reach it failed, if one has.
func (m Mirror) Lost(trouble error) *Answer {
	return m.ask(func(l *link) error {
		l.hostAway, l.trouble = true, trouble
		l.asked = nil // as a host that is relaunched forgets them
		l.t.publish(Linked, nil)
		return nil
	})
}

// Answer says what became of a request that was forwarded.
func (m Mirror) Answer(request Request, err error) *Answer {
	return m.ask(func(l *link) error {
		i := slices.IndexFunc(l.forwarded, func(f forwarded) bool { return f.request == request })
		if i < 0 {
			return ErrStale
		}
		answer := l.forwarded[i].answer
		l.forwarded = slices.Delete(l.forwarded, i, i+1)
		l.t.publish(Linked, nil)
		answer.give(err)
		return nil
	})
}

// Say takes a phrase that the host has passed on.
func (m Mirror) Say(remark Remark) *Answer {
	return m.ask(func(l *link) error {
		if l.isLocal(remark.Seat) {
			return core.ErrNotAllowed
		}
		return l.hear(remark)
	})
}

// Sync is answered when the commands given before it have been carried out or forwarded.
func (m Mirror) Sync() *Answer { return m.ask(func(*link) error { return nil }) }

func (l *link) forward(request Request, answer *Answer) {
	if keeper := l.t.keeper; keeper != nil && request.Kind != Acting {
		keeper.catchUp() // no later state has what a rematch or a take-back leaves behind
	}
	l.forwarded = append(l.forwarded, forwarded{request, answer})
	l.toHost.Forward(request)
	l.t.publish(Linked, nil)
}

// sentMove returns the action that has ended the local seat's turn, as far as it knows.
func (l *link) sentMove() (Request, bool) {
	for _, f := range l.forwarded {
		if f.request.TakesTurn() && f.request.Fits(l.number) {
			return f.request, true
		}
	}
	return Request{}, false
}
