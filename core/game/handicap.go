package game

import (
	"errors"
	"time"

	"gomoku/core"
	"gomoku/core/opening"
)

// Handicap is a head start for one seat, which evens out a game between unequal players. The zero value is none.
type Handicap struct {
	Seat core.Seat
	// Stones of Seat's colour are on the board before the first move. A record holds them as its root's set-up stones.
	Stones int
	// Time, unless 0, is Seat's in place of the clock's time for the game or for each move.
	Time time.Duration
}

// Why a Handicap may not go with the rest of a Setup.
var (
	ErrStartingStones = errors.New("the board has no room for that number of starting stones")
	ErrStonesOpening  = errors.New("an opening rule needs an empty board, so it cannot have starting stones")
	ErrHandicapTime   = errors.New("unequal times need a clock")
	errHandicapSeat   = errors.New("a handicap belongs to one of the two seats")
)

// startingOffsets are from the centre. No two lie on one line, so the stones are a start and never a threat.
var startingOffsets = [...]core.Point{{}, {X: 2, Y: 1}, {X: -1, Y: 2}, {X: -2, Y: -1}, {X: 1, Y: -2}}

// MaxStartingStones returns how many a board has room for.
func MaxStartingStones(size int) int {
	if size < 5 {
		return 1
	}
	return len(startingOffsets)
}

// Any reports whether there is a head start of either kind.
func (h Handicap) Any() bool { return h.Stones > 0 || h.Time > 0 }

func (s Setup) validateHandicap() error {
	switch h := s.Handicap; {
	case h.Seat != core.SeatA && h.Seat != core.SeatB:
		return errHandicapSeat
	case h.Stones < 0 || h.Stones > MaxStartingStones(s.Rules.Size):
		return ErrStartingStones
	case h.Stones > 0 && s.Opening != opening.None:
		return ErrStonesOpening
	case h.Time < 0 || h.Time > 0 && s.Clock.Start() == 0:
		return ErrHandicapTime
	default:
		return nil
	}
}

// ClockOf returns the time control of one seat.
func (s Setup) ClockOf(seat core.Seat) Clock {
	clock := s.Clock
	switch h := s.Handicap; {
	case h.Time == 0 || h.Seat != seat:
	case clock.PerMove > 0:
		clock.PerMove = h.Time
	default:
		clock.Main = h.Time
	}
	return clock
}

// StartingStones returns the stones of the handicap.
func (s Setup) StartingStones() (stones []Stone) {
	color, centre := s.First, s.Rules.Centre()
	if s.Handicap.Seat == core.SeatB {
		color = color.Other()
	}
	for i, offset := range startingOffsets {
		if i < s.Handicap.Stones {
			stones = append(stones, Stone{core.Point{X: centre.X + offset.X, Y: centre.Y + offset.Y}, color})
		}
	}
	return stones
}

// Exchanged returns the setup of a rematch: the players change seats, and a handicap goes with its player.
func (s Setup) Exchanged() Setup {
	s.Players[core.SeatA], s.Players[core.SeatB] = s.Players[core.SeatB], s.Players[core.SeatA]
	for seat, player := range s.Players {
		if player.Profile == Guest { // the owner sits down to play
			s.Players[seat].Profile = ""
		}
	}
	if s.Handicap.Any() {
		s.Handicap.Seat = s.Handicap.Seat.Other()
	}
	return s
}
