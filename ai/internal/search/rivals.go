package search

import (
	"slices"

	"gomoku/ai/engine"
)

// rivals scores the moves that come within margin of the finished search's best,
// from the most promising, until a quarter as many nodes again are spent. That is far
// cheaper than asking for more lines, which pays at every depth and for bad moves too.
func (r *root) rivals(margin engine.Score) (rivals []engine.Result) {
	best := r.result
	if _, forced := best.Score.Distance(); forced || len(r.moves) < 2 {
		return nil
	}
	r.spent, r.limits.Nodes = false, r.nodes+r.nodes/4
	n := node{alpha: max(best.Score-margin, -engine.MaxEstimate), beta: best.Score, depth: best.Depth * onePly, principal: true}
	top := r.ranks[r.moves[0]]
	for _, move := range r.moves {
		if move.Point() == best.Move {
			continue
		}
		n.searched++
		score := r.searchMove(&n, move, max(0, top-r.ranks[move]))
		if r.spent {
			break
		}
		if score > n.alpha {
			rivals = append(rivals, engine.Result{Move: move.Point(), Score: min(score, best.Score), Line: lineOf(move, nil)})
		}
	}
	slices.SortStableFunc(rivals, func(a, b engine.Result) int { return int(b.Score - a.Score) })
	return rivals
}
