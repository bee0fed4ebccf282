package panel

import (
	"testing"

	"gomoku/ai"
	"gomoku/core/game"
	"gomoku/gui/internal/view"
)

func TestEveryBuiltInOpponentHasAFaceOfItsOwn(t *testing.T) {
	players := []game.Player{ai.FirstStrength.Player()}
	for level := ai.MinLevel; level <= ai.MaxLevel; level++ {
		players = append(players, game.Player{Level: int(level)})
	}
	seen := map[string]bool{"": true}
	for _, player := range players {
		drawing := string(faceDrawing(view.FaceOf(player)).Content())
		if seen[drawing] {
			t.Errorf("%+v has none", player)
		}
		seen[drawing] = true
	}
	for player, has := range map[game.Player]bool{{}: false, {Level: 10, External: true}: false, {Level: 99}: true} {
		if got := faceDrawing(view.FaceOf(player)); (got != nil) != has {
			t.Errorf("%+v: %v", player, got)
		}
	}
}
