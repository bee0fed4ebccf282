package session

import "gomoku/core"

// HoldReason is why the program, not the player, keeps a game from going on. Each is set and lifted by itself,
// lasts from game to game, and leaves the player's Pause as it is.
type HoldReason uint8

// The reasons.
const (
	// Covered is a board that a person cannot see. It stops only their clock: the computer plays on, on its own time.
	Covered HoldReason = 1 << iota
	// Checking is a coach at work on a person's move. It stops only the computer and its clock.
	Checking
	// Hidden is a game that is out of sight. It stops everything.
	Hidden
)

// Hold sets or lifts a reason.
func (s *Session) Hold(reason HoldReason, held bool) *Answer {
	return s.ask(func(t *table) error {
		if t.record != nil {
			t.flagFalls()
		}
		stood := t.record != nil && t.stands()
		if t.holds &^= reason; held {
			t.holds |= reason
		}
		switch {
		case t.record == nil || t.stands() == stood:
		case t.computerToAct():
			t.refresh(Held)
		case t.clock != nil || t.clockRuns():
			t.stopClock()
			t.startClock()
			t.publishClock()
		}
		for seat, known := range t.computers {
			// Its tables are large. An added engine stays, since it may be slow to start.
			if t.holds&Hidden != 0 && !known.who.External {
				t.dismiss(core.Seat(seat))
			}
		}
		return nil
	})
}

// stands reports whether something keeps the seat to act, and its clock, from going on.
// A remote game has a clock of its own, which no reason holds.
func (t *table) stands() bool {
	stopping := Hidden | Covered
	if t.computerToAct() {
		stopping = Hidden | Checking
	}
	return t.link != nil || t.idle || t.paused || t.holds&stopping != 0
}
