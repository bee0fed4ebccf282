package app

import (
	"context"
	"math"
	"runtime/debug"
	"sync/atomic"
	"time"

	"gomoku/gui/internal/task"
	"gomoku/gui/internal/view"
)

// patience is how long work may take before the player is told of it.
const patience = 300 * time.Millisecond

// Jobs runs slow work that the player waits for, such as reading a file. There is one job at a time.
type Jobs struct {
	app        *App
	work, wait *task.Slot
	withdraw   func() // the dialog that shows the progress
}

// Job may report the share of it that is done, from any goroutine.
type Job func(ctx context.Context, progress func(done float64)) (result func())

func newJobs(a *App) *Jobs {
	return &Jobs{app: a, work: a.Tasks.Slot(), wait: a.Tasks.Slot(), withdraw: func() {}}
}

// Start runs a job off the UI thread, and then its result on it. A newer job or the player may cancel it.
func (j *Jobs) Start(title string, job Job) {
	j.Cancel()
	var done atomic.Uint64 // the bits of a share from 0 to 1
	j.wait.After(patience, func() {
		j.withdraw = j.app.window.Ask(view.Question{Title: title, Progress: func() float64 { return math.Float64frombits(done.Load()) }, Cancelled: j.Cancel})
	})
	j.work.Start(func(ctx context.Context) func() {
		result := job(ctx, func(share float64) { done.Store(math.Float64bits(share)) })
		if ctx.Err() != nil {
			result = nil
			debug.FreeOSMemory() // an idle program would keep what the job had taken for minutes
		}
		return func() {
			j.Cancel()
			result()
		}
	})
}

// Cancel drops the job's result.
func (j *Jobs) Cancel() {
	j.work.Stop()
	j.wait.Stop()
	withdraw := j.withdraw
	j.withdraw = func() {}
	withdraw()
}

// Running reports whether a job's result is still to come.
func (j *Jobs) Running() bool { return j.work.Running() }
