package app

import (
	"gomoku/ai"
	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/settings"
)

// Adapted gives the adapting opponent, if it has a seat, the strength that the current profile's results ask for.
func (g *Games) Adapted(setup game.Setup) game.Setup {
	for seat := range setup.Players {
		if player := &setup.Players[seat]; player.Adapts() {
			results := g.app.Profiles.Current().History.AgainstComputer(func(rules core.Rules) bool { return sameSkill(rules, setup.Rules) })
			next := ai.NextStrength(results).Player()
			player.Level, player.Strength = next.Level, next.Strength
		}
	}
	return setup
}

// sameSkill keeps the results of tic-tac-toe and other small games apart from those of five in a row.
func sameSkill(a, b core.Rules) bool {
	return a.Size == b.Size && a.Line == b.Line || settings.HasVariants(a.Size, a.Line) && settings.HasVariants(b.Size, b.Line)
}
