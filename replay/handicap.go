package replay

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"gomoku/core"
	"gomoku/core/game"
)

// handicapEntry says what was agreed. The stones themselves are in the root's note.
type handicapEntry struct {
	Seat   string  `json:"seat"`
	Stones int     `json:"stones,omitempty"`
	Time   seconds `json:"time,omitempty"`
}

var seatKeys = [2]string{core.SeatA: "a", core.SeatB: "b"}

func handicapEntryOf(handicap game.Handicap) *handicapEntry {
	if !handicap.Any() {
		return nil
	}
	return &handicapEntry{seatKeys[handicap.Seat], handicap.Stones, secondsOf(handicap.Time)}
}

func readHandicap(h *header, record *game.Record) error {
	entry := h.Handicap
	if entry == nil {
		return nil
	}
	if math.Abs(float64(entry.Time)) > maxSeconds {
		return errors.New("the time is too long")
	}
	for seat, key := range seatKeys {
		if strings.EqualFold(strings.TrimSpace(entry.Seat), key) {
			record.Handicap = game.Handicap{Seat: core.Seat(seat), Stones: entry.Stones, Time: entry.Time.duration()}
			return record.Setup.Validate()
		}
	}
	return fmt.Errorf(`the seat %q is not "a" or "b"`, entry.Seat)
}

func readMatch(h *header, record *game.Record) error {
	record.Match = h.Match
	return nil
}
