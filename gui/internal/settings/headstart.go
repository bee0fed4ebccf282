package settings

import (
	"slices"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
)

// HeadStart is the handicap of the games to come.
type HeadStart struct {
	For    Favoured `json:"for"`
	Stones int      `json:"stones"`
	Time   Millis   `json:"time_ms"` // 0 is the clock's own
}

// Favoured is who gets a head start. One between two people does not apply against the computer, nor the other way round.
type Favoured string

// Those who can be favoured.
const (
	Nobody       Favoured = ""
	FirstPerson  Favoured = "first"
	SecondPerson Favoured = "second"
	ThePerson    Favoured = "person"
	TheComputer  Favoured = "computer"
)

// Favourable lists who could get a head start in the next game.
func (g Game) Favourable() []Favoured {
	switch {
	case g.Watching:
		return []Favoured{Nobody}
	case g.TwoPlayers:
		return []Favoured{Nobody, FirstPerson, SecondPerson}
	default:
		return []Favoured{Nobody, ThePerson, TheComputer}
	}
}

// Favoured returns who gets one in the next game.
func (g Game) Favoured() Favoured {
	if slices.Contains(g.Favourable(), g.HeadStart.For) {
		return g.HeadStart.For
	}
	return Nobody
}

// Favour passes the head start on. A new one is a stone, where that is possible, so that one choice is enough.
func (g *Game) Favour(who Favoured) {
	if g.Favoured() == Nobody || who == Nobody {
		g.HeadStart = HeadStart{}
		if who != Nobody && g.OpeningRule() == opening.None {
			g.HeadStart.Stones = 1
		}
	}
	g.HeadStart.For = who
}

// handicap is told where People[0] sits.
func (g Game) handicap(seat core.Seat) game.Handicap {
	who := g.Favoured()
	if who == SecondPerson || who == TheComputer {
		seat = seat.Other()
	}
	if given := (game.Handicap{Seat: seat, Stones: g.HeadStart.Stones, Time: g.HeadStart.Time.Duration()}); who != Nobody && given.Any() {
		return given
	}
	return game.Handicap{}
}

// FitHeadStart drops the parts of the head start that the rest leaves no room for.
func (g *Game) FitHeadStart() {
	h := &g.HeadStart
	if h.Stones < 0 || h.Stones > game.MaxStartingStones(g.Size) || g.OpeningRule() != opening.None {
		h.Stones = 0
	}
	if h.Time < 0 || h.Time > day || g.Clock == (Clock{}) {
		h.Time = 0
	}
}
