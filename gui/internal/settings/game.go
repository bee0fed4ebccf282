package settings

import (
	"cmp"

	"gomoku/ai"
	"gomoku/core"
	"gomoku/core/game"
)

// Person is one of the two people who use the app. The first is also the one who plays the computer.
type Person struct {
	Name string `json:"name"`
	Mark string `json:"mark"`
}

// StandInNames tell two unnamed people apart when a rematch exchanges their
// seats. Records hold them in English, and the window translates them.
var StandInNames = [2]string{"Player 1", "Player 2"}

// Game describes the next game.
type Game struct {
	TwoPlayers bool      `json:"two_players"`
	Level      ai.Level  `json:"level"`
	Side       Side      `json:"side"` // the person's, against the computer
	First      Side      `json:"first"`
	Size       int       `json:"size"`
	Line       int       `json:"line"`
	People     [2]Person `json:"people"`
}

// Rules returns the next game's rules.
func (g Game) Rules() core.Rules { return core.Rules{Size: g.Size, Line: g.Line} }

// Setup returns the next game.
func (g Game) Setup() game.Setup {
	seat := core.SeatA
	if !g.TwoPlayers && g.Side != g.First {
		seat = core.SeatB
	}
	setup := game.Setup{Rules: g.Rules(), First: g.First.Color()}
	setup.Players[seat], setup.Players[seat.Other()] = g.player(0), g.player(1)
	return setup
}

func (g Game) player(index int) game.Player {
	person := g.People[index]
	switch {
	case g.TwoPlayers:
		return game.Player{Name: cmp.Or(person.Name, StandInNames[index]), Mark: person.Mark}
	case index == 0:
		return game.Player{Name: person.Name, Mark: person.Mark}
	default:
		return game.Player{Mark: person.Mark, Level: int(g.Level)}
	}
}

// FirstPersonSeat returns where People[0] sits among players.
func (g Game) FirstPersonSeat(players [2]game.Player) core.Seat {
	one, two := g.player(0).Name, g.player(1).Name
	a, b := players[core.SeatA], players[core.SeatB]
	if a.IsComputer() || !b.IsComputer() && one != two && a.Name == two && b.Name == one {
		return core.SeatB
	}
	return core.SeatA
}

func (g *Game) repair(usual Game) {
	within(&g.Level, usual.Level, ai.MinLevel, ai.MaxLevel)
	oneOf(&g.Side, usual.Side, White)
	oneOf(&g.First, usual.First, White)
	if g.Rules().Validate() != nil {
		g.Size, g.Line = usual.Size, usual.Line
	}
}
