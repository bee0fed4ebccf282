package game

import (
	"errors"
	"time"

	"gomoku/core"
)

// Clock is a time control. The zero value means no clocks.
type Clock struct {
	Main      time.Duration // for the whole game
	Increment time.Duration // added when the turn goes to the other seat
	PerMove   time.Duration // for each action, in place of Main
}

// ErrClock is returned for a time control with a negative time, or with nothing but an increment.
var ErrClock = errors.New("the clock needs a time for the game or for each move")

func (c Clock) validate() error {
	if min(c.Main, c.Increment, c.PerMove) < 0 || c.Increment > 0 && c.Start() == 0 {
		return ErrClock
	}
	return nil
}

// Start returns the time that each seat starts with, which is 0 without clocks.
func (c Clock) Start() time.Duration {
	if c.PerMove > 0 {
		return c.PerMove
	}
	return c.Main
}

// LeftAt returns the time that each seat had after the action at id.
func (r *Record) LeftAt(id NodeID) [2]time.Duration {
	for ; ; id = r.Parent(id) {
		if left := r.Note(id).Left; left != [2]time.Duration{} {
			return left
		}
		if id == Root {
			return [2]time.Duration{r.ClockOf(core.SeatA).Start(), r.ClockOf(core.SeatB).Start()}
		}
	}
}

// PlayTimed is Play in a game with clocks: it charges Spent to the seat whose turn it was.
func (r *Record) PlayTimed(action core.Action) error {
	before, err := r.StateAt(r.End)
	if err != nil {
		return err
	}
	seat, left, after := before.Actor(), r.LeftAt(r.End), before
	left[seat] = max(0, left[seat]-r.Spent)
	if err := r.Play(action); err != nil {
		return err
	}
	_ = after.Apply(action) // Play has judged it
	switch {
	case after.Result.Over():
	case r.Clock.PerMove > 0:
		left[seat] = r.ClockOf(seat).PerMove
	case after.Actor() != seat:
		left[seat] += r.Clock.Increment
	}
	note := r.Note(r.End)
	note.Left = left
	r.SetNote(r.End, note)
	return nil
}
