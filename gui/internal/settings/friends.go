package settings

import (
	"gomoku/core"
	"gomoku/core/game"
)

// Friends is how a friend elsewhere reaches this computer. The zero value is every interface and the default relay.
type Friends struct {
	Address string `json:"address"` // host:port, or "none" for the relay alone
	Relay   string `json:"relay"`
	NoRelay bool   `json:"no_relay"`
}

// WithFriend returns the next game as a match with nobody seated yet, and the seat of People[0] in it.
func (g Game) WithFriend() (game.Setup, core.Seat) {
	setup, seat := g.Setup(), core.SeatA
	if g.Side != g.First {
		seat = core.SeatB
	}
	setup.Match, setup.Handicap, setup.Players = true, g.handicap(seat), [2]game.Player{}
	return setup, seat
}
