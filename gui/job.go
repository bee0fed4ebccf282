package gui

import (
	"context"
	"fmt"
	"math"
	"runtime/debug"
	"sync/atomic"
	"time"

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
	bar, began, caption := widget.NewProgressBar(), time.Now(), ""
	bar.TextFormatter = func() string { return caption }
	w.ask(question{title: title, content: padded(bar, 0, 0, gap, 0), width: dialogWidth, accept: w.T("Cancel"), onClosed: func() {
		if j.dialog = nil; w.job == j {
			w.cancelJob()
			w.ensureGame(func() {})
		}
	}})
	j.dialog = w.topDialog()
	var update func()
	update = func() {
		done := math.Float64frombits(j.done.Load())
		if text := progressCaption(done, time.Since(began)); text != caption {
			caption = text
			bar.SetValue(done)
		}
		j.tick.start(progressTick, update)
	}
	update()
}

// progressCaption gives the time waited for work that cannot tell how far it has come. An animation would take a core from it.
func progressCaption(done float64, waited time.Duration) string {
	if done == 0 {
		return fmt.Sprintf("%d:%02d", waited/time.Minute, waited%time.Minute/time.Second)
	}
	return fmt.Sprintf("%d%%", int(100*done))
}
