package search

import (
	"gomoku/ai/engine"
	"gomoku/ai/internal/pattern"
)

// quickWin finds a win that the patterns prove without search. It returns its
// first move and its length, or a length of 0.
func quickWin(b *pattern.Board) (move pattern.Cell, length int) {
	us, them := b.ToMove(), b.ToMove().Other()
	switch {
	case b.Count(us, pattern.Five) > 0:
		return b.Find(us, pattern.Five), 1
	case b.Count(them, pattern.Five) > 0:
		return pattern.NoCell, 0
	case b.Count(us, pattern.Unstoppable) > 0:
		return b.Find(us, pattern.Unstoppable), 3
	}
	if c, _ := winningFourThree(b, us); c != pattern.NoCell {
		return c, 5
	}
	if b.Count(us, pattern.DoubleThree) > 0 && !b.HasFour(them) {
		return b.Find(us, pattern.DoubleThree), 5
	}
	return pattern.NoCell, 0
}

// winningFourThree finds a four-three of side whose block makes no four in return.
func winningFourThree(b *pattern.Board, side pattern.Side) (move, block pattern.Cell) {
	if b.Count(side, pattern.FourThree) > 0 {
		fours := b.Fours(side)
		for c := range fours.All() {
			if b.Grade(c, side).Threat != pattern.FourThree {
				continue
			}
			if block := b.Completion(c, side); b.Grade(block, side.Other()).Threat < pattern.Four {
				return c, block
			}
		}
	}
	return pattern.NoCell, pattern.NoCell
}

// verdict returns the score of a position that needs no search.
func (w *worker) verdict(ply int) (engine.Score, bool) {
	b := &w.board
	if move, length := quickWin(b); length > 0 {
		w.frames[ply].line[0], w.frames[ply].length = move, 1
		return engine.WinIn(ply + length), true
	}
	switch {
	case b.Count(b.ToMove().Other(), pattern.Five) > 1:
		return engine.LossIn(ply + 2), true
	case b.Drawn():
		return 0, true
	case ply >= maxPly:
		return w.evaluate(), true
	default:
		return 0, false
	}
}

// forcedBlock returns the cell on which the opponent would win at once, or NoCell.
func forcedBlock(b *pattern.Board) pattern.Cell {
	if them := b.ToMove().Other(); b.Count(them, pattern.Five) > 0 {
		return b.Find(them, pattern.Five)
	}
	return pattern.NoCell
}

// choice is the moves worth searching in a position with no four to block.
type choice struct {
	cells pattern.Set
	// othersLoseIn is the length of the loss that follows every other move. It
	// is 0 when there is no such threat and the others are merely far away.
	othersLoseIn int
}

func (c *choice) threatened() bool { return c.othersLoseIn > 0 }

// find keeps, against a threat, only the moves that stop it and the fours that put it off.
func (c *choice) find(b *pattern.Board) {
	us, them := b.ToMove(), b.ToMove().Other()
	if b.Count(them, pattern.Unstoppable) > 0 {
		c.cells, c.othersLoseIn = b.Empty(), 4
		theirs := b.Fours(them)
		for threat := range theirs.All() {
			if b.Grade(threat, them).Threat == pattern.Unstoppable {
				spoilers := b.Spoilers(threat, them)
				c.cells.Keep(&spoilers)
			}
		}
	} else if threat, block := winningFourThree(b, them); threat != pattern.NoCell {
		c.cells, c.othersLoseIn = b.Spoilers(threat, them), 6
		counters := b.Supports(block, us)
		c.cells.Join(&counters)
	} else {
		c.cells, c.othersLoseIn = b.Near(), 0
	}
	ours := b.Fours(us)
	c.cells.Join(&ours)
}

// rest returns the empty cells that were left out.
func (c *choice) rest(b *pattern.Board) pattern.Set {
	rest := b.Empty()
	rest.Drop(&c.cells)
	return rest
}
