package book

import (
	"context"

	"gomoku/ai/engine"
)

// trial is a fresh search that a position must pass to count as even.
type trial struct {
	// share is of the compiler's nodes.
	share float64
	// mostSwing bounds the root mean square of the last depths' scores. One score alone is often off by 100.
	mostSwing engine.Score
}

// The trials grow longer and stricter, so that most positions are dropped for little.
var (
	shortTrials = []trial{{1. / 1024, 200}, {1. / 128, 160}}
	longTrials  = []trial{{1. / 16, 130}, {1. / 3, 100}, {3, EvenMargin}}
)

func (s *study) keepIfEven(e Entry, trials []trial) {
	for _, t := range trials {
		move, passed := s.try(e, t)
		if !passed {
			return
		}
		e.Moves = []Move{move}
	}
	s.entries = append(s.entries, e)
}

// try returns the best move with the mean of the scores in the last seven eighths of the search.
func (s *study) try(e Entry, t trial) (best Move, passed bool) {
	// So many depths seldom fit into that part, so a search that has used up their allowance can stop.
	const mostDepths = 5
	ctx, giveUp := context.WithCancel(s.ctx)
	defer giveUp()
	var depths, sum, squares int
	allowance := int(t.mostSwing) * int(t.mostSwing)
	add := func(score engine.Score) {
		depths, sum, squares = depths+1, sum+int(score), squares+int(score)*int(score)
	}
	request := e.request(int64(t.share*float64(s.nodes)), 1)
	request.Progress = func(r engine.Result) {
		if r.Nodes > request.Limits.Nodes/8 {
			if add(r.Score); squares > mostDepths*allowance {
				giveUp()
			}
		}
	}
	result, err := s.engine(request.Limits.Nodes).Search(ctx, request)
	add(result.Score)
	return Move{result.Move, engine.Score(sum / depths)}, err == nil && ctx.Err() == nil && squares <= depths*allowance
}
