//go:build unported

package gui

import "testing"

func TestAGameGoesOnInItsOwnFileAfterAStudy(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.playOut("h8 i9")
	r.changeBy("Study board")
	r.playOut("a1 a2 a3")
	r.changeBy("Study board")
	r.relaunch("")
	equal(t, "the game is resumed, not the study", r.timeline.studying(), false)
	r.changeBy("Study board")
	r.playOut("b1 b2 b3")
	r.changeBy("Study board")
	r.playOut("j10")
	r.close()

	entries, err := r.library.List(t.Context(), nil)
	equal(t, "error", err, nil)
	equal(t, "a game and two studies", len(entries), 3)
	for _, entry := range entries {
		equal(t, "only the game has three moves", entry.Moves == 3, !entry.Study)
	}
}
