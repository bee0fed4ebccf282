package session

import (
	"errors"
	"slices"

	"gomoku/core"
	"gomoku/core/game"
)

// Why a command is refused in a remote game.
var (
	ErrRemoteGame   = errors.New("not possible in a game with someone on another device")
	ErrRemoteSeat   = errors.New("that is for the other player to do")
	ErrNotJoined    = errors.New("the game begins when both players are there")
	ErrWatching     = errors.New("a watcher takes no part in the game")
	ErrOnItsWay     = errors.New("the last action is still on its way")
	ErrAskedAlready = errors.New("that was offered already")
	ErrOfferWaits   = errors.New("the other player's offer needs a reply first")
	ErrTooSoon      = errors.New("too soon after the last phrase")
	ErrAway         = errors.New("the other player is away")
	ErrNoLink       = errors.New("the game has no link to the other player")
)

// ErrLeftHere is the Remote.Err of a link that this side has ended for good.
var ErrLeftHere = errors.New("this side has left the game")

// Role is a session's part in a remote game.
type Role uint8

// The roles. The Host is the referee, and the others mirror it.
const (
	Host Role = iota + 1
	Guest
	Watcher
)

// LinkStatus is how a remote game's link stands.
type LinkStatus uint8

// The statuses.
const (
	// Waiting is a host whom nobody has joined yet, or a guest or watcher who has yet to be let in.
	Waiting LinkStatus = iota + 1
	Connected
	Away
	// Ended is for good. The record is an ordinary one from then on.
	Ended
)

// Remote is what a Snapshot says of a remote game.
type Remote struct {
	Role Role
	// Seat is the local one, which changes with each rematch. For a watcher it is the host's.
	Seat   core.Seat
	Status LinkStatus
	// Err is why the link has Ended, or else why the last try to connect failed, or nil.
	Err      error
	Away     [2]bool // by seat
	Watchers int
	// Sending is the guest's action that the host has yet to confirm, or nil.
	Sending *core.Action
	// Declined is the last offer that was refused in this position, and Said the last phrase.
	Declined Offer
	Said     Remark

	canOffer []OfferKind
}

// Linked reports whether the game is a remote one whose link has not ended.
func (s *Snapshot) Linked() bool { return s.Remote != nil && s.Remote.Status != Ended }

// LocalToAct reports whether a linked game waits for the person here.
func (s *Snapshot) LocalToAct() bool {
	return s.Linked() && s.InPlay && s.State.Actor() == s.Remote.Seat && s.Remote.Sending == nil
}

// CanOffer reports whether the local seat of a linked game may make an offer now.
func (s *Snapshot) CanOffer(kind OfferKind) bool {
	return s.Linked() && slices.Contains(s.Remote.canOffer, kind)
}

// Seating is how a session takes up a remote game, at its start or after a relaunch.
type Seating struct {
	// Game is the last state that this side has kept.
	Game Shared
	// Record is what the Store holds, or nil. One of another game is left alone, and one that is behind is brought up to date.
	Record *game.Record
	Claim  Claim
}

// Claim says whose a remote game is on this side. It never leaves it.
type Claim struct {
	Owner   game.ProfileID `json:"owner,omitempty"`
	Profile game.ProfileID `json:"profile,omitempty"`
}

// ClaimOf returns the claim that a setup makes for the local seat.
func ClaimOf(setup game.Setup, seat core.Seat) Claim {
	return Claim{setup.Owner, setup.Players[seat].Profile}
}

// unlinked makes a command that a remote game refuses until its link has ended.
func unlinked(command func(*table) error) func(*table) error {
	return func(t *table) error {
		if t.link != nil {
			return ErrRemoteGame
		}
		return command(t)
	}
}

// askSeat is for a command that a linked game makes a request of, and that here carries out in any other.
func (s *Session) askSeat(request func(*link) (Request, error), here func(*table) error) *Answer {
	answer := &Answer{}
	sent := s.send(func(t *table) {
		switch {
		case t.record == nil:
			answer.give(ErrNoGame)
		case t.link != nil:
			t.link.ask(request, answer)
		case cutOff(t):
			answer.give(ErrNoLink)
		default:
			answer.give(here(t))
		}
	})
	if !sent {
		answer.give(ErrClosed)
	}
	return answer
}

func acting(action core.Action) func(*link) (Request, error) {
	return func(*link) (Request, error) { return Request{Kind: Acting, Action: action}, nil }
}

func offering(offer Offer) func(*link) (Request, error) {
	return func(l *link) (Request, error) {
		if offer.From != l.seat() {
			return Request{}, ErrRemoteSeat
		}
		return Request{Kind: Offering, Offer: offer.Kind}, nil
	}
}

func replying(offer *Offer, accept bool) func(*link) (Request, error) {
	return func(l *link) (Request, error) {
		switch {
		case offer == nil || offer != l.t.offer:
			return Request{}, ErrStale
		case offer.From == l.seat():
			return Request{}, ErrRemoteSeat
		case accept:
			return Request{Kind: Accepting, Offer: offer.Kind}, nil
		default:
			return Request{Kind: Declining, Offer: offer.Kind}, nil
		}
	}
}

// cutOff reports whether the table holds an unfinished remote game without its link. Nobody here may finish that, but in a copy.
func cutOff(t *table) bool {
	return t.link == nil && t.record.HasRemoteSeat() && !t.record.Study && !t.ended() && t.document.finished == nil
}

// seatHere makes a game at one keyboard of a remote one.
func seatHere(record *game.Record) {
	record.Players[core.SeatA].Remote, record.Players[core.SeatB].Remote = false, false
}
