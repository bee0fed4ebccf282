package survey

import (
	"context"
	"slices"

	"gomoku/ai/engine"
	"gomoku/core"
	"gomoku/core/opening"
)

const (
	// The stones of a pair lie within pairReach of one on the board, or of the centre of an empty one.
	pairReach = 2
	// mostPaired bounds those points, as the pairs grow with their square.
	mostPaired = 64
)

// Balance finds the moves that leave the game nearest to level, one stone for each of one or two areas, the
// colours taking turns. Each line starts with them, and no two give the same position. The limits are as for Rate.
func Balance(ctx context.Context, judge engine.Engine, request engine.Request, areas ...opening.Area) (engine.Result, error) {
	pos := request.Position
	var candidates []candidate
	seen := map[core.Key]bool{}
	add := func(after *core.Position, stones ...core.Point) {
		if key, _ := after.Key(); !seen[key] && !after.Result.Over() {
			seen[key], candidates = true, append(candidates, candidate{stones: stones})
		}
	}
	points := func(area opening.Area) []core.Point {
		inside := slices.DeleteFunc(legalMoves(&pos, request.Barred), func(p core.Point) bool { return !area.Contains(p, pos.Rules) })
		if len(areas) == 1 {
			return inside
		}
		return nearest(&pos, inside)
	}
	seconds := points(areas[len(areas)-1])
	for _, first := range points(areas[0]) {
		after := pos
		if _ = after.Play(first); len(areas) == 1 { // it is legal
			add(&after, first)
			continue
		}
		for _, second := range seconds {
			if both := after; !after.IsForbidden(second, after.ToMove) && both.Play(second) == nil {
				add(&both, first, second)
			}
		}
	}
	return weigh(ctx, judge, &request, candidates, func(score engine.Score) engine.Score { return max(score, -score) })
}

// nearest keeps the points from which a pair is made.
func nearest(pos *core.Position, points []core.Point) []core.Point {
	stones := slices.DeleteFunc(slices.Collect(pos.Board.Points()), pos.Board.Free)
	if len(stones) == 0 {
		stones = append(stones, pos.Rules.Centre())
	}
	away := map[core.Point]int{}
	for _, p := range points {
		away[p] = core.MaxSize
		for _, stone := range stones {
			away[p] = min(away[p], max(p.X-stone.X, stone.X-p.X, p.Y-stone.Y, stone.Y-p.Y))
		}
	}
	points = slices.DeleteFunc(points, func(p core.Point) bool { return away[p] > pairReach })
	slices.SortStableFunc(points, func(a, b core.Point) int { return away[a] - away[b] })
	return points[:min(len(points), mostPaired)]
}
