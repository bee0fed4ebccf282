package app

import (
	"slices"

	"gomoku/ai"
	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/settings"
	"gomoku/replay/library"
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

// abandon counts a game that is left under attack as lost, for the adapting opponent alone.
// Or else a child who starts again before every loss would never be given an easier game.
func (g *Games) abandon(d *document.Document) {
	s := d.Timeline.Snapshot
	seat, against := d.Timeline.ComputerSeat()
	if !against || !s.Record.Players[seat].Adapts() || !s.InPlay || d.Opened() {
		return
	}
	pressing := func(threat core.Threat) bool { return threat.Kind >= core.OpenThree }
	if slices.ContainsFunc(s.State.Threats(s.State.ColorOf(seat)), pressing) {
		g.app.Profiles.Abandon(new(library.EntryOf(s.Record)))
	}
}

// sameSkill keeps the results of tic-tac-toe and other small games apart from those of five in a row.
func sameSkill(a, b core.Rules) bool {
	return a.Size == b.Size && a.Line == b.Line || settings.HasVariants(a.Size, a.Line) && settings.HasVariants(b.Size, b.Line)
}
