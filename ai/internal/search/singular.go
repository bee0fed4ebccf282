package search

import (
	"gomoku/ai/engine"
	"gomoku/ai/internal/pattern"
)

// tryWithoutBest searches a node at half the depth without the hash table's move. If no other comes near,
// that move is singular and gets more depth. If another reaches beta too, the node holds, with that score.
func (w *worker) tryWithoutBest(n *node, known entry) (score engine.Score, holds bool) {
	const leastDepth, staleDepth, decided, marginBase, marginStep = 6 * onePly, 3 * onePly, 3000, 30, 6
	if n.depth < leastDepth || known.bound&atLeast == 0 || int(known.depth) < n.depth-staleDepth ||
		max(known.score, -known.score) >= decided || !n.choice.cells.Has(known.move) {
		return 0, false
	}
	others := *n
	others.beta = engine.Score(int(known.score) - marginBase - marginStep*n.depth/onePly)
	others.alpha, others.depth, others.principal = others.beta-1, n.depth/2, false
	// From above a loss, no time goes to proving one.
	others.best, others.bestMove = probableLoss+1, pattern.NoCell
	moves := picker{first: pattern.NoCell, unranked: n.choice.cells}
	moves.unranked.Remove(known.move)
	w.searchMoves(&others, &moves)
	w.frames[n.ply].length = 0
	n.singular = others.best < others.beta
	return others.best, !n.singular && !n.principal && others.best >= n.beta
}
