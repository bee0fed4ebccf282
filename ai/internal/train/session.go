package train

import (
	"context"
	"errors"
	"fmt"
	"os"

	"gomoku/ai/internal/eval"
	"gomoku/ai/internal/parallel"
	"gomoku/core"
)

// Session is a numbered series of games of self-play.
type Session struct {
	Models      *eval.Models
	Rules       func(number int) core.Rules
	Nodes       int64
	Seed        uint64
	Concurrency int
}

// Fill adds games to a file until it holds total. Stopping it at any moment and calling it again gives the same file.
func (s Session) Fill(ctx context.Context, path string, total int, progress func(done int)) (err error) {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	done, length := 0, int64(0)
	if err := ReadFile(path, func(_ Game, end int64) { done, length = done+1, end }); err != nil {
		return err
	}
	if err := os.Truncate(path, length); err != nil {
		return err
	}
	play := func(ctx context.Context, number int) (Game, error) {
		return SelfPlay(ctx, s.Models, s.Rules(number), s.Nodes, s.Seed<<32+uint64(number))
	}
	return parallel.InOrder(ctx, done, total, s.Concurrency, play, func(number int, game Game) error {
		_, err := fmt.Fprintln(file, game)
		progress(number + 1)
		return err
	})
}
