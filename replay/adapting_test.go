package replay

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gomoku/core/game"
)

// The sample is frozen.
func TestVersion2KeepsAStrengthAndARefusedResignation(t *testing.T) {
	record, err := Open("testdata/version2-adapting.gomoku")
	check(t, err)
	if record.Players[1] != (game.Player{Level: 6, Strength: 2712}) || !record.PlayedOut {
		t.Fatalf("got %+v, played out: %v", record.Players, record.PlayedOut)
	}
	for key, other := range map[string]func(*game.Record){
		`"strength": 2712`:   func(r *game.Record) { r.PlayedOut = false },
		`"played_out": true`: func(r *game.Record) { r.Players[1].Strength = 0 },
	} {
		alone := record.Clone()
		other(alone)
		data, err := encode(alone)
		check(t, err)
		if text := string(data); !strings.Contains(text, key) || !strings.Contains(text, `"version": 2`) {
			t.Errorf("%s is written as %s", key, text)
		}
	}
}

func TestAStrengthNeedsABuiltInLevel(t *testing.T) {
	sample, err := os.ReadFile("testdata/version2-adapting.gomoku")
	check(t, err)
	for _, wrong := range []string{`"strength": 900`, `"level": 6, "strength": -1`, `"level": 6, "strength": 900, "external": true`} {
		path := filepath.Join(t.TempDir(), "wrong.gomoku")
		check(t, os.WriteFile(path, []byte(strings.Replace(string(sample), `"level": 6, "strength": 2712`, wrong, 1)), 0o600))
		if _, err := Open(path); err == nil || !strings.Contains(err.Error(), "strength") {
			t.Errorf("%s: %v", wrong, err)
		}
	}
}
