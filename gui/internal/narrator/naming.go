package narrator

import (
	"gomoku/core"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/view"
)

// PlainMarks stand for players who have chosen none.
var PlainMarks = [...]string{core.Black: "X", core.White: "O"}

// NameIn calls a colour X or O, or else Black or White.
func NameIn(words i18n.Words, crosses bool, c core.Color) string {
	if crosses {
		return PlainMarks[c]
	}
	return words.Color(c)
}

// Naming words games other than the one on screen. Those have no players to lend their marks.
type Naming struct {
	i18n.Words
	Crosses      bool // the stones are X and O on every board
	highContrast bool
}

// Look is how a board of those rules draws its stones.
func (n Naming) Look(rules core.Rules) view.Look {
	if n.Crosses || rules == core.TicTacToe() {
		return view.Look{Style: view.StyleCrosses, HighContrast: n.highContrast}
	}
	return view.Look{Style: view.StyleStones, HighContrast: n.highContrast}
}

// Sides calls the colours what a board of those rules shows for them.
func (n Naming) Sides(rules core.Rules) func(core.Color) string {
	return func(c core.Color) string { return NameIn(n.Words, n.Look(rules).Style == view.StyleCrosses, c) }
}

// NamingOf returns a copy of the language and the stones that are chosen, which any goroutine may use.
func NamingOf(words i18n.Words, chosen *settings.Settings) Naming {
	return Naming{words, chosen.Stones == settings.StonesCrosses, chosen.HighContrast}
}
