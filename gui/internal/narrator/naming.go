package narrator

import (
	"cmp"
	"strconv"

	"gomoku/core"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/view"
	"gomoku/replay/library"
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

// PlayerOf says who played a colour in a game of the library.
func (n Naming) PlayerOf(e *library.Entry, color core.Color, viewer library.Viewer) string {
	name, level := e.Black, e.BlackLevel
	if color == core.White {
		name, level = e.White, e.WhiteLevel
	}
	switch {
	case name == settings.StandInNames[0]:
		return n.T("Player 1")
	case name == settings.StandInNames[1]:
		return n.T("Player 2")
	case name != "":
		return i18n.OneLine(name)
	case level > 0 && e.Strength > 0:
		return n.T("Computer")
	case level > 0:
		return n.T("Level {n}", strconv.Itoa(level))
	case viewer.Color(e) == color:
		return n.T("You")
	default:
		return cmp.Or(viewer.NameOf(e, color), n.Sides(e.Rules)(color))
	}
}
