package gui

import (
	"context"
	"math"
	"runtime/debug"
	"sync/atomic"
	"time"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

const (
	// patience is how long a job may take before a dialog shows its progress.
	patience     = 300 * time.Millisecond
	progressTick = 100 * time.Millisecond
)

// job is slow work that the player waits for, such as reading a file. There is one at a time.
type job struct {
	cancel context.CancelFunc
	tick   timer
	dialog *modal        // nil until patience has run out
	done   atomic.Uint64 // the bits of a share from 0 to 1
}

// startJob runs work off the UI thread, and then its result on it. A newer job
// or the player may cancel it, and the result is then dropped.
func (w *window) startJob(title string, work func(ctx context.Context, progress func(done float64)) (result func())) {
	w.cancelJob()
	ctx, cancel := context.WithCancel(context.Background())
	j := &job{cancel: cancel, tick: timer{do: w.do}}
	w.job = j
	j.tick.start(patience, func() { w.showProgress(j, title) })
	go func() {
		result := work(ctx, func(done float64) { j.done.Store(math.Float64bits(done)) })
		if ctx.Err() != nil {
			// An idle program would keep what the work had taken for minutes.
			result = nil
			debug.FreeOSMemory()
		}
		w.do(func() {
			j.tick.stop()
			w.whenOnTop(j.dialog, func() {
				if w.job == j {
					w.cancelJob()
					result()
				}
			})
		})
	}()
}

func (w *window) cancelJob() {
	j := w.job
	if j == nil {
		return
	}
	w.job = nil
	j.cancel()
	j.tick.stop()
	if j.dialog != nil {
		w.whenOnTop(j.dialog, j.dialog.cancel)
	}
}

func (w *window) showProgress(j *job, title string) {
	// Work that cannot tell how far it has come is shown as busy, not as stuck at 0%.
	bar, busy := widget.NewProgressBar(), widget.NewProgressBarInfinite()
	bar.Hide()
	bars := container.NewStack(bar, busy)
	w.ask(question{title: title, content: padded(bars, 0, 0, gap, 0), width: dialogWidth, accept: w.T("Cancel"), onClosed: func() {
		busy.Hide()
		if j.dialog = nil; w.job == j {
			w.cancelJob()
			w.ensureGame(func() {})
		}
	}})
	j.dialog = w.topDialog()
	var update func()
	update = func() {
		if done := math.Float64frombits(j.done.Load()); done > 0 {
			busy.Hide()
			bar.SetValue(done)
			bar.Show()
		}
		j.tick.start(progressTick, update)
	}
	update()
}
