package search

import (
	"gomoku/ai/internal/eval"
	"gomoku/ai/internal/pattern"
)

// ranked is a move under its rank, so that the greater number is the better move.
type ranked int32

func (r ranked) cell() pattern.Cell { return pattern.Cell(r) }

func (r ranked) rank() int { return int(r >> 16) }

// picker hands out moves from the most promising. It ranks them only after the
// first has failed, and never sorts, since most nodes need only a few.
type picker struct {
	first    pattern.Cell // tried before the others are ranked, unless NoCell
	unranked pattern.Set
	ranked   bool
	moves    []ranked
	top      int // the highest rank
}

// next also returns how far the move ranks below the best.
func (p *picker) next(w *worker, ply int) (move pattern.Cell, lag int) {
	if first := p.first; p.unranked.Has(first) {
		p.unranked.Remove(first)
		p.top = eval.Priority(&w.board, first)
		return first, 0
	}
	if !p.ranked {
		p.moves, p.ranked = w.rank(&p.unranked, ply), true
	}
	moves := p.moves
	if len(moves) == 0 {
		return pattern.NoCell, 0
	}
	best, at := moves[0], 0
	for i, m := range moves {
		if m > best {
			best, at = m, i
		}
	}
	moves[at] = moves[len(moves)-1]
	p.moves = moves[:len(moves)-1]
	p.top = max(p.top, best.rank())
	return best.cell(), p.top - best.rank()
}

func (w *worker) rank(cells *pattern.Set, ply int) []ranked {
	b, f := &w.board, &w.frames[ply]
	merit, reply := &w.history.merit[b.ToMove()], w.history.replies[b.ToMove()][f.played]
	moves := f.moves[:0]
	closeness := w.model.Closeness(b.ToMove())
	for c := range cells.All() {
		rank := eval.Priority(b, c) + closeness[0].Between(f.played, c) + closeness[1].Between(f.earlier, c) +
			int(merit[c%pattern.CellCount])*w.P.meritWeight>>12
		if c == reply {
			rank += w.P.replyBonus
		}
		moves = append(moves, ranked(rank)<<16|ranked(c))
	}
	return moves
}

const (
	maxMerit = 8192
)

// history remembers, by side, which moves have done well elsewhere in the tree.
type history struct {
	merit   [2][pattern.CellCount]int16
	replies [2][pattern.CellCount]pattern.Cell // the last refutation of each move
}

// credit moves a merit towards its limit, the more slowly the nearer it is.
func (h *history) credit(side pattern.Side, c pattern.Cell, bonus int) {
	merit := &h.merit[side][c]
	*merit += int16(bonus - int(*merit)*max(bonus, -bonus)/maxMerit)
}

// learn rewards the move that refuted a position, at the cost of those tried before it.
func (w *worker) learn(n *node, best pattern.Cell, failed []pattern.Cell) {
	side, bonus := w.board.ToMove(), min(8*n.depth, maxMerit/4)
	w.history.credit(side, best, bonus)
	w.history.replies[side][w.frames[n.ply].played] = best
	for _, c := range failed {
		w.history.credit(side, c, -bonus)
	}
}

// fade lets an earlier search count for less.
func (h *history) fade() {
	for side := range h.merit {
		for c := range h.merit[side] {
			h.merit[side][c] /= 2
			h.replies[side][c] = pattern.NoCell
		}
	}
}
