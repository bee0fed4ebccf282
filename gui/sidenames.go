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

// exerciseLook is that of a puzzle or a lesson, which has no players to lend their marks.
func (w *window) exerciseLook() board.Look {
	if w.settings.Stones == settings.StonesCrosses || w.learn.open.board().position.Rules == core.TicTacToe() {
		return board.Look{Style: board.StyleCrosses}
	}
	return board.Look{Style: board.StyleStones}
}

// exerciseSide calls a colour by what a puzzle's or a lesson's board shows for it.
func (w *window) exerciseSide(c core.Color) string {
	return nameIn(w.Words, w.exerciseLook().Style == board.StyleCrosses, c)
}
