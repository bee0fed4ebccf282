package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"gomoku/ai/arena"
	"gomoku/ai/engine"
	"gomoku/core"
)

func TestAMatchPlaysFromOpeningsAndWritesItsGames(t *testing.T) {
	book, record := filepath.Join(t.TempDir(), "book.txt"), filepath.Join(t.TempDir(), "games.txt")
	openings, _, err := invoke(t, "openings", "-rule", "renju", "-count", "2", "-stones", "4", "-nodes", "1000")
	if err != nil || os.WriteFile(book, []byte(openings), 0o600) != nil {
		t.Fatal(err)
	}
	out, log, err := invoke(t, "match", "-rule", "renju", "-games", "3", "-openings", book, "-out", record, "-sprt", "0,5", "6", "1")
	if err != nil || !strings.Contains(out, "+4 =0 -0  100.0%") || !strings.Contains(out, "SPRT undecided") || !strings.Contains(log, "2/4  +2") {
		t.Fatalf("%q, %q, %v", out, log, err)
	}
	written, err := os.ReadFile(record)
	games := strings.Split(strings.TrimSpace(string(written)), "\n")
	if err != nil || len(games) != 4 {
		t.Fatalf("%q, %v", written, err)
	}
	for i, game := range games {
		text, rest, _ := strings.Cut(game, "\t")
		moves, _ := arena.ParseOpening(text)
		pos, _ := moves.Position(core.Rules{Size: 15, Line: 5, Variant: core.Renju})
		if !strings.HasPrefix(text, strings.Fields(openings)[i/2]) || rest != []string{"1-0\t6\t1", "0-1\t1\t6"}[i%2] ||
			pos.Result.Winner != []core.Color{core.Black, core.White}[i%2] {
			t.Errorf("game %d: %q", i+1, game)
		}
	}
}

func TestASidesOptionsOverrideTheFlags(t *testing.T) {
	for _, test := range []struct {
		text        string
		flags, want engine.Limits
	}{
		{text: "9"},
		{text: "10", want: engine.Limits{Time: matchTime}},
		{text: "./other", want: engine.Limits{Time: matchTime}},
		{text: "10,nodes=50", want: engine.Limits{Nodes: 50}},
		{"./other,time=2s,threads=2", engine.Limits{Time: time.Second, Depth: 4}, engine.Limits{Time: 2 * time.Second, Depth: 4}},
	} {
		if side, err := (sideOptions{test.flags, 1, 64}).side(test.text); err != nil || side.Limits != test.want {
			t.Errorf("%s: %+v, %v", test.text, side.Limits, err)
		}
	}
}
