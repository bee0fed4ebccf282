package gui

import (
	"gomoku/core"
	"gomoku/gui/internal/board"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/settings"
)

// plainMarks stand for players who have chosen none.
var plainMarks = [...]string{core.Black: "X", core.White: "O"}

// showsCrosses reports whether the game's board has X for Black and O for White.
func (w *window) showsCrosses() bool {
	look := w.look()
	return look.Style != board.StyleStones && look.BlackMark == "" && look.WhiteMark == ""
}

// colorName calls a colour whoever plays it. Unlike sideName it uses no player's own mark, which goes with the player.
func (w *window) colorName(c core.Color) string { return nameIn(w.Words, w.showsCrosses(), c) }

func nameIn(words i18n.Words, crosses bool, c core.Color) string {
	if crosses {
		return plainMarks[c]
	}
	return words.Color(c)
}

// naming words games other than the one on screen. Those have no players to lend their marks.
type naming struct {
	i18n.Words
	crosses      bool // the stones are X and O on every board
	highContrast bool
}

func (w *window) naming() naming {
	return naming{w.Words, w.settings.Stones == settings.StonesCrosses, w.settings.HighContrast}
}

func (n naming) look(rules core.Rules) board.Look {
	if n.crosses || rules == core.TicTacToe() {
		return board.Look{Style: board.StyleCrosses, HighContrast: n.highContrast}
	}
	return board.Look{Style: board.StyleStones, HighContrast: n.highContrast}
}

// sides calls the colours what a board of those rules shows for them.
func (n naming) sides(rules core.Rules) func(core.Color) string {
	return func(c core.Color) string { return nameIn(n.Words, n.look(rules).Style == board.StyleCrosses, c) }
}

func (w *window) exerciseLook() board.Look {
	return w.naming().look(w.learn.open.board().position.Rules)
}

func (w *window) exerciseSide(c core.Color) string {
	return w.naming().sides(w.learn.open.board().position.Rules)(c)
}
