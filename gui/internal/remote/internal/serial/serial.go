// Package serial runs work in order on one goroutine, which owns what that work touches.
package serial

import (
	"context"
	"sync"
)

// Queue is the work still to do.
type Queue struct {
	mutex sync.Mutex
	work  []func()
	wake  chan struct{}
	ended chan struct{}
}

// New returns a queue that gathers work until it is Run.
func New() *Queue { return &Queue{wake: make(chan struct{}, 1), ended: make(chan struct{})} }

// Post never waits.
func (q *Queue) Post(work func()) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	q.work = append(q.work, work)
	select {
	case q.wake <- struct{}{}:
	default:
	}
}

// Call returns when the work is done or never will be. A caller that passes on what a peer sends thus cannot fill the queue.
func (q *Queue) Call(work func()) {
	done := make(chan struct{})
	q.Post(func() {
		defer close(done)
		work()
	})
	select {
	case <-done:
	case <-q.ended:
	}
}

// Run works until ctx ends, and then finishes what has been posted so far.
func (q *Queue) Run(ctx context.Context) {
	defer close(q.ended)
	for stopped := false; !stopped; {
		select {
		case <-q.wake:
		case <-ctx.Done():
			stopped = true
		}
		q.mutex.Lock()
		work := q.work
		q.work = nil
		q.mutex.Unlock()
		for _, next := range work {
			next()
		}
	}
}
