package i18n

import (
	"strconv"

	"gomoku/ai"
	"gomoku/core/game"
	"gomoku/gui/internal/settings"
)

// Suits says whom a computer suits, or what it is.
func (w Words) Suits(c settings.Computer) string {
	switch {
	case c.Engine != "":
		return w.T("An engine that you added")
	case c.Level == settings.Adapting:
		return w.T("You will win about half the games")
	default:
		return w.LevelSuits(c.Level)
	}
}

// PlaysAt gives a built-in opponent's level for its card. The adapting one's lies between two.
func (w Words) PlaysAt(player game.Player) string {
	number := strconv.Itoa(player.Level)
	if strength, _ := ai.StrengthOf(player); player.Adapts() {
		number = strconv.FormatFloat(strength.BetweenLevels(), 'f', 1, 64)
	}
	return w.T("level {n}", number)
}
