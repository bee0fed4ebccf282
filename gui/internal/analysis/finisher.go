package analysis

import (
	"context"
	"slices"

	"gomoku/ai/engine"
	"gomoku/core"
)

const (
	finishingNodes = 20_000
	longestFinish  = 40 // moves of both sides
)

// Finisher plays out the lines that its engine has found won or lost. A search
// stops at the first sign of a result, which often leaves one move to preview.
type Finisher struct{ engine.Engine }

// Search implements engine.Engine.
func (f Finisher) Search(ctx context.Context, request engine.Request) (engine.Result, error) {
	result, err := f.Engine.Search(ctx, request)
	if err != nil {
		return result, err
	}
	result.Line, result.Others = f.finish(ctx, request.Position, result), slices.Clone(result.Others)
	for i, other := range result.Others {
		result.Others[i].Line = f.finish(ctx, request.Position, other)
	}
	return result, nil
}

// finish lengthens a decided line for as long as the engine still sees the same winner.
func (f Finisher) finish(ctx context.Context, position core.Position, move engine.Result) []core.Point {
	line, winner := slices.Clip(move.Line), foreseenWinner(move.Score, position.ToMove)
	if winner == core.Empty || len(line) == 0 {
		return line
	}
	for _, p := range line {
		if position.Play(p) != nil {
			return line
		}
	}
	for len(line) < longestFinish && !position.Result.Over() && ctx.Err() == nil {
		next, err := f.Engine.Search(ctx, engine.Request{Position: position, Limits: engine.Limits{Nodes: finishingNodes}})
		if err != nil || foreseenWinner(next.Score, position.ToMove) != winner || position.Play(next.Move) != nil {
			break
		}
		line = append(line, next.Move)
	}
	return line
}

func foreseenWinner(score engine.Score, toMove core.Color) core.Color {
	switch {
	case score.IsWin():
		return toMove
	case score.IsLoss():
		return toMove.Other()
	default:
		return core.Empty
	}
}
