// Package opener takes a computer's turns during an opening rule. It lays even
// positions where the opponent will choose a colour, and good ones where not.
package opener

import (
	"context"
	"math/rand/v2"
	"slices"

	"gomoku/ai/engine"
	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
)

// Opener decides with an engine that searches.
type Opener struct {
	Engine engine.Engine
	Random *rand.Rand

	// fifths are ranked once for all the offers of one position.
	fifthsOf core.Position
	fifths   []rated
}

const (
	// even is how far from level a position may be and still count as fair.
	even engine.Score = 40
	// samples is how many points are tried in looking for an even position.
	samples = 40
)

// Act returns an action for the state's actor. Each position that it weighs gets a share of limits.
func (o *Opener) Act(ctx context.Context, state *game.State, limits engine.Limits) core.Action {
	j := judge{ctx, o.Engine, limits}
	switch stage := state.Opening.Stage(); stage.Task {
	case opening.Choose:
		return o.choose(j, state)
	case opening.Declare:
		return core.Action{Kind: core.Declare, Count: o.fairCount(j, state)}
	case opening.Offer:
		return o.offer(j, state)
	case opening.Pick:
		ranked := j.rank(&state.Position, state.Opening.Offers())
		return core.Action{Kind: core.Pick, Point: ranked[len(ranked)-1].point}
	default:
		return core.PlaceAt(o.place(j, state))
	}
}

// PlaysFreely reports whether the opening asks only for a good move, anywhere.
func PlaysFreely(state *game.State) bool {
	ahead := state.Opening.Ahead()
	return len(ahead) == 0 || ahead[0] == opening.Stage{Task: opening.Place} && !choiceFollows(ahead)
}

func choiceFollows(ahead []opening.Stage) bool {
	return slices.ContainsFunc(ahead, func(s opening.Stage) bool { return s.Task == opening.Choose })
}

func (o *Opener) place(j judge, state *game.State) core.Point {
	ahead := state.Opening.Ahead()
	points := o.candidates(state, 4)
	switch {
	case len(points) == 1:
		return points[0]
	case !choiceFollows(ahead), state.Opening.Rule() == opening.Soosorv8 && state.Moves == 3:
		// No one can take this colour away, or the count of fifths will even it out.
		return j.rank(&state.Position, points)[0].point
	case ahead[1].Task == opening.Place:
		// A later stone of our own will even the position.
		return o.candidates(state, 2)[0]
	}
	ranked := j.rank(&state.Position, points[:min(len(points), samples)])
	slices.SortStableFunc(ranked, func(a, b rated) int { return int(abs(a.score) - abs(b.score)) })
	fair := 1
	for fair < len(ranked) && abs(ranked[fair].score) <= abs(ranked[0].score)+even/2 {
		fair++
	}
	return ranked[o.Random.IntN(fair)].point
}

// candidates lists, in random order, the allowed points within reach of a stone.
func (o *Opener) candidates(state *game.State, reach int) []core.Point {
	var allowed []core.Point
	for p := range state.Board.Points() {
		if state.Allows(core.PlaceAt(p)) == nil {
			allowed = append(allowed, p)
		}
	}
	near := slices.DeleteFunc(slices.Clone(allowed), func(p core.Point) bool { return !nearAStone(&state.Board, p, reach) })
	if len(near) == 0 {
		near = allowed
	}
	o.Random.Shuffle(len(near), func(i, k int) { near[i], near[k] = near[k], near[i] })
	return near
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

func (o *Opener) choose(j judge, state *game.State) core.Action {
	stage, count := state.Opening.Stage(), state.Opening.Count()
	var forMover engine.Score
	switch {
	case count > 0:
		// Black gets only the worst of the fifth moves that must be offered.
		if forMover = nth(o.rankFifths(j, state), count); state.ToMove == core.White {
			forMover = -forMover
		}
	case stage.CanDefer && state.Opening.Rule() == opening.Taraguchi10:
		// The other way, a fifth move and then a swap, is worth no more than a level game.
		if nth(o.rankFifths(j, state), 10) > 0 {
			return core.Action{Kind: core.Defer}
		}
		forMover = j.value(&state.Position)
	default:
		forMover = j.value(&state.Position)
		if stage.CanDefer && abs(forMover) <= even && o.Random.IntN(3) == 0 {
			return core.Action{Kind: core.Defer}
		}
	}
	if holdsMover := state.ColorOf(state.Actor()) == state.ToMove; holdsMover == (forMover > 0) {
		return core.Action{Kind: core.Keep}
	}
	return core.Action{Kind: core.Swap}
}

// fairCount returns the number of fifth moves at which the worst of them is nearest to level.
func (o *Opener) fairCount(j judge, state *game.State) int {
	const most = 8
	fifths, best := o.rankFifths(j, state), 1
	for count := 2; count <= min(most, state.Opening.MaxCount(state.Rules)); count++ {
		if abs(nth(fifths, count)) < abs(nth(fifths, best)) {
			best = count
		}
	}
	return best
}

func (o *Opener) offer(j judge, state *game.State) core.Action {
	var points []core.Point
	for _, fifth := range o.rankFifths(j, state) {
		points = append(points, fifth.point)
	}
	// A large count can use up the points that were worth ranking.
	points = slices.AppendSeq(points, state.Board.Points())
	i := slices.IndexFunc(points, func(p core.Point) bool { return state.Allows(core.Action{Kind: core.Offer, Point: p}) == nil })
	return core.Action{Kind: core.Offer, Point: points[i]}
}

// rankFifths lists Black's distinct fifth moves from the best. Before the
// fourth move it supposes White's best one.
func (o *Opener) rankFifths(j judge, state *game.State) []rated {
	pos := state.Position
	if pos.ToMove == core.White {
		j = j.share(2)
		_ = pos.Play(j.search(&pos).Move) // a failed search leaves the position, which is still a fair guess
	}
	if pos == o.fifthsOf {
		return o.fifths
	}
	var distinct []core.Point
	for p := range pos.Board.Points() {
		twinListed := slices.ContainsFunc(opening.Twins(&pos.Board, p), func(q core.Point) bool { return slices.Contains(distinct, q) })
		if pos.Board.Free(p) && nearAStone(&pos.Board, p, 2) && !twinListed {
			distinct = append(distinct, p)
		}
	}
	o.Random.Shuffle(len(distinct), func(i, k int) { distinct[i], distinct[k] = distinct[k], distinct[i] })
	ranked := j.rank(&pos, distinct)
	if j.ctx.Err() == nil {
		o.fifthsOf, o.fifths = pos, ranked
	}
	return ranked
}

func nth(ranked []rated, n int) engine.Score { return ranked[min(n, len(ranked))-1].score }

func abs(s engine.Score) engine.Score { return max(s, -s) }
