package gui

import (
	"context"
	"math/rand/v2"

	"gomoku/ai"
	"gomoku/ai/engine"
	"gomoku/ai/gomocup"
	"gomoku/core/game"
	"gomoku/core/session"
)

// computerFor makes the player of a seat. It runs on the session's goroutine.
func (w *window) computerFor(player game.Player) session.Player {
	threads := func() int { return w.engines.chosen.Load().Threads }
	if !player.External {
		return w.computer(ai.Level(player.Level), threads)
	}
	program := &addedEngine{path: w.engines.chosen.Load().EnginePath(player.Name), threads: threads, confined: w.confined}
	return addedPlayer{ai.PlayerOf(program, rand.Uint64()), program}
}

func builtInPlayer(level ai.Level, threads func() int) session.Player {
	if level < ai.MaxLevel {
		return ai.NewPlayer(level, rand.Uint64())
	}
	return ai.PlayerOf(&fullStrength{threads: threads}, rand.Uint64())
}

// fullStrength is made anew when the number of threads has changed.
type fullStrength struct {
	threads func() int
	madeFor int
	made    engine.Engine
}

func (f *fullStrength) Search(ctx context.Context, request engine.Request) (engine.Result, error) {
	if n := f.threads(); n != f.madeFor {
		f.madeFor, f.made = n, ai.NewEngine(ai.MaxLevel, ai.EngineOptions{Threads: n, Seed: rand.Uint64()})
	}
	return f.made.Search(ctx, request)
}

// addedEngine starts its program when it is first asked for a move.
type addedEngine struct {
	path     string
	threads  func() int
	confined confinement
	client   *gomocup.Client
}

func (e *addedEngine) Search(ctx context.Context, request engine.Request) (result engine.Result, err error) {
	if e.client == nil {
		if e.client, err = e.confined.startEngine(ctx, e.path); err != nil {
			return result, err
		}
	}
	e.client.SetThreads(e.threads())
	return e.client.Search(ctx, request)
}

func (e *addedEngine) Close() error {
	if e.client == nil {
		return nil
	}
	return e.client.Close()
}

// addedPlayer ends its program when the session closes it.
type addedPlayer struct {
	session.Player
	program *addedEngine
}

func (p addedPlayer) AcceptsDraw(ctx context.Context, turn session.Turn) bool {
	judge, judges := p.Player.(session.DrawJudge)
	return judges && judge.AcceptsDraw(ctx, turn)
}

func (p addedPlayer) Close() error { return p.program.Close() }
