package opener

import (
	"context"
	"slices"

	"gomoku/ai/engine"
	"gomoku/ai/survey"
	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
)

// Only a random sample of the points is weighed. That leaves each a useful share of
// the search, and varies the openings whatever the evaluation's favourites are.
const (
	samples, finalists = 24, 4
	// An outlook takes several searches, and there are only 13 third moves.
	thirdSamples, fourthSamples = 6, 10
)

func (o *Opener) place(j judge, state *game.State) core.Point {
	ahead, pos := state.Opening.Ahead(), &state.Position
	points := o.candidates(state, 4)
	switch {
	case len(points) == 1:
		return points[0]
	case comes(ahead, opening.Choose):
		return o.level(j, state, points)
	case comes(ahead, opening.Offer):
		return o.fourth(j, state, points[0])
	default:
		return o.amongBest(j.rank(pos, points, strength))
	}
}

// level plays a stone after which the opponent may take either colour.
func (o *Opener) level(j judge, state *game.State, points []core.Point) core.Point {
	if p, ok := o.levelByBook(j, state); ok {
		return p
	}
	renju, tries := state.Rules.Variant == core.Renju, samples
	switch {
	case state.Opening.Ahead()[1].Task == opening.Place, renju && state.Moves < 2:
		// A later stone will even the position.
		return o.candidates(state, 2)[0]
	case renju && state.Moves == 2:
		tries, points = thirdSamples, slices.DeleteFunc(points, func(p core.Point) bool {
			after := state.Position
			return after.Play(p) == nil && lostForBlack(&after)
		})
	case renju && state.Moves == 3:
		// In an opening that favours Black, only White's strongest moves keep the game level.
		strongest := strongestAllowed(j.share(fourthSamples), state, fourthSamples/2)
		others := slices.DeleteFunc(o.candidates(state, 2), func(p core.Point) bool { return slices.Contains(strongest, p) })
		tries, points = fourthSamples, slices.Concat(strongest, others)
	}
	if !offersMayCome(state) {
		return balancing(j, state, points)
	}
	fairness := fairnessUnder(state.Opening)
	// Of many shallow searches some come out level by chance, so the best get a deeper look.
	j = j.share(2)
	points = pointsOf(j.rank(&state.Position, points[:min(len(points), tries)], fairness))
	return o.amongBest(j.rank(&state.Position, points[:min(len(points), finalists)], fairness))
}

func offersMayCome(state *game.State) bool {
	return comes(state.Opening.Ahead(), opening.Offer) || state.Opening.Rule() == opening.Taraguchi10 && state.Moves < stonesBeforeFifths
}

func fairnessUnder(rule opening.State) worth {
	return func(j judge, after *core.Position) engine.Score { return -unfairness(j, rule, after) }
}

// balancing picks from shuffled points the last stone before the colours are settled. The strongest moves
// are always weighed, since often only one of them is good enough.
func balancing(j judge, state *game.State, points []core.Point) core.Point {
	// The search's nodes are for some four looks at their full depth.
	const strongest, looks, nodesForSample = 4, 4, 2000
	best := strongestAllowed(j.share(2*looks), state, strongest)
	tries := len(points) * 3 / 4
	if j.limits.Nodes > 0 {
		tries = min(tries, int(j.limits.Nodes/nodesForSample))
	}
	points = slices.Concat(best, points[:min(len(points), max(tries, samples))])
	request := engine.Request{Position: state.Position, Limits: j.share(looks).limits}
	for p := range state.Board.Points() {
		if after := state.Position; !slices.Contains(points, p) || after.Play(p) == nil && lostForBlack(&after) {
			request.Barred = append(request.Barred, p)
		}
	}
	ctx := j.ctx
	if j.limits.Time > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, j.limits.Time-request.Limits.Time/2)
		defer cancel()
	}
	if result, _ := survey.Balance(ctx, j.engine, request, opening.Area{}); len(result.Line) > 0 {
		return result.Move
	}
	return points[0] // the time was too short for any look
}

func strongestAllowed(j judge, state *game.State, count int) []core.Point {
	return slices.DeleteFunc(pointsOf(j.best(&state.Position, count)), func(p core.Point) bool { return state.Allows(core.PlaceAt(p)) != nil })
}

// fourth plays White's move that leaves the worst of Black's offers weakest.
func (o *Opener) fourth(j judge, state *game.State, fallback core.Point) core.Point {
	const tries = 2 * fourthsTried
	j, count := j.share(2), state.Opening.Count()
	points := pointsOf(j.fourths(&state.Position, tries))
	if len(points) == 0 {
		return fallback
	}
	return o.amongBest(j.rank(&state.Position, points, func(j judge, after *core.Position) engine.Score {
		return -j.outlook(after, count).with(count)
	}))
}

// amongBest takes any of the moves that are about as good as the first.
func (o *Opener) amongBest(ranked []rated) core.Point {
	alike := 1
	for alike < len(ranked) && ranked[alike].score >= ranked[0].score-even {
		alike++
	}
	return ranked[o.Random.IntN(alike)].point
}

// candidates lists, in random order, the allowed points within reach of a stone, no two of them symmetrical.
func (o *Opener) candidates(state *game.State, reach int) []core.Point {
	var allowed []core.Point
	for p := range state.Board.Points() {
		if state.Allows(state.Opening.ActionAt(p)) == nil {
			allowed = append(allowed, p)
		}
	}
	near := slices.DeleteFunc(slices.Clone(allowed), func(p core.Point) bool { return !nearAStone(&state.Board, p, reach) })
	if len(near) == 0 {
		near = allowed
	}
	o.Random.Shuffle(len(near), func(i, k int) { near[i], near[k] = near[k], near[i] })
	var distinct, seen []core.Point
	for _, p := range near {
		if !slices.Contains(seen, p) {
			distinct, seen = append(distinct, p), append(seen, opening.Twins(&state.Board, p)...)
		}
	}
	return distinct
}

func nearAStone(board *core.Board, p core.Point, reach int) bool {
	for y := p.Y - reach; y <= p.Y+reach; y++ {
		for x := p.X - reach; x <= p.X+reach; x++ {
			if board.At(core.Point{X: x, Y: y}) != core.Empty {
				return true
			}
		}
	}
	return false
}

func pointsOf(moves []rated) []core.Point {
	points := make([]core.Point, len(moves))
	for i, move := range moves {
		points[i] = move.point
	}
	return points
}
