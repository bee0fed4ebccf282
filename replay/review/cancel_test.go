package review_test

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/replay/review"
)

// fuse is a context that ends when it has been asked a number of times.
type fuse struct {
	context.Context
	cancel context.CancelFunc
	left   atomic.Int64
}

func (f *fuse) Err() error {
	if f.left.Add(-1) < 0 {
		f.cancel()
	}
	return f.Context.Err()
}

func TestACallMayBeCancelledAtAnyMoment(t *testing.T) {
	record := play(t, diagram(freestyle, core.White, openThree, 0), "h8")
	pos, mistake := must(review.Positions(record, record.End, core.Freestyle))[0], reviewed(t, record).Moves[0]
	for name, call := range map[string]func(context.Context) error{
		"Game": func(ctx context.Context) error {
			_, err := review.Game(ctx, record, record.End, quick)
			return err
		},
		"Check": func(ctx context.Context) error {
			_, _, err := review.Check(ctx, pos, mistake.Action)
			return err
		},
		"Try": func(ctx context.Context) error {
			_, err := review.Try(ctx, pos, game.Judgement{}, point("a8"))
			return err
		},
		"Suggest": func(ctx context.Context) error {
			_, err := review.Suggest(ctx, pos)
			return err
		},
	} {
		for asked, err := int64(0), context.Canceled; err != nil; asked += 1 + asked/4 {
			f := &fuse{}
			f.Context, f.cancel = context.WithCancel(t.Context())
			f.left.Store(asked)
			err = call(f)
			if f.cancel(); err != nil && !errors.Is(err, context.Canceled) {
				t.Fatalf("%s, cancelled at question %d: %v", name, asked, err)
			}
		}
	}
}
