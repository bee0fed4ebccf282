package settings

import (
	"cmp"
	"slices"

	"gomoku/ai"
	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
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
	Engine     string    `json:"engine"` // an added engine, which plays in place of Level
	Side       Side      `json:"side"`   // the person's, against the computer
	First      Side      `json:"first"`
	Size       int       `json:"size"`
	Line       int       `json:"line"`
	Rule       Rule      `json:"rule"`
	FoulsLose  bool      `json:"fouls_lose"`
	Opening    Opening   `json:"opening"`
	Clock      Clock     `json:"clock"`
	People     [2]Person `json:"people"`
	Match      bool      `json:"match"` // between two people
	HeadStart  HeadStart `json:"head_start"`
	// Watching gives both seats to Watched, whatever the rest says.
	Watching bool        `json:"watching"`
	Watched  [2]Computer `json:"watched"`
}

// Rule is a rule's name as game files spell it.
type Rule string

// Opening is an opening rule's name as game files spell it.
type Opening string

// Clock is a time control. The zero value is none.
type Clock struct {
	Main      Millis `json:"main_ms"`
	Increment Millis `json:"increment_ms"`
	PerMove   Millis `json:"per_move_ms"`
}

// day is the longest time of a clock.
const day Millis = 24 * 60 * 60 * 1000

// OpeningRule returns the next game's opening rule.
func (g Game) OpeningRule() opening.Rule {
	rule, _ := opening.Parse(string(g.Opening)) // an unknown name is none
	return rule
}

// HasVariants reports whether other rules than freestyle make sense on a board.
// On a small one there is no room for the shapes that they are about.
func HasVariants(size, line int) bool { return line == 5 && size >= 9 }

// SetRules sets how the game is won and opened, and drops whatever does not go with that.
func (g *Game) SetRules(rules core.Rules, rule opening.Rule) {
	if !HasVariants(rules.Size, rules.Line) || rules.Variant == core.Unjudged {
		rules.Variant = core.Freestyle
	}
	if !slices.Contains(opening.Fitting(rules), rule) {
		rule = opening.None
	}
	g.Size, g.Line, g.Rule, g.Opening = rules.Size, rules.Line, Rule(rules.Variant.String()), Opening(rule.String())
	g.FoulsLose = rules.FoulsLose && rules.Variant == core.Renju
	if g.BlackMustStart() {
		g.First = Black
	}
}

// SetBoard changes the size and the line, and keeps the rules that still fit.
func (g *Game) SetBoard(size, line int) {
	rules := g.Rules()
	rules.Size, rules.Line = size, line
	g.SetRules(rules, g.OpeningRule())
}

// BlackMustStart reports whether the rules make sense only if Black moves first.
func (g Game) BlackMustStart() bool {
	return g.OpeningRule() != opening.None || g.Rules().Variant == core.Renju
}

// Rules returns the next game's rules.
func (g Game) Rules() core.Rules {
	variant, _ := core.ParseVariant(string(g.Rule)) // an unknown name is freestyle
	return core.Rules{Size: g.Size, Line: g.Line, Variant: variant, FoulsLose: g.FoulsLose}
}

// BetweenPeople reports whether no computer plays in the next game.
func (g Game) BetweenPeople() bool { return g.TwoPlayers && !g.Watching }

// Setup returns the next game.
func (g Game) Setup() game.Setup {
	seat := core.SeatA
	if !g.Watching && !g.TwoPlayers && g.Side != g.First {
		seat = core.SeatB
	}
	setup := game.Setup{
		Rules: g.Rules(), Opening: g.OpeningRule(), First: g.First.Color(),
		Clock: game.Clock{Main: g.Clock.Main.Duration(), Increment: g.Clock.Increment.Duration(), PerMove: g.Clock.PerMove.Duration()},
	}
	setup.Match, setup.Handicap = g.Match && g.BetweenPeople(), g.handicap(seat)
	setup.Players[seat], setup.Players[seat.Other()] = g.player(0), g.player(1)
	return setup
}

func (g Game) player(index int) game.Player {
	person := g.People[index]
	switch {
	case g.Watching:
		return g.Watches(index).Player(person.Mark)
	case g.TwoPlayers:
		return game.Player{Name: cmp.Or(person.Name, StandInNames[index]), Mark: person.Mark}
	case index == 0:
		return game.Player{Name: person.Name, Mark: person.Mark}
	default:
		return g.Opponent().Player(person.Mark)
	}
}

// FirstPersonSeat returns where People[0] sits among players, or Watched[0] among computers.
func (g Game) FirstPersonSeat(players [2]game.Player) core.Seat {
	one, two := g.player(0).Name, g.player(1).Name
	a, b := players[core.SeatA], players[core.SeatB]
	if a.IsComputer() && b.IsComputer() {
		if first := g.player(0); a != first && b == first {
			return core.SeatB
		}
		return core.SeatA
	}
	if a.IsComputer() || !b.IsComputer() && one != two && a.Name == two && b.Name == one {
		return core.SeatB
	}
	return core.SeatA
}

func (g *Game) repair(usual Game) {
	if g.Level != Adapting {
		within(&g.Level, usual.Level, ai.MinLevel, ai.MaxLevel)
	}
	for i := range g.Watched {
		within(&g.Watched[i].Level, ai.DefaultLevel, ai.MinLevel, ai.MaxLevel)
	}
	oneOf(&g.Side, usual.Side, White)
	oneOf(&g.First, usual.First, White)
	if (core.Rules{Size: g.Size, Line: g.Line}).Validate() != nil {
		g.Size, g.Line = usual.Size, usual.Line
	}
	g.SetBoard(g.Size, g.Line)
	even := g.Setup()
	even.Handicap = game.Handicap{}
	if c := g.Clock; even.Validate() != nil || max(c.Main, c.Increment, c.PerMove) > day {
		g.Clock = Clock{}
	}
	g.FitHeadStart()
}
