package engines

import (
	"context"
	"math/rand/v2"

	"gomoku/ai"
	"gomoku/ai/engine"
	"gomoku/ai/gomocup"
	"gomoku/core"
	"gomoku/core/session"
)

// BuiltIn returns the built-in computer at a level.
func BuiltIn(level ai.Level, threads func() int) session.Player {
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

// addedEngine starts its program when it is first needed.
type addedEngine struct {
	*gomocup.Client
	threads func() int
	barred  error // why it may not be run
}

func (e *addedEngine) Prepare(ctx context.Context, rules core.Rules) error {
	if e.barred != nil {
		return e.barred
	}
	return e.Client.Prepare(ctx, rules)
}

func (e *addedEngine) Search(ctx context.Context, request engine.Request) (engine.Result, error) {
	if e.barred != nil {
		return engine.Result{}, e.barred
	}
	e.SetThreads(e.threads())
	return e.Client.Search(ctx, request)
}

func (e *addedEngine) Analyse(ctx context.Context, request engine.Request) (engine.Result, error) {
	if e.barred != nil {
		return engine.Result{}, e.barred
	}
	e.SetThreads(e.threads())
	return e.Client.Analyse(ctx, request)
}

// addedPlayer is a session.Starter, and ends its program when the session closes it.
type addedPlayer struct {
	session.Player
	*addedEngine
}

func (p addedPlayer) AcceptsDraw(ctx context.Context, turn session.Turn) bool {
	judge, judges := p.Player.(session.DrawJudge)
	return judges && judge.AcceptsDraw(ctx, turn)
}
