package session

import (
	"cmp"
	"time"

	"gomoku/core"
	"gomoku/core/game"
)

// These bound what the other side of a remote game can have stored: the take-backs of a game, and the games of a series.
const (
	MaxTakeBacks = 200
	MaxRounds    = 1000
)

// Number names a position of a remote series. It rises with each one, and follows from the record, so it outlives a relaunch.
type Number struct{ Round, TakeBacks, Actions int }

// Compare orders positions by when they arose.
func (n Number) Compare(other Number) int {
	return cmp.Or(n.Round-other.Round, n.TakeBacks-other.TakeBacks, n.Actions-other.Actions)
}

func numberOf(record *game.Record) Number {
	return Number{gamesIn(record.Before), record.Help.TakeBacks, len(record.Path(record.End))}
}

func gamesIn(score game.Score) int { return score.Wins[0] + score.Wins[1] + score.Draws }

// Shared is all that the host of a remote game tells the other side.
type Shared struct {
	Setup   game.Setup // see Public
	Host    core.Seat
	Started time.Time
	Before  game.Score

	Steps       []SharedStep
	TakeBacks   int
	Helped      [2]bool // by seat
	HelpAllowed bool
	// Spent is how long the seat to act has been thinking.
	Spent time.Duration

	// Offer waits for a reply, and Declined is the last one refused in this position. Zero is none.
	Offer, Declined   Offer
	Joined, GuestAway bool
	Watchers          int
}

// SharedStep is an action, and the time that each seat had after it.
type SharedStep struct {
	Action core.Action
	Left   [2]time.Duration
}

// Public returns the match between two people that a setup describes, without what is nobody else's business.
func Public(setup game.Setup) game.Setup {
	return game.Setup{
		Rules: setup.Rules, Opening: setup.Opening, First: setup.First, Clock: setup.Clock, Handicap: setup.Handicap, Match: true,
		Players: [2]game.Player{{Name: setup.Players[core.SeatA].Name}, {Name: setup.Players[core.SeatB].Name}},
	}
}

// Number returns that of the position.
func (s *Shared) Number() Number { return Number{gamesIn(s.Before), s.TakeBacks, len(s.Steps)} }

// Record returns the game, or why the rules refuse it.
func (s *Shared) Record() (*game.Record, error) {
	if err := s.Setup.Validate(); err != nil {
		return nil, err
	}
	record := game.New(s.Setup)
	record.Started, record.Before = s.Started, s.Before
	s.copyTo(record)
	_, err := record.StateAt(record.End)
	return record, err
}

// Actor returns the seat whose turn it is, in a game that the rules allow.
func (s *Shared) Actor() core.Seat { return s.state().Actor() }

func (s *Shared) state() *game.State {
	var state game.State
	if record, err := s.Record(); err == nil {
		state, _ = record.StateAt(record.End)
	}
	return &state
}

// Rematch returns the next game of the series, after one that has ended.
func (s *Shared) Rematch(started time.Time) Shared {
	score := s.Before.With(s.state())
	score.Wins = exchanged(score.Wins)
	return Shared{Setup: s.Setup.Exchanged(), Host: s.Host.Other(), Started: started, Before: score, Joined: true}
}

// copyTo brings a record of the same game up to date. What was taken back stays in it as a variation.
func (s *Shared) copyTo(record *game.Record) {
	record.End, record.Spent = game.Root, 0
	for _, step := range s.Steps {
		record.End = record.Add(record.End, step.Action)
		if note := record.Note(record.End); note.Left != step.Left {
			note.Left = step.Left
			record.SetNote(record.End, note)
		}
	}
	record.Promote(record.End)
	record.Help.TakeBacks, record.Help.Allowed = s.TakeBacks, s.HelpAllowed
	for seat, player := range s.Setup.Players {
		record.Players[seat].Name = player.Name
		record.Help.Seats[seat] = record.Help.Seats[seat] || s.Helped[seat]
	}
}

// Request is what a seat asks of the referee. Only the field that its kind names has a meaning.
type Request struct {
	// Number is the position that it answers.
	Number Number
	Kind   RequestKind
	Action core.Action
	Offer  OfferKind
	// Thought is how long the seat's own program has had the position, for an action in turn.
	Thought time.Duration
}

// RequestKind is what a Request does.
type RequestKind uint8

// The kinds. All but the first are about Request.Offer.
const (
	Acting RequestKind = iota + 1
	Offering
	Accepting
	Declining
)

// TakesTurn reports whether the request is an action that needs the turn, as all but resigning do.
func (r Request) TakesTurn() bool { return r.Kind == Acting && r.Action.Kind != core.Resign }

func (r Request) resigns() bool { return r.Kind == Acting && r.Action.Kind == core.Resign }

func (r Request) replies() bool { return r.Kind == Accepting || r.Kind == Declining }

// Fits reports whether the request still has a meaning in a position. A resignation may cross a move.
func (r Request) Fits(now Number) bool {
	return r.Number == now || r.resigns() && r.Number.Round == now.Round
}
