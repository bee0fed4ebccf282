package search

import "gomoku/ai/internal/pattern"

// ranked is a move under its rank, so that the greater number is the better move.
type ranked int32

func (r ranked) cell() pattern.Cell { return pattern.Cell(r) }

func (r ranked) rank() int { return int(r >> 16) }

// picker hands out moves from the most promising. It ranks them only after the
// first has failed, and never sorts, since most nodes need only a few.
type picker struct {
	first    pattern.Cell // tried before the others are ranked, unless NoCell
	unranked pattern.Set
	started  bool
	ranked   bool
	moves    []ranked

	top int // the highest rank
}

// next also returns how far the move ranks below the best.
func (p *picker) next(w *worker, ply int) (move pattern.Cell, lag int) {
	if !p.started && p.unranked.Has(p.first) {
		p.started = true
		return p.first, 0
	}
	if p.started = true; !p.ranked {
		p.moves, p.ranked = w.rank(&p.unranked, ply), true
	}
	for len(p.moves) > 0 {
		moves := p.moves
		best, at := moves[0], 0
		for i, m := range moves {
			if m > best {
				best, at = m, i
			}
		}
		moves[at] = moves[len(moves)-1]
		p.moves, p.top = moves[:len(moves)-1], max(p.top, best.rank())
		if best.cell() != p.first {
			return best.cell(), p.top - best.rank()
		}
	}
	return pattern.NoCell, 0
}

func (w *worker) rank(set *pattern.Set, ply int) []ranked {
	b, f := &w.board, &w.frames[ply]
	merit, reply := &w.history.merit[b.ToMove()], w.history.replies[b.ToMove()][f.played]
	cells, ranks := w.judge.Rank(b, set)
	moves := f.moves[:len(cells)]
	for i, c := range cells {
		rank := int(ranks[i]) + int(merit[c%pattern.CellCount])*w.params.meritWeight>>12
		if c == reply {
			rank += w.params.replyBonus
		}
		moves[i] = ranked(rank)<<16 | ranked(c)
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
