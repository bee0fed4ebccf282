package game

import (
	"cmp"

	"gomoku/core"
)

// ProfileID names one of the people who share a computer. Unlike their name, it never changes.
type ProfileID string

const (
	// FirstProfile is the one that every installation has.
	FirstProfile ProfileID = "first"
	// Guest sits where someone other than a record's owner played the computer.
	Guest ProfileID = "guest"
)

// OwnedBy returns the profile that started the game, or opened it.
func (s Setup) OwnedBy() ProfileID { return cmp.Or(s.Owner, FirstProfile) }

// SetOwner leaves the first profile unsaid, so that a lone player's files need no key for it.
func (s *Setup) SetOwner(id ProfileID) {
	if s.Owner = id; id == FirstProfile {
		s.Owner = ""
	}
}

// ProfileIn returns the profile that plays a seat, or "".
func (s Setup) ProfileIn(seat core.Seat) ProfileID {
	switch player := s.Players[seat]; {
	case player.IsComputer(), player.Profile == Guest:
		return ""
	case s.Players[seat.Other()].IsComputer():
		return s.OwnedBy()
	default:
		return player.Profile
	}
}

// BelongsTo reports whether a profile owns the record, or plays in it. A study is its owner's alone.
func (r *Record) BelongsTo(id ProfileID) bool {
	return r.OwnedBy() == id || !r.Study && (r.ProfileIn(core.SeatA) == id || r.ProfileIn(core.SeatB) == id)
}

// LendTo makes the copy of someone else's record a profile's own, in which it has played no move.
// What then becomes of the copy counts for nobody.
func (r *Record) LendTo(id ProfileID) {
	if r.BelongsTo(id) {
		return
	}
	r.SetOwner(id)
	for seat := range r.Players {
		player := &r.Players[seat]
		if player.Profile = ""; !player.IsComputer() && r.Players[1-seat].IsComputer() {
			player.Profile = Guest
		}
	}
}
