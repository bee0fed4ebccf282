package session

import (
	"slices"
	"time"

	"gomoku/core"
	"gomoku/core/game"
)

// link is the table's part in a remote game, from taking it up until one side leaves. It belongs to the session's goroutine.
type link struct {
	t       *table
	role    Role
	claim   Claim
	toGuest GuestLine // of a host
	toHost  HostLine  // of the others

	hostSeat          core.Seat
	joined, guestAway bool
	hostAway          bool
	trouble           error
	watchers          int
	said              Remark
	spoke             [2]time.Time
	forwarded         []forwarded

	// These are of the position.
	number   Number
	clock    turnClock
	asked    []Offer
	declined Offer
}

// seat returns the local seat, or a watcher's host's.
func (l *link) seat() core.Seat {
	if l.role == Guest {
		return l.hostSeat.Other()
	}
	return l.hostSeat
}

func (l *link) isLocal(seat core.Seat) bool { return l.role != Watcher && seat == l.seat() }

func (l *link) status() LinkStatus {
	switch {
	case l.role == Host && !l.joined, l.t.record.Started.IsZero():
		return Waiting
	case l.hostAway, l.role == Host && l.guestAway:
		return Away
	default:
		return Connected
	}
}

// takeUp puts a remote game on the table.
func (l *link) takeUp(t *table, seating Seating) error {
	if t.link != nil {
		return ErrRemoteGame
	}
	shared := &seating.Game
	record, err := shared.Record()
	if err != nil {
		return err
	}
	l.t, l.claim, l.hostSeat, l.joined = t, seating.Claim, shared.Host, shared.Joined
	cause := Resumed
	switch stored := seating.Record; {
	case l.role == Host && isAhead(stored, record):
		// The program was killed with a change that the Store had, and that was not yet sent.
		if record = stored; stored.Players[l.hostSeat].Remote {
			l.hostSeat = l.hostSeat.Other()
		}
	case isSameGame(stored, record):
		record = stored
		shared.copyTo(record)
	default:
		cause = Started
	}
	t.link = l
	if err := l.load(record, cause, shared); err != nil {
		t.link = nil
		return err
	}
	if cause == Resumed {
		t.store(sameGame)
	}
	return nil
}

func isSameGame(stored, known *game.Record) bool {
	return stored != nil && stored.HasRemoteSeat() && !stored.Study && stored.Started.Equal(known.Started) &&
		stored.Rules == known.Rules && stored.Before == known.Before
}

func isAhead(stored, known *game.Record) bool {
	if isSameGame(stored, known) {
		return numberOf(stored).Compare(numberOf(known)) > 0
	}
	return stored != nil && stored.HasRemoteSeat() && !stored.Study && known.Outcome() != game.NoOutcome &&
		Public(stored.Setup) == known.Exchanged() && numberOf(stored).Round == numberOf(known).Round+1
}

// load starts or resumes one game of the series, with the clock of shared if that is of the same position.
func (l *link) load(record *game.Record, cause Cause, shared *Shared) error {
	record.Owner = l.claim.Owner
	for _, seat := range []core.Seat{core.SeatA, core.SeatB} {
		if record.Players[seat].Remote = !l.isLocal(seat); l.isLocal(seat) {
			record.Players[seat].Profile = l.claim.Profile
		}
	}
	l.turnTo(numberOf(record))
	if shared.Number() == l.number {
		l.clock.set(shared.Spent)
	}
	return l.t.load(record, cause)
}

func (l *link) turnTo(number Number) {
	l.clock.stop()
	l.number, l.clock, l.asked, l.declined = number, turnClock{heardAt: time.Now()}, nil, Offer{}
}

// followLink comes before the snapshot of any change.
func followLink(t *table) {
	if l := t.link; l != nil {
		if number := numberOf(t.record); number != l.number {
			l.turnTo(number)
		}
		t.idle, t.paused = false, false
	} else if cutOff(t) {
		t.idle, t.paused = true, false
	}
}

// describeLink completes a snapshot. A host's goes to the other side too.
func describeLink(t *table, s *Snapshot) *Snapshot {
	l := t.link
	if l == nil {
		s.Remote, s.cutOff = t.parted, cutOff(t)
		return s
	}
	l.windClock()
	if t.hasClock() {
		record := *s.Record
		record.Spent = l.clock.spent()
		s.Record, s.frozenAt, s.Ticking = &record, time.Now(), l.clock.ticking
	}
	s.Remote, s.CanUndo, s.CanRedo = l.remote(), false, false
	s.Turn, s.InPlay = l.seat(), s.InPlay && l.role != Watcher && l.joined
	if l.role == Host {
		l.toGuest.Changed(l.shared())
	}
	return s
}

func (l *link) remote() *Remote {
	r := &Remote{Role: l.role, Seat: l.seat(), Status: l.status(), Err: l.trouble, Watchers: l.watchers, Declined: l.declined, Said: l.said}
	r.Away[l.hostSeat], r.Away[l.hostSeat.Other()] = l.hostAway, l.guestAway && l.role != Guest
	if i := slices.IndexFunc(l.forwarded, func(f forwarded) bool { return f.request.Kind == Acting && f.request.Fits(l.number) }); i >= 0 {
		r.Sending = new(l.forwarded[i].request.Action)
	}
	for _, kind := range []OfferKind{Draw, TakeBack, Rematch, AllowHelp} {
		if l.mayAsk(Request{Number: l.number, Kind: Offering, Offer: kind}) == nil {
			r.canOffer = append(r.canOffer, kind)
		}
	}
	return r
}

// ask takes a command of the person here.
func (l *link) ask(command func(*link) (Request, error), answer *Answer) {
	l.dropFlag()
	request, err := command(l)
	if request.Number = l.number; request.TakesTurn() {
		request.Thought = l.clock.spent()
	}
	if err == nil {
		err = l.mayAsk(request)
	}
	switch {
	case l.role == Watcher:
		answer.give(ErrWatching)
	case err != nil:
		answer.give(err)
	case l.role == Host:
		answer.give(l.carryOut(l.seat(), request))
	default:
		l.forward(request, answer)
	}
}

func (l *link) mayAsk(request Request) error {
	if l.role == Watcher {
		return ErrWatching
	}
	if slices.ContainsFunc(l.forwarded, func(f forwarded) bool { return f.blocks(request) }) {
		return ErrOnItsWay
	}
	return l.judge(l.seat(), request)
}

// judge returns why a seat may not ask for something.
func (l *link) judge(seat core.Seat, request Request) error {
	state, action := &l.t.state, request.Action
	switch {
	case !l.joined:
		return ErrNotJoined
	case !request.Fits(l.number):
		return ErrStale
	case request.Kind == Offering:
		return l.judgeOffer(Offer{request.Offer, seat})
	case request.Kind != Acting && (l.t.offer == nil || *l.t.offer != Offer{request.Offer, seat.Other()}):
		return ErrStale
	case request.Kind != Acting:
		return nil
	case state.Result.Over():
		return core.ErrGameOver
	case action.Kind == core.Timeout || action.Kind == core.AgreeDraw:
		return core.ErrNotAllowed
	case request.TakesTurn() && state.Actor() != seat, request.resigns() && action.Seat != seat:
		return ErrRemoteSeat
	default:
		return state.Allows(action)
	}
}

func (l *link) judgeOffer(offer Offer) error {
	t, standing := l.t, l.standing()
	_, canTakeBack := t.turnBefore(offer.From)
	switch over := t.state.Result.Over(); {
	case offer.Kind < Draw || offer.Kind > AllowHelp, offer.Kind == AllowHelp && t.record.Help.Allowed,
		offer.Kind == Rematch && (!over || l.number.Round+1 >= MaxRounds):
		return core.ErrNotAllowed
	case offer.Kind != Rematch && over:
		return core.ErrGameOver
	case offer.Kind == TakeBack && (!canTakeBack || l.number.TakeBacks >= MaxTakeBacks):
		return ErrNothingToUndo
	case offer.meets(standing):
		return nil
	case slices.Contains(l.asked, offer):
		return ErrAskedAlready
	case t.offer != nil && standing.From != offer.From:
		return ErrOfferWaits
	default:
		return nil
	}
}

// standing returns the offer that waits, or the zero one.
func (l *link) standing() Offer {
	if l.t.offer == nil {
		return Offer{}
	}
	return *l.t.offer
}

// end leaves the table with an ordinary record.
func (l *link) end(why error) {
	t, last := l.t, l.remote()
	t.parted = &Remote{Role: last.Role, Seat: last.Seat, Status: Ended, Err: why}
	t.link, t.offer = nil, nil
	t.refresh(Unlinked)
	l.drop(ErrNoLink)
}

func (l *link) drop(why error) {
	l.clock.stop()
	for _, f := range l.forwarded {
		f.answer.give(why)
	}
	l.forwarded = nil
}

// farEnd is what both ends' handles have in common. Its commands are refused once the link has ended.
type farEnd struct {
	session *Session
	link    *link
}

func (e farEnd) ask(command func(*link) error) *Answer {
	return e.session.ask(func(t *table) error {
		if t.link != e.link {
			return ErrNoLink
		}
		return command(e.link)
	})
}

// End ends the link for good, and says why.
func (e farEnd) End(why error) *Answer {
	return e.ask(func(l *link) error {
		l.end(why)
		return nil
	})
}
