// Package analysis keeps an engine thinking about the position on screen, and looks for forced wins in it.
package analysis

import (
	"context"
	"io"
	"sync"
	"time"

	"gomoku/ai/engine"
	"gomoku/core"
)

const (
	// Lines is how many moves are asked for.
	Lines = 3
	// longest spares the battery of someone who has walked away.
	longest = 5 * time.Minute
)

// Report is the best that a search has found so far.
type Report struct {
	Moves []engine.Result // the best first
	Depth int
	Speed float64 // positions a second
	Done  bool
	Err   error
}

// Analyst runs one search at a time. Its methods never wait, Wait aside, and belong to the thread of do.
type Analyst struct {
	do      func(func())
	engine  engine.Engine
	cancel  context.CancelFunc
	last    chan struct{} // closed when the newest task has ended
	working sync.WaitGroup
}

// New returns an analyst with no engine, which delivers its reports through do.
func New(do func(func())) *Analyst {
	a := &Analyst{do: do, cancel: func() {}, last: make(chan struct{})}
	close(a.last)
	return a
}

// Use stops the search and takes another engine, or with nil none. The old one is closed if it is an io.Closer.
func (a *Analyst) Use(next engine.Engine) {
	a.Stop()
	if closer, ok := a.engine.(io.Closer); ok {
		a.queue(func() { _ = closer.Close() }) // nothing more is wanted of it
	}
	a.engine = next
}

// Stop ends the search. No report of it arrives afterwards.
func (a *Analyst) Stop() { a.cancel() }

// Wait returns when every stopped search has ended and every old engine is closed.
func (a *Analyst) Wait() { a.working.Wait() }

// Start searches a position in place of the last one. It needs an engine.
func (a *Analyst) Start(position core.Position, played []core.Point, hear func(Report)) {
	a.Stop()
	ctx, cancel := context.WithCancel(context.Background())
	a.cancel = cancel
	thinker := a.engine
	a.queue(func() {
		if ctx.Err() != nil {
			return
		}
		start := time.Now()
		var newest Report
		send := func(report Report) {
			newest = report
			a.do(func() {
				if ctx.Err() == nil {
					hear(report)
				}
			})
		}
		result, err := thinker.Search(ctx, engine.Request{
			Position: position, Played: played, Lines: Lines, Limits: engine.Limits{Time: longest},
			Progress: func(result engine.Result) { send(reportOf(result, time.Since(start))) },
		})
		if err == nil {
			newest = reportOf(result, time.Since(start))
		}
		newest.Done, newest.Err = true, err
		send(newest)
	})
}

func reportOf(result engine.Result, took time.Duration) Report {
	report := Report{
		Moves: append([]engine.Result{result}, result.Others...),
		Depth: result.Depth, Speed: float64(result.Nodes) / max(took, time.Millisecond).Seconds(),
	}
	for i, move := range report.Moves {
		if len(move.Line) == 0 {
			report.Moves[i].Line = []core.Point{move.Move}
		}
	}
	return report
}

func (a *Analyst) queue(task func()) {
	previous, ended := a.last, make(chan struct{})
	a.last = ended
	a.working.Go(func() {
		defer close(ended)
		<-previous
		task()
	})
}
