package opener

import (
	"slices"

	"gomoku/ai/engine"
	"gomoku/ai/internal/book"
	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
)

// levelByBook is level where the book has something fair.
func (o *Opener) levelByBook(j judge, state *game.State) (core.Point, bool) {
	var fair []core.Point
	if offersMayCome(state) {
		fair = fairBeforeOffers(j, state)
	} else {
		toLay := slices.IndexFunc(state.Opening.Ahead(), func(s opening.Stage) bool { return s.Task == opening.Choose })
		fair = slices.DeleteFunc(j.book.TowardsEven(&state.Position, state.Board.Stones()+toLay), func(p core.Point) bool {
			return state.Allows(core.PlaceAt(p)) != nil
		})
	}
	if len(fair) == 0 {
		return core.Point{}, false
	}
	return fair[o.Random.IntN(len(fair))], true
}

// fairBeforeOffers lists the book's third or fourth moves that give nothing away, or else the one that gives least.
func fairBeforeOffers(j judge, state *game.State) []core.Point {
	points := slices.DeleteFunc(slices.Collect(state.Board.Points()), func(p core.Point) bool {
		after := state.Position
		return state.Allows(core.PlaceAt(p)) != nil || after.Play(p) != nil || len(j.known(&after)) == 0 || lostForBlack(&after)
	})
	if len(points) == 0 {
		return nil
	}
	fairness := fairnessUnder(state.Opening)
	ranked := j.rank(&state.Position, points, func(j judge, after *core.Position) engine.Score {
		// Taraguchi's fifth stone will have to be even.
		const nothingEven = 4 * book.EvenMargin
		if state.Opening.Rule() == opening.Taraguchi10 && !j.leadsToEvenFifth(after) {
			return fairness(j, after) - nothingEven
		}
		return fairness(j, after)
	})
	fair := 1
	for fair < len(ranked) && ranked[fair].score >= -book.EvenMargin {
		fair++
	}
	return pointsOf(ranked[:fair])
}

// leadsToEvenFifth is for a position of three or four stones.
func (j judge) leadsToEvenFifth(pos *core.Position) bool {
	if pos.Board.Stones() == stonesBeforeFifths {
		// Black would rather offer ten good ones.
		return len(j.book.TowardsEven(pos, stonesBeforeFifths+1)) > 0 && j.outlook(pos, taraguchiFifths).with(taraguchiFifths) <= book.EvenMargin
	}
	return slices.ContainsFunc(j.known(pos), func(fourth rated) bool {
		after := *pos
		return after.Play(fourth.point) == nil && j.leadsToEvenFifth(&after)
	})
}
