package survey

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"gomoku/ai/engine"
	"gomoku/core"
)

// Each candidate first gets a glance. Those that are shown get twice the nodes in each round.
const glanceNodes, mostNodes = 400, 1 << 31

// candidate is one stone or two, and what the last search made of them.
type candidate struct {
	stones []core.Point
	result engine.Result
	nodes  int64 // the limit of that search
}

// Rate gives each of some legal moves a score and a line, even one that loses. The result's moves are the best
// request.Lines. It goes on until ctx ends, all is decided, or a move has had request.Limits.Nodes; it heeds no other limit.
func Rate(ctx context.Context, judge engine.Engine, request engine.Request, moves []core.Point) (engine.Result, error) {
	var candidates []candidate
	for _, p := range moves {
		candidates = append(candidates, candidate{stones: []core.Point{p}})
	}
	return weigh(ctx, judge, &request, candidates, func(score engine.Score) engine.Score { return -score })
}

// weigh finds the candidates whose scores have the least fault. One that falls back under a deeper look gives
// its place to the next, which is then searched as deeply: so none is shown on the strength of a lucky glance.
func weigh(ctx context.Context, judge engine.Engine, request *engine.Request, candidates []candidate, fault func(engine.Score) engine.Score) (best engine.Result, err error) {
	if len(candidates) == 0 {
		return best, engine.ErrNoMove
	}
	byFault := func(a, b candidate) int { return cmp.Compare(fault(a.result.Score), fault(b.result.Score)) }
	shown := candidates[:min(max(request.Lines, 1), len(candidates))]
	var spent int64
	for nodes := int64(glanceNodes); nodes <= max(cmp.Or(request.Limits.Nodes, mostNodes), glanceNodes); nodes *= 2 {
		due := func(c candidate) bool { return c.nodes < nodes && !c.decided() }
		if !slices.ContainsFunc(shown, due) {
			break
		}
		pool := shown
		if nodes == glanceNodes {
			pool = candidates
		}
		for slices.ContainsFunc(shown, due) {
			for i := range pool {
				if !due(pool[i]) {
					continue
				}
				if err := pool[i].search(ctx, judge, request.Position, nodes); err != nil || ctx.Err() != nil {
					return best, err
				}
				spent += pool[i].result.Nodes
			}
			slices.SortStableFunc(candidates, byFault)
		}
		best = resultOf(shown)
		if best.Nodes = spent; request.Progress != nil {
			request.Progress(best)
		}
	}
	return best, nil
}

func resultOf(shown []candidate) engine.Result {
	best := shown[0].result
	for _, c := range shown[1:] {
		best.Others, best.Depth = append(best.Others, c.result), max(best.Depth, c.result.Depth)
	}
	return best
}

func (c *candidate) decided() bool {
	_, forced := c.result.Score.Distance()
	return forced
}

// search scores the candidate for the side that lays its first stone.
func (c *candidate) search(ctx context.Context, judge engine.Engine, pos core.Position, nodes int64) error {
	mover := pos.ToMove
	for _, p := range c.stones {
		if err := pos.Play(p); err != nil {
			return err
		}
	}
	var reply engine.Result
	if !pos.Result.Over() {
		var err error
		if reply, err = searchOn(ctx, judge, &pos, nodes); err != nil {
			return err
		}
	} else if pos.Result.Winner != core.Empty {
		reply.Score = engine.LossIn(0)
	}
	score := reply.Score
	if moves, _ := score.Distance(); score.IsWin() {
		score = engine.WinIn(moves + len(c.stones))
	} else if score.IsLoss() {
		score = engine.LossIn(moves + len(c.stones))
	}
	if pos.Result.Over() && pos.Result.Winner == mover || !pos.Result.Over() && pos.ToMove != mover {
		score = -score
	}
	c.nodes, c.result = nodes, engine.Result{
		Move: c.stones[0], Score: score, Line: slices.Concat(c.stones, reply.Line), Depth: reply.Depth + len(c.stones), Nodes: reply.Nodes,
	}
	return nil
}

// searchOn makes the engine use its nodes even where it has only one move, which it would play at once.
func searchOn(ctx context.Context, judge engine.Engine, pos *core.Position, nodes int64) (engine.Result, error) {
	request := engine.Request{Position: *pos, Limits: engine.Limits{Nodes: nodes}}
	result, err := judge.Search(ctx, request)
	if _, forced := result.Score.Distance(); err == nil && !forced && result.Nodes < nodes/2 {
		request.Lines = 2
		result, err = judge.Search(ctx, request)
	}
	if errors.Is(err, engine.ErrNoMove) { // every point left is a foul
		return engine.Result{}, nil
	}
	return result, err
}
