package search

import (
	"gomoku/ai/engine"
	"gomoku/ai/internal/pattern"
)

const maxMerit = 8192

// history remembers, by side, what the search has found elsewhere in the tree.
type history struct {
	merit   [2][pattern.CellCount]int16
	replies [2][pattern.CellCount]pattern.Cell // the last refutation of each move
	// misjudged is by how much the estimates have fallen short of the searches, after each move.
	misjudged [2][pattern.CellCount]int16
}

// credit moves a merit towards its limit, the more slowly the nearer it is.
func (h *history) credit(side pattern.Side, c pattern.Cell, bonus int) {
	merit := &h.merit[side][c]
	*merit += int16(bonus - int(*merit)*max(bonus, -bonus)/maxMerit)
}

// learn rewards the move that refuted a position, at the cost of those tried before it.
func (w *worker) learn(n *node, best pattern.Cell, failed []pattern.Cell) {
	side, bonus, f := w.board.ToMove(), min(8*n.depth, maxMerit/4), &w.frames[n.ply]
	w.history.credit(side, best, bonus)
	w.history.replies[side][f.played], f.killer = best, best
	for _, c := range failed {
		w.history.credit(side, c, -bonus)
	}
}

func (w *worker) misjudgement() *int16 {
	return &w.history.misjudged[w.board.ToMove()&1][w.board.LastMoves()[0]%pattern.CellCount]
}

// correction is added to an estimate.
func (w *worker) correction() engine.Score {
	return engine.Score(int(*w.misjudgement()) * w.params.correctionWeight / 32)
}

// learnCorrection compares a searched node with its evaluation.
func (w *worker) learnCorrection(n *node, evaluated engine.Score) {
	const mostError, mostDepth = 400, 8 * onePly
	// The score is mostly a bound, which tells nothing if the evaluation lies beyond it.
	if (n.best > evaluated) != (n.bestMove != pattern.NoCell) {
		return
	}
	step := min(max(int(n.best-evaluated), -mostError), mostError) * min(n.depth, mostDepth) / (2 * onePly)
	sum := w.misjudgement()
	*sum += int16(step/2 - int(*sum)*max(step, -step)/maxMerit)
}

// fade lets an earlier search count for less.
func (h *history) fade() {
	for side := range h.merit {
		for c := range h.merit[side] {
			h.merit[side][c] /= 2
			h.replies[side][c], h.misjudged[side][c] = pattern.NoCell, 0
		}
	}
}
