package gui

import (
	"sync"
	"time"
)

// timer runs one function later, on the UI thread. Once stopped or restarted
// it never runs the old function, even if that was already on its way.
type timer struct {
	do      func(func())
	pending *time.Timer
}

func (t *timer) start(after time.Duration, f func()) {
	t.stop()
	var this *time.Timer
	this = time.AfterFunc(after, func() {
		t.do(func() {
			if t.pending == this {
				t.pending = nil
				f()
			}
		})
	})
	t.pending = this
}

func (t *timer) stop() {
	if t.pending != nil {
		t.pending.Stop()
		t.pending = nil
	}
}

func (t *timer) running() bool { return t.pending != nil }

// diskQueue runs writes in order, off the UI thread.
type diskQueue struct {
	last chan struct{} // closed when the newest job is done
	jobs sync.WaitGroup
}

func newDiskQueue() *diskQueue {
	q := &diskQueue{last: make(chan struct{})}
	close(q.last)
	return q
}

func (q *diskQueue) add(job func()) {
	previous, done := q.last, make(chan struct{})
	q.last = done
	q.jobs.Go(func() {
		defer close(done)
		<-previous
		job()
	})
}

func (q *diskQueue) close() { q.jobs.Wait() }
