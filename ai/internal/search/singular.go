package search

import (
	"gomoku/ai/engine"
	"gomoku/ai/internal/pattern"
)

// singularDepth is the least at which the hash move is tested against the others.
const singularDepth = 5 * onePly

// singular searches the other moves, at half the depth, against a score a little below the hash move's.
// If none gets there, that move is searched deeper. If one reaches beta as well, the node is taken to hold.
func (w *worker) singular(n *node, known *entry) (engine.Score, bool) {
	score := engine.Score(known.score)
	if w.params.singularExtension == 0 && w.params.multiCut == 0 {
		return 0, false
	}
	if n.depth < singularDepth || known.bound&atLeast == 0 || int(known.depth) < n.depth-3*onePly ||
		max(score, -score) >= -probableLoss/2 || !n.choice.cells.Has(known.move) {
		return 0, false
	}
	beta := score - engine.Score(w.params.singularMargin*n.depth/onePly)
	test := node{alpha: beta - 1, beta: beta, depth: n.depth / 2, ply: n.ply, estimate: n.estimate, choice: n.choice, best: -infinite}
	test.choice.cells.Remove(known.move)
	length := w.frames[n.ply].length
	w.searchMoves(&test, &picker{first: pattern.NoCell, unranked: test.choice.cells})
	w.frames[n.ply].length = length
	if test.best < beta {
		n.extension = w.params.singularExtension
	}
	return beta, w.spent || w.params.multiCut > 0 && !n.principal && test.best >= beta && beta >= n.beta
}
