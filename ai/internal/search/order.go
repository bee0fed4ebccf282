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
	// urged is to move up by urge. It has done so if it is lastUrged.
	urged, lastUrged pattern.Cell
	urge             int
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
	if p.urged != p.lastUrged {
		p.raiseUrged()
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

// raiseUrged stops at the top, so that the other moves lag no further.
func (p *picker) raiseUrged() {
	p.lastUrged = p.urged
	for i, m := range p.moves {
		if m.cell() == p.urged {
			rank := m.rank() + p.urge
			if p.top != 0 {
				rank = min(rank, p.top)
			}
			p.moves[i] = ranked(rank)<<16 | ranked(p.urged)
			return
		}
	}
}

func (w *worker) rank(set *pattern.Set, ply int) []ranked {
	b, f := &w.board, &w.frames[ply]
	ours, theirs := &w.history.merit[b.ToMove()], &w.history.merit[b.ToMove().Other()]
	reply := w.history.replies[b.ToMove()][f.played]
	cells, ranks := w.judge.Rank(b, set)
	moves := f.moves[:len(cells)]
	for i, c := range cells {
		merit := int(ours[c%pattern.CellCount])*w.params.meritWeight + int(theirs[c%pattern.CellCount])*w.params.theirMeritWeight
		rank := int(ranks[i]) + merit>>12
		if c == f.killer {
			rank += w.params.killerBonus
		}
		if c == reply {
			rank += w.params.replyBonus
		}
		moves[i] = ranked(rank)<<16 | ranked(c)
	}
	return moves
}
