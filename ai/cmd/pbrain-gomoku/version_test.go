package main

import (
	"strings"
	"testing"

	"gomoku/assets"
)

func TestTheFlagAndAboutGiveTheVersion(t *testing.T) {
	for args, want := range map[string]string{
		"-version": "pbrain-gomoku " + assets.Version() + "\n",
		"":         `name="Gomoku", version="` + assets.Version() + "\"\n",
	} {
		var out, log strings.Builder
		if status := run(strings.Fields(args), strings.NewReader("ABOUT\n"), &out, &log); status != 0 || out.String() != want {
			t.Errorf("%q: status %d, %q, %q", args, status, out.String(), log.String())
		}
	}
}
