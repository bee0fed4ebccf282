package puzzle

import (
	"context"

	"gomoku/ai"
	"gomoku/ai/engine"
	"gomoku/core"
	"gomoku/core/opening"
)

// Nothing can be proven of three stones, so the engine says which colour stands better.
const (
	estimateNodes = 30_000
	estimateTable = 1 << 20
	// fairMargin is how far from an even chance an opening may be, and still favour nobody.
	fairMargin = 0.2
)

func blackChance(ctx context.Context, pos core.Position) float64 {
	// An opening has moves, so the search cannot fail.
	result, _ := ai.NewEngine(ai.MaxLevel, ai.EngineOptions{HashBytes: estimateTable}).Search(ctx, engine.Request{Position: pos, Limits: engine.Limits{Nodes: estimateNodes}})
	if pos.ToMove == core.White {
		return 1 - result.Score.Chance()
	}
	return result.Score.Chance()
}

// favoured is Empty for a chance within the margin of an even one.
func favoured(blackChance, margin float64) core.Color {
	switch {
	case blackChance > 0.5+margin:
		return core.Black
	case blackChance < 0.5-margin:
		return core.White
	default:
		return core.Empty
	}
}

// balances accepts a stone after which the opponent gains little by choosing a colour.
func balances(ctx context.Context, pos core.Position, move core.Point) Verdict {
	if color := favoured(blackChance(ctx, after(pos, move)), fairMargin); color != core.Empty {
		return Verdict{Ruling: Lopsided, Favoured: color}
	}
	return Verdict{Ruling: Solved}
}

// opensDirectly accepts a second stone straight beside the first.
var opensDirectly = when(func(pos core.Position, move core.Point) bool {
	return distance(move, []core.Point{pos.Rules.Centre()}) == 1
})

// opens accepts a third stone that makes one of Renju's openings, such as "D4".
func opens(name string) task {
	return when(func(pos core.Position, move core.Point) bool {
		moves := [3]core.Point{pos.Rules.Centre(), {}, move}
		for p := range pos.Board.Points() {
			if pos.Board.At(p) == core.White {
				moves[1] = p
			}
		}
		named, found := opening.Recognise(pos.Rules, moves)
		return found && named.String() == name
	})
}
