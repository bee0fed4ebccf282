package search

import (
	"gomoku/ai/engine"
	"gomoku/ai/internal/pattern"
)

// leaf scores a position at the horizon: a win by fours if there is one, or else the estimate.
func (w *worker) leaf(beta engine.Score, ply int) engine.Score {
	estimate := w.evaluate()
	if estimate < beta {
		if score, ok := w.winByFours(ply); ok {
			return score
		}
	}
	return estimate
}

// winByFours looks for a win in which every reply is forced. It may miss one,
// but what it finds is proven.
func (w *worker) winByFours(ply int) (engine.Score, bool) {
	b, us := &w.board, w.board.ToMove()
	promising := b.Count(us, pattern.FourPlus) + b.Count(us, pattern.FourThree)
	if b.Restricted(us.Other()) {
		promising += b.Count(us, pattern.Four)
	}
	if promising == 0 || b.Count(us.Other(), pattern.Five) > 0 {
		return 0, false
	}
	w.foursLeft = w.params.foursPerLeaf
	fours := b.Fours(us)
	return w.tryFours(&fours, ply)
}

func (w *worker) tryFours(cells *pattern.Set, ply int) (engine.Score, bool) {
	for c := range cells.All() {
		if w.board.Grade(c, w.board.ToMove()).Threat < pattern.FourPlus && !w.mayTrap(c) {
			continue
		}
		if score, ok := w.tryFour(c, ply); ok {
			return score, true
		}
	}
	return 0, false
}

// mayTrap reports whether the block of a four on c may be forbidden.
func (w *worker) mayTrap(c pattern.Cell) bool {
	b, us := &w.board, w.board.ToMove()
	return b.Restricted(us.Other()) && b.Grade(b.Completion(c, us), us.Other()).Suspect
}

// tryFour plays a four and its block.
func (w *worker) tryFour(four pattern.Cell, ply int) (engine.Score, bool) {
	b := &w.board
	if w.foursLeft == 0 || ply+2 > maxPly || w.spent || b.Forbidden(four, b.ToMove()) {
		return 0, false
	}
	w.foursLeft--
	w.play(four, ply)
	block, kind := b.ForcedBlock()
	score, ok := engine.WinIn(ply+3), kind == pattern.NoBlock
	if kind == pattern.OneBlock {
		w.play(block, ply+1)
		if score, ok = w.followFour(four, ply+2); ok {
			w.extendLine(block, ply+1)
		}
		b.Unmake()
	}
	b.Unmake()
	if ok {
		w.extendLine(four, ply)
	}
	return score, ok
}

// followFour goes on with the fours that the last one may have helped.
func (w *worker) followFour(last pattern.Cell, ply int) (engine.Score, bool) {
	b, us := &w.board, w.board.ToMove()
	if score, ok := w.verdict(ply); ok {
		return score, score.IsWin()
	}
	if block, kind := b.ForcedBlock(); kind == pattern.OneBlock && b.Grade(block, us).Threat >= pattern.Four {
		return w.tryFour(block, ply)
	} else if kind != pattern.NoFour {
		return 0, false
	}
	fours := b.Fours(us)
	fours.Keep(b.Linked(last))
	return w.tryFours(&fours, ply)
}
