package puzzle

import (
	"testing"
	"time"

	"gomoku/core"
)

var (
	noon      = time.Date(2026, 3, 14, 12, 0, 0, 0, time.UTC)
	freestyle = core.Gomoku(15)
	renju     = core.Rules{Size: 15, Line: 5, Variant: core.Renju}
)

func at(name string) core.Point {
	p, err := core.ParsePoint(name)
	if err != nil {
		panic(err)
	}
	return p
}

func position(t *testing.T, rules core.Rules, toMove core.Color, black, white string) core.Position {
	t.Helper()
	pos, err := setUp(rules, toMove, black, white)
	if err != nil {
		t.Fatal(err)
	}
	return pos
}

func turned(pos core.Position, symmetry core.Symmetry) core.Position {
	image := core.NewPosition(pos.Rules, pos.ToMove)
	for p := range pos.Board.Points() {
		image.Board.Set(symmetry.Apply(p, pos.Rules.Size), pos.Board.At(p))
	}
	return image
}

func playOut(t *testing.T, pos core.Position, line []core.Point) core.Position {
	t.Helper()
	for _, move := range line {
		if err := pos.Play(move); err != nil {
			t.Fatalf("%v: %v", line, err)
		}
	}
	return pos
}
