//go:build unported

package gui

import (
	"slices"
	"testing"

	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/sound"
)

func TestTheAlarmTheHintAndTheCoachPutWinningFirst(t *testing.T) {
	for _, c := range []struct{ moves, last, title, hint string }{
		{"h8 a1 i8 a2 j8 a3 k8", "a4", "Black can win at once", "You can win. Look for a five."},
		{"h8 c3 i8 c4 j8", "c5", "Black can win in two moves", "You can win. Look for an open four."},
	} {
		r := newRig(t, twoPlayers)
		r.playOut(c.moves)
		r.sounds = nil
		r.playOut(c.last)
		r.awaitBanner(c.title)
		r.wantDetail("no need to block")
		equal(t, "sound", slices.Contains(r.sounds, sound.Alarm), false)
		equal(t, "red rings", len(r.viewNow().Alarm), 0)
		equal(t, "own stones ringed", slices.Contains(r.viewNow().Ringed, r.point("i8")), true)

		r.menu("Hint")
		r.awaitBanner("Hint")
		r.wantDetail(c.hint)
	}

	r := newRig(t, twoPlayers, func(s *settings.Settings) { s.Coach = true })
	r.playOut("h8 a1 i8 a2 j8 a3 k8 a4 o15")
	r.awaitBanner("Coach: O15 loses by force")
	r.wantDetail("Black could have won first.")
}
