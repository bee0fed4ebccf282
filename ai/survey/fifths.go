package survey

import (
	"context"
	"slices"

	"gomoku/ai/engine"
	"gomoku/core"
	"gomoku/core/opening"
)

// Fifths is a search for request.Lines moves of which no two are symmetrical, as fifth moves on offer must be.
func Fifths(ctx context.Context, searcher engine.Engine, request engine.Request) (engine.Result, error) {
	board, count, progress := &request.Position.Board, max(request.Lines, 1), request.Progress
	// Barring the twins would be cheaper, but Rapfi drops twins too, and might keep the other one.
	request.Lines = count * max(len(opening.Twins(board, core.Point{})), 1)
	if progress != nil {
		request.Progress = func(result engine.Result) { progress(withoutTwins(board, result, count)) }
	}
	result, err := searcher.Search(ctx, request)
	return withoutTwins(board, result, count), err
}

func withoutTwins(board *core.Board, result engine.Result, count int) engine.Result {
	others, taken := result.Others, opening.Twins(board, result.Move)
	result.Others = nil
	for _, other := range others {
		if 1+len(result.Others) < count && !slices.Contains(taken, other.Move) {
			result.Others, taken = append(result.Others, other), append(taken, opening.Twins(board, other.Move)...)
		}
	}
	return result
}
