// Package search is the engine that thinks: an iterative-deepening
// principal-variation search over a pattern.Board.
//
// Estimates are pruned freely, but a forced result is always a proof. A side is
// lost only when each of its moves was searched or is known to lose by its
// pattern; where moves were pruned instead, the score is only probableLoss.
package search

import (
	"cmp"
	"context"
	"math/rand/v2"
	"sync"

	"gomoku/ai/engine"
	"gomoku/ai/internal/eval"
	"gomoku/core"
)

// Options are what stays the same from one search to the next.
type Options struct {
	// HashBytes bounds the hash table.
	HashBytes int
	// Threads is how many search at once. Less than 1 means 1.
	Threads int
	// Noise is the most by which each estimate is put off, for variety.
	Noise engine.Score
	// Seed decides the noise and the order of equal moves.
	Seed uint64
	// Models, unless nil, replace the default weights.
	Models *eval.Models
	// Params, unless zero, replace the default ones.
	Params Params
	// RivalMargin, unless 0, makes a result's Others the moves that score within it of the best, for training.
	RivalMargin engine.Score
}

// Engine is an engine.Engine. It takes its memory at the first search, and
// keeps what it has learnt for the next.
type Engine struct {
	options Options
	random  *rand.Rand
	workers []*worker // the first decides; the others only fill the hash table
}

// New returns an engine.
func New(options Options) *Engine {
	return &Engine{options: options, random: rand.New(rand.NewPCG(options.Seed, 0))}
}

// Search implements engine.Engine. On one thread, without a time limit or a
// cancellation, the same options and requests give the same results on every
// machine. A node limit counts the first thread's nodes.
func (e *Engine) Search(ctx context.Context, request engine.Request) (engine.Result, error) {
	pos := &request.Position
	if err := pos.Rules.Validate(); err != nil {
		return engine.Result{}, err
	}
	if pos.Result.Over() || pos.Board.Full() {
		return engine.Result{}, engine.ErrNoMove
	}
	budget := newBudget(ctx, request.Limits)
	e.prepare(pos)
	main := e.workers[0]
	main.budget = budget
	r := newRoot(main, &request, e.random)
	if len(r.moves) == 0 {
		return engine.Result{}, engine.ErrNoMove
	}
	stopHelpers := e.startHelpers(ctx, pos)
	result := r.deepen()
	if e.options.RivalMargin > 0 {
		result.Others = r.rivals(e.options.RivalMargin)
		result.Nodes = r.nodes
	}
	result.Nodes += stopHelpers()
	return result, nil
}

func (e *Engine) prepare(pos *core.Position) {
	if e.workers == nil {
		shared := newTable(e.options.HashBytes)
		for range max(1, e.options.Threads) {
			e.workers = append(e.workers, &worker{params: cmp.Or(e.options.Params, DefaultParams()), table: shared, noise: e.options.Noise})
		}
	}
	e.workers[0].table.age++
	model, salt := e.options.Models.For(pos.Rules), e.random.Uint64()
	for _, w := range e.workers {
		w.salt = salt
		w.board.Load(pos, model.Grades())
		w.judge.Load(model, pos)
		w.history.fade()
	}
}

// startHelpers sets the other threads on the same position. They drift apart by
// their order of moves and their timing. stop returns their nodes.
func (e *Engine) startHelpers(ctx context.Context, pos *core.Position) (stop func() int64) {
	ctx, cancel := context.WithCancel(ctx)
	var running sync.WaitGroup
	for _, w := range e.workers[1:] {
		w.budget = newBudget(ctx, engine.Limits{})
		r := newRoot(w, &engine.Request{Position: *pos}, rand.New(rand.NewPCG(e.random.Uint64(), 0)))
		running.Go(func() { r.deepen() })
	}
	return func() (nodes int64) {
		cancel()
		running.Wait()
		for _, w := range e.workers[1:] {
			nodes += w.nodes
		}
		return nodes
	}
}
