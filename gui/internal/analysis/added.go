package analysis

import (
	"context"
	"errors"
	"io"
	"slices"
	"time"

	"gomoku/ai/engine"
	"gomoku/ai/gomocup"
	"gomoku/core"
)

const (
	firstRound, lastRound = 250 * time.Millisecond, 16 * time.Second
	// lineLength is how far a program's line is played out.
	lineLength = 5
)

// Program is an engine in another process.
type Program interface {
	engine.Engine
	io.Closer
}

// analyser is a Program that may speak the Yixin extensions.
type analyser interface {
	Analyse(context.Context, engine.Request) (engine.Result, error)
}

// Added makes a Program fit for analysis. Without the Yixin extensions the protocol promises no more than one
// move for each request, so such a program is asked again and again with twice the
// time, and plays the line out against itself.
type Added struct{ Program }

// Search implements engine.Engine. Its results have no score, and a rating, a depth and a speed only if the program states them.
func (a Added) Search(ctx context.Context, request engine.Request) (best engine.Result, err error) {
	if program, is := a.Program.(analyser); is {
		if result, err := program.Analyse(ctx, request); !errors.Is(err, gomocup.ErrNoAnalysis) {
			return result, err
		}
	}
	start := time.Now()
	for think := firstRound; think <= min(lastRound, request.Limits.Time); think *= 2 {
		result, err := a.round(ctx, request, think, start)
		if err != nil || ctx.Err() != nil { // a stopped program names any move
			return best, err
		}
		if best = result; request.Progress != nil {
			request.Progress(result)
		}
	}
	return best, nil
}

func (a Added) round(ctx context.Context, request engine.Request, think time.Duration, start time.Time) (engine.Result, error) {
	asked := time.Now()
	request.Limits, request.Progress = engine.Limits{Time: think}, nil
	result, err := a.Program.Search(ctx, request)
	if err != nil {
		return result, err
	}
	speed := float64(result.Nodes) / max(time.Since(asked), time.Millisecond).Seconds()
	request.Limits.Time = think / lineLength
	result.Line = a.playOut(ctx, request, result.Move)
	// The program counts one request's nodes, and a Result's are for the whole search.
	result.Nodes = int64(speed * time.Since(start).Seconds())
	return result, nil
}

// playOut returns a line that starts with move. A failure of the program only shortens it.
func (a Added) playOut(ctx context.Context, request engine.Request, move core.Point) (line []core.Point) {
	for request.Position.Play(move) == nil {
		line, request.Played = append(line, move), append(slices.Clip(request.Played), move)
		if len(line) == lineLength {
			break
		}
		reply, err := a.Program.Search(ctx, request)
		if err != nil {
			break
		}
		move = reply.Move
	}
	return line
}
