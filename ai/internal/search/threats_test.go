package search

import (
	"math/rand/v2"
	"testing"

	"gomoku/ai/internal/eval"
	"gomoku/ai/internal/pattern"
	"gomoku/core"
)

// winsWithin plays quickWin's moves against every reply.
func winsWithin(b *pattern.Board, moves int) bool {
	move, length := quickWin(b)
	if length == 0 || length > moves {
		return false
	}
	if length == 1 {
		return true
	}
	b.Make(move)
	defer b.Unmake()
	replies := b.Empty()
	return b.Count(b.ToMove(), pattern.Five) == 0 && allLose(b, &replies, length-1)
}

func allLose(b *pattern.Board, cells *pattern.Set, moves int) bool {
	for c := range cells.All() {
		b.Make(c)
		lost := winsWithin(b, moves-1)
		b.Unmake()
		if !lost {
			return false
		}
	}
	return true
}

func TestWhatIsNotSearchedHoldsWhenPlayedOut(t *testing.T) {
	random, b := rand.New(rand.NewPCG(1, 1)), new(pattern.Board)
	checked := map[int]int{} // by the length of the forced result
	for checked[6] < 25 || checked[5] < 25 || checked[4] < 25 {
		pos := core.NewPosition(core.Gomoku(7), core.Black)
		for i := range 20 {
			pos.Board.Set(core.Point{X: random.IntN(7), Y: random.IntN(7)}, core.Black+core.Color(i%2))
		}
		b.Load(&pos, eval.Grades())
		var c choice
		c.find(b)
		rest := c.rest(b)
		switch _, length := quickWin(b); {
		case length > 0:
			checked[length]++
			if !winsWithin(b, length) {
				t.Fatalf("no win in %d: %v", length, pos.Board)
			}
		case c.threatened() && forcedBlock(b) == pattern.NoCell:
			checked[c.othersLoseIn]++
			if !allLose(b, &rest, c.othersLoseIn) {
				t.Fatalf("a defence is left out: %v", pos.Board)
			}
		}
	}
}
