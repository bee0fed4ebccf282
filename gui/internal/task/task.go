// Package task runs all of the window's background work, and brings its results back to the UI thread.
// Everything here belongs to that thread, except Runner.Post.
package task

import (
	"context"
	"sync"
	"time"
)

// Runner owns slots and queues.
type Runner struct {
	do     func(func())
	life   context.Context
	end    context.CancelFunc
	queued *sync.WaitGroup
}

// NewRunner returns a runner that reaches the UI thread through do.
func NewRunner(do func(func())) *Runner {
	life, end := context.WithCancel(context.Background())
	return &Runner{do, life, end, &sync.WaitGroup{}}
}

// Child returns a runner that can be stopped alone, and that stops with r.
func (r *Runner) Child() *Runner {
	life, end := context.WithCancel(r.life)
	return &Runner{r.do, life, end, r.queued}
}

// Stop cancels the slots and drops every result that is still to come. Queued work runs on.
func (r *Runner) Stop() { r.end() }

// Go runs work that must be finished before the program ends, in no order. Work in a queue may call it too.
func (r *Runner) Go(work func()) { r.queued.Go(work) }

// Wait returns when all work has ended. Stop comes first.
func (r *Runner) Wait() { r.queued.Wait() }

// Post runs f on the UI thread, unless the runner has been stopped by then. Any goroutine may call it.
func (r *Runner) Post(f func()) { r.PostWhile(r.life, f) }

// PostWhile is Post for a result that is wanted only until ctx ends.
func (r *Runner) PostWhile(ctx context.Context, f func()) {
	if ctx.Err() != nil {
		return
	}
	r.do(func() {
		if ctx.Err() == nil {
			f()
		}
	})
}

// Slot holds one piece of work, or one timer. The latest request wins: nothing more of an earlier one reaches the UI thread.
type Slot struct {
	runner *Runner
	cancel context.CancelFunc
}

// Slot returns an empty slot.
func (r *Runner) Slot() *Slot { return &Slot{runner: r} }

// Work runs off the UI thread, and returns what is to be done there afterwards.
type Work func(context.Context) (result func())

// Start runs work on a goroutine of its own. It must end soon after its context does.
func (s *Slot) Start(work Work) { s.runner.Go(s.begin(work)) }

// StartIn runs work once q has done what it was given before, for work that shares an engine or a file.
func (s *Slot) StartIn(q *Queue, work Work) { q.Add(s.begin(work)) }

// After runs f on the UI thread when wait is over.
func (s *Slot) After(wait time.Duration, f func()) {
	s.Start(func(ctx context.Context) func() {
		select {
		case <-ctx.Done():
		case <-time.After(wait):
		}
		return f
	})
}

func (s *Slot) begin(work Work) (run func()) {
	s.Stop()
	ctx, cancel := context.WithCancel(s.runner.life)
	s.cancel = cancel
	return func() {
		if ctx.Err() != nil {
			return
		}
		result := work(ctx)
		s.runner.PostWhile(ctx, func() {
			s.Stop()
			result()
		})
	}
}

// Stop cancels the work, and drops its result.
func (s *Slot) Stop() {
	if s.cancel != nil {
		s.cancel()
		s.cancel = nil
	}
}

// Running reports whether a result is still to come.
func (s *Slot) Running() bool { return s.cancel != nil }

// Queue runs work in order and drops none, as writes need.
type Queue struct {
	runner *Runner
	last   chan struct{} // closed when the newest work is done
}

// Queue returns an empty queue.
func (r *Runner) Queue() *Queue {
	q := &Queue{r, make(chan struct{})}
	close(q.last)
	return q
}

// Add runs work off the UI thread, after all that was added before.
func (q *Queue) Add(work func()) {
	previous, done := q.last, make(chan struct{})
	q.last = done
	q.runner.Go(func() {
		defer close(done)
		<-previous
		work()
	})
}

// Run is Add for work with a result. Its context ends when the runner stops.
func (q *Queue) Run(work Work) { q.Add(func() { q.runner.Post(work(q.runner.life)) }) }

// Wait returns when all that was added is done.
func (q *Queue) Wait() { <-q.last }
