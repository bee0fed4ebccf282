// Package search is the engine that thinks: an iterative-deepening
// principal-variation search over a pattern.Board.
//
// Estimates are pruned freely, but a forced result is always a proof. A side is
// lost only when each of its moves was searched or is known to lose by its
// pattern, and nothing is pruned until some move has escaped a loss.
package search

import (
	"context"
	"math/rand/v2"

	"gomoku/ai/engine"
	"gomoku/ai/internal/eval"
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
}

// Engine is an engine.Engine. It takes its memory at the first search, and
// keeps what it has learnt for the next.
type Engine struct {
	options Options
	random  *rand.Rand
	worker  *worker
}

// New returns an engine.
func New(options Options) *Engine {
	return &Engine{options: options, random: rand.New(rand.NewPCG(options.Seed, 0))}
}

// Search implements engine.Engine. Without a time limit or a cancellation, the
// same options and requests give the same results on every machine.
func (e *Engine) Search(ctx context.Context, request engine.Request) (engine.Result, error) {
	pos := &request.Position
	if err := pos.Rules.Validate(); err != nil {
		return engine.Result{}, err
	}
	if pos.Result.Over() || pos.Board.Full() {
		return engine.Result{}, engine.ErrNoMove
	}
	budget := newBudget(ctx, request.Limits)
	if e.worker == nil {
		e.worker = &worker{table: newTable(e.options.HashBytes), noise: e.options.Noise}
	}
	w := e.worker
	w.budget, w.salt = budget, e.random.Uint64()
	w.board.Load(pos, eval.Grades(pos.Rules))
	w.table.age++
	w.history.fade()
	r := newRoot(w, &request, e.random)
	if len(r.moves) == 0 {
		return engine.Result{}, engine.ErrNoMove
	}
	return r.deepen(), nil
}
