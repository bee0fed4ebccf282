package opener

import (
	"context"
	"slices"
	"time"

	"gomoku/ai/engine"
	"gomoku/core"
)

// judge weighs positions within the limits of one action.
type judge struct {
	ctx    context.Context
	engine engine.Engine
	limits engine.Limits
}

// rated is a move with its worth to the side that plays it.
type rated struct {
	point core.Point
	score engine.Score
}

// leastNodes keeps each search deep enough to tell one opening move from another.
const leastNodes = 1000

func (j judge) share(parts int) judge {
	if j.limits.Nodes > 0 {
		j.limits.Nodes = max(leastNodes, j.limits.Nodes/int64(parts))
	}
	if j.limits.Time > 0 {
		j.limits.Time = max(1, j.limits.Time/time.Duration(parts))
	}
	return j
}

// search treats a failure as a level position: any legal choice is better than none.
func (j judge) search(pos *core.Position) engine.Result {
	result, _ := j.engine.Search(j.ctx, engine.Request{Position: *pos, Limits: j.limits})
	return result
}

// value is the position's worth to the side to move.
func (j judge) value(pos *core.Position) engine.Score { return j.share(1).search(pos).Score }

// rank rates legal points for the side to move, the best first.
func (j judge) rank(pos *core.Position, points []core.Point) []rated {
	each, ranked := j.share(len(points)), make([]rated, len(points))
	for i, p := range points {
		ranked[i].point = p
		if after := *pos; j.ctx.Err() == nil && after.Play(p) == nil {
			ranked[i].score = -each.search(&after).Score
		}
	}
	slices.SortStableFunc(ranked, func(a, b rated) int { return int(b.score - a.score) })
	return ranked
}
