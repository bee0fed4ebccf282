package search

import (
	"slices"

	"gomoku/ai/engine"
	"gomoku/ai/internal/pattern"
)

// searchOthers finds the next best moves at one depth, if they were asked for.
// Moves that are proven to lose are left out.
func (r *root) searchOthers(depth int) {
	wanted := r.request.Lines - 1
	if wanted < 1 || len(r.moves) == 0 {
		return
	}
	var others []engine.Result
	for _, move := range slices.Clone(r.moves[1:]) {
		// Once the list is full, a move has only to be tested against its last.
		n := node{alpha: -engine.MaxEstimate, beta: infinite, depth: depth * onePly, principal: true}
		if len(others) == wanted {
			n.alpha, n.searched = others[wanted-1].Score, wanted
		}
		score := r.searchMove(&n, move, 0)
		if r.spent {
			return
		}
		if score > n.alpha {
			others = append(others, engine.Result{Move: move.Point(), Score: score, Line: lineOf(move, r.frames[1].line[:r.frames[1].length])})
			slices.SortStableFunc(others, func(a, b engine.Result) int { return int(b.Score - a.Score) })
			others = others[:min(len(others), wanted)]
		}
	}
	// A wider look can find a better move than the main search did.
	if len(others) > 0 && others[0].Score > r.result.Score {
		best := others[0]
		others[0] = engine.Result{Move: r.result.Move, Score: r.result.Score, Line: r.result.Line}
		slices.SortStableFunc(others, func(a, b engine.Result) int { return int(b.Score - a.Score) })
		r.result.Move, r.result.Score, r.result.Line = best.Move, best.Score, best.Line
	}
	r.result.Others = others
	for _, line := range slices.Backward(append([]engine.Result{r.result}, others...)) {
		r.promote(slices.Index(r.moves, pattern.CellOf(line.Move)))
	}
}

// promote brings the move at an index to the front.
func (r *root) promote(i int) {
	move := r.moves[i]
	copy(r.moves[1:], r.moves[:i])
	r.moves[0] = move
}
