package search

import (
	"gomoku/ai/engine"
	"gomoku/ai/internal/pattern"
)

// node is a position being searched.
type node struct {
	alpha, beta engine.Score
	depth, ply  int
	principal   bool // the window is open: the exact score is wanted
	estimate    engine.Score
	choice      choice
	singular    bool // the first move is far better than the others

	best     engine.Score
	bestMove pattern.Cell // NoCell until a move raises alpha
	searched int
	failed   [16]pattern.Cell // the first moves searched
}

// search returns the position's score if it lies between alpha and beta, and otherwise a bound on it.
func (w *worker) search(alpha, beta engine.Score, depth, ply int) engine.Score {
	if score, ok := w.verdict(ply); ok {
		return score
	}
	// With no quick win here, nothing can beat a win already found nearer the root.
	if soonest := engine.WinIn(ply + 3); soonest <= alpha {
		return soonest
	}
	switch block, kind := w.board.ForcedBlock(); {
	case kind == pattern.NoBlock:
		return engine.LossIn(ply + 2)
	case kind == pattern.OneBlock:
		// A forced reply costs no depth.
		if depth > 0 {
			w.table.prefetch(w.board.HashAfter(block))
		}
		w.play(block, ply)
		score := -w.search(-beta, -alpha, depth, ply+1)
		w.board.Unmake()
		w.extendLine(block, ply)
		return score
	case kind == pattern.ManyBlocks:
		depth = max(depth, 1)
	case depth <= 0:
		return w.leaf(beta, ply)
	}
	n := node{alpha: alpha, beta: beta, depth: depth, ply: ply, principal: beta-alpha > 1}
	return w.branch(&n)
}

// branch searches a position in which there is a choice.
func (w *worker) branch(n *node) engine.Score {
	known := w.table.probe(w.board.Hash())
	if score, ok := known.settles(n); ok && !n.principal {
		return score
	}
	evaluated := w.evaluate()
	n.estimate = known.refine(evaluated)
	n.choice.find(&w.board)
	if score, ok := w.shortcut(n); ok {
		return score
	}
	// A win by fours is cheaper to find alone, and once is enough.
	if known.bound == 0 {
		if score, ok := w.winByFours(n.ply); ok && score >= n.beta {
			w.table.store(w.board.Hash(), n, score, w.frames[n.ply].line[0], atLeast)
			return score
		}
		// A position that is new at this depth is seldom one that matters.
		if n.depth >= 4*onePly {
			n.depth -= w.params.unknownReduction
		}
	}
	if score, ok := w.tryWithoutBest(n, known); ok {
		return score
	}

	n.best, n.bestMove = -infinite, pattern.NoCell
	if n.choice.threatened() {
		n.best = engine.LossIn(n.ply + n.choice.othersLoseIn)
	}
	w.searchMoves(n, &picker{first: known.move, unranked: n.choice.cells})
	// Far moves are hardly ever good, but a loss is not proven without them.
	if n.best.IsLoss() && n.best < n.beta && !n.choice.threatened() {
		w.searchMoves(n, &picker{first: pattern.NoCell, unranked: n.choice.rest(&w.board)})
	}
	if n.best == -infinite { // every point is forbidden
		n.best = 0
	}
	if !w.spent {
		w.learnCorrection(n, evaluated)
		w.table.store(w.board.Hash(), n, n.best, n.bestMove, n.bound())
	}
	return n.best
}

func (n *node) bound() bound {
	switch {
	case n.best >= n.beta:
		return atLeast
	case n.bestMove == pattern.NoCell:
		return atMost
	default:
		return atLeast | atMost
	}
}

func (w *worker) searchMoves(n *node, moves *picker) {
	for {
		move, lag := moves.next(w, n.ply)
		if move == pattern.NoCell || w.enough(n, lag) {
			return
		}
		if w.board.Forbidden(move, w.board.ToMove()) {
			continue
		}
		score := w.searchAndHeed(n, move, lag, moves)
		if w.spent {
			n.best = 0
			return
		}
		n.best = max(n.best, score)
		if score > n.alpha {
			n.alpha, n.bestMove = score, move
			w.extendLine(move, n.ply)
		}
		if score >= n.beta {
			w.learn(n, move, n.failed[:min(n.searched, len(n.failed))])
			return
		}
		// With one good move in hand, the others need less of a look.
		if n.bestMove == move && n.depth > 2*onePly {
			n.depth -= w.params.raisedReduction
		}
		if n.searched < len(n.failed) {
			n.failed[n.searched] = move
		}
		n.searched++
	}
}

// searchAndHeed searches a move, and then urges the point that refuted it: taking that may be the defence.
func (w *worker) searchAndHeed(n *node, move pattern.Cell, lag int, moves *picker) engine.Score {
	killer := &w.frames[n.ply+1].killer
	earlier := *killer
	*killer = pattern.NoCell
	score := w.searchMove(n, move, lag)
	switch {
	case *killer == pattern.NoCell:
		*killer = earlier
	case score <= probableLoss:
		moves.urged, moves.urge = *killer, w.params.lostUrge
	default:
		moves.urged, moves.urge = *killer, w.params.urge
	}
	return score
}

// searchMove expects a later move to fail, and checks that cheaply first: with
// less depth and a closed window.
func (w *worker) searchMove(n *node, move pattern.Cell, lag int) engine.Score {
	depth, reduction := n.depth-w.moveCost(n), w.reduction(n, move, lag)
	if threat := w.board.Grade(move, w.board.ToMove()).Threat; threat >= pattern.Four {
		depth = n.depth - w.params.fourCost
	} else if threat >= pattern.Three && !n.choice.threatened() {
		depth = n.depth - w.params.threeCost
	}
	if n.singular && n.searched == 0 {
		// Every move must cost something, or a line might never end.
		depth = max(depth, min(depth+w.params.singularBonus, n.depth-2))
	}
	if depth > reduction {
		w.table.prefetch(w.board.HashAfter(move))
	}
	w.play(move, n.ply)
	score := infinite
	if reduction > 0 {
		score = -w.search(-n.alpha-1, -n.alpha, depth-reduction, n.ply+1)
	}
	if score > n.alpha && (!n.principal || n.searched > 0) && !w.spent {
		score = -w.search(-n.alpha-1, -n.alpha, depth, n.ply+1)
	}
	if score > n.alpha && n.principal && (n.searched == 0 || score < n.beta) && !w.spent {
		w.frames[n.ply+1].length = 0
		score = -w.search(-n.beta, -n.alpha, depth, n.ply+1)
	}
	w.board.Unmake()
	return score
}
