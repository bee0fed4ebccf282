package search

import (
	"gomoku/ai/engine"
	"gomoku/ai/internal/pattern"
)

// verdict returns the score of a position that needs no search.
func (w *worker) verdict(ply int) (engine.Score, bool) {
	b := &w.board
	if move, length := b.QuickWin(); length > 0 {
		w.frames[ply].line[0], w.frames[ply].length = move, 1
		return engine.WinIn(ply + length), true
	}
	switch {
	case b.Drawn():
		return 0, true
	case ply >= maxPly:
		return w.evaluate(), true
	default:
		return 0, false
	}
}

// choice is the moves worth searching.
type choice struct {
	cells pattern.Set
	// othersLoseIn is the length of the loss that follows every other move. It
	// is 0 when there is no such threat and the others are merely far away.
	othersLoseIn int
}

func (c *choice) threatened() bool { return c.othersLoseIn > 0 }

func (c *choice) find(b *pattern.Board) {
	if c.cells, c.othersLoseIn = b.Defences(); !c.threatened() {
		c.cells = b.Near()
		ours := b.Fours(b.ToMove())
		c.cells.Join(&ours)
	}
}

// rest returns the empty cells that were left out.
func (c *choice) rest(b *pattern.Board) pattern.Set {
	rest := b.Empty()
	rest.Drop(&c.cells)
	return rest
}
