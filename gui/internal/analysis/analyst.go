// Package analysis keeps an engine thinking about the position on screen, and looks for forced wins in it.
package analysis

import (
	"context"
	"io"
	"time"

	"gomoku/ai/engine"
	"gomoku/ai/survey"
	"gomoku/core"
	"gomoku/gui/internal/task"
)

const (
	// Lines is how many moves are asked for, unless the player wants another number.
	Lines = 3
	// longest spares the battery of someone who has walked away.
	longest = 5 * time.Minute
)

// Report is the best that a search has found so far.
type Report struct {
	Moves []engine.Result // the best first
	Depth int
	Speed float64 // positions a second
	// Defences is nil but for that topic. Unscored says that the moves are those found to hold so far, in no order.
	Defences *survey.Defences
	Unscored bool
	Done     bool
	Err      error
}

// Analyst runs one search at a time. Its methods never wait, and belong to the UI thread.
type Analyst struct {
	tasks  *task.Runner
	queue  *task.Queue // an engine takes one call at a time
	search *task.Slot
	engine engine.Engine
}

// New returns an analyst with no engine.
func New(tasks *task.Runner) *Analyst {
	return &Analyst{tasks: tasks, queue: tasks.Queue(), search: tasks.Slot()}
}

// Use stops the search and takes another engine, or with nil none. The old one is closed if it is an io.Closer.
func (a *Analyst) Use(next engine.Engine) {
	a.Stop()
	if closer, ok := a.engine.(io.Closer); ok {
		a.queue.Add(func() { _ = closer.Close() }) // nothing more is wanted of it
	}
	a.engine = next
}

// Stop ends the search. No report of it arrives afterwards.
func (a *Analyst) Stop() { a.search.Stop() }

// Start answers a query in place of the last one. It needs an engine.
func (a *Analyst) Start(query Query, hear func(Report)) {
	searcher := a.engine
	a.search.StartIn(a.queue, func(ctx context.Context) func() {
		last := query.answer(ctx, searcher, func(report Report) { a.tasks.PostWhile(ctx, func() { hear(report) }) })
		last.Done = true
		return func() { hear(last) }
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
