// Package core holds the rules of the game: points, colours, boards, legal
// moves, wins and threats. It is the only judge of a game, and it imports
// nothing but the standard library.
package core

// Color is what stands on a point.
type Color uint8

// The colours. Empty also means "nobody" where a winner is asked for.
const (
	Empty Color = iota
	Black
	White
)

// Other returns the opposing colour. Empty has none and stays Empty.
func (c Color) Other() Color {
	if c == Empty {
		return Empty
	}
	return Black + White - c
}

// String returns "black", "white" or "".
func (c Color) String() string {
	switch c {
	case Black:
		return "black"
	case White:
		return "white"
	default:
		return ""
	}
}

// Seat is one of the two places at the table. Names and clocks belong to
// seats, because an opening rule can make the seats exchange colours.
type Seat uint8

// SeatA takes the game's first turn.
const (
	SeatA Seat = iota
	SeatB
)

// Other returns the opposite seat.
func (s Seat) Other() Seat { return s ^ 1 }
