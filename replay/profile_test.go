package replay

import (
	"path/filepath"
	"testing"
	"time"

	"gomoku/core"
	"gomoku/core/game"
)

// The sample is frozen.
func TestVersion2KeepsTheProfiles(t *testing.T) {
	want := game.New(game.Setup{
		Rules: core.Gomoku(15), First: core.Black, Owner: "5e1f09ab77c2",
		Players: [2]game.Player{{Name: "Ben", Profile: "5e1f09ab77c2"}, {Name: "Ann", Profile: game.FirstProfile}},
	})
	want.Started = time.Date(2026, 3, 14, 9, 30, 0, 250e6, time.UTC)
	check(t, want.Play(action("h8")))
	again := filepath.Join(t.TempDir(), "again.gomoku")
	check(t, Save(again, want))
	for _, path := range []string{"testdata/version2-profiles.gomoku", again} {
		got, err := Open(path)
		check(t, err)
		sameGame(t, got, want)
	}
	if versionOf(want) != 2 {
		t.Error("a release without profiles would drop them")
	}
}
