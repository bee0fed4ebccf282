package game

// Help counts what the players had beyond their own wits.
type Help struct {
	Hints, TakeBacks int
	// Seats says who had those, in a game between two people.
	Seats [2]bool
	// OpponentChanged says that another level or program took over from a computer that had already played.
	OpponentChanged bool
	// ChosenStart says that the game began from a position that a player picked.
	ChosenStart bool
	// Allowed says that a match is open to help: both players agreed to that, or it has gone on after its end.
	Allowed bool
}

// Any reports whether there was help of any kind.
func (h Help) Any() bool { return h != Help{} }
