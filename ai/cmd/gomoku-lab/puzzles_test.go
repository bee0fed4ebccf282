package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Black leaves White's open three alone, and White wins with an open four.
const puzzleGame = "freestyle 15 white a1 g8 a15 h8 o1 i8 o15:j8:-50 j8:j8:29997 k8:k8:-29998 f8:f8:29999\n"

func TestPuzzlesAreMadeOnceFromEachPosition(t *testing.T) {
	path := filepath.Join(t.TempDir(), "games.txt")
	if err := os.WriteFile(path, []byte(puzzleGame+puzzleGame), 0o600); err != nil {
		t.Fatal(err)
	}
	out, log, err := invoke(t, "puzzles", "-rules", "freestyle", path)
	if err != nil || !strings.Contains(log, "freestyle stop-three: 1 of 21, from 2 positions") {
		t.Fatalf("%s%s%v", out, log, err)
	}
	for _, want := range []string{" stop-three ", " freestyle 15 5 black a1,o1,a15 g8,h8,i8 ", " make-five "} {
		if strings.Count(out, want) != 1 {
			t.Errorf("no single %q in\n%s", want, out)
		}
	}
	for _, args := range [][]string{{}, {"-count", "0", path}, {"-rules", "chess", path}, {"-rules", "unjudged", path}, {"missing.txt"}, {"puzzles.go"}} {
		if out, _, err := invoke(t, append([]string{"puzzles"}, args...)...); err == nil || out != "" {
			t.Errorf("%q: %q, %v", args, out, err)
		}
	}
}
