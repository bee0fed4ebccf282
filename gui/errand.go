package gui

import "context"

// errand is a search that runs while the window stays in use. Once it is
// stopped or restarted, nothing more of the old one reaches the UI thread.
type errand struct{ cancel context.CancelFunc }

// start runs work on a goroutine, and then its result through do.
func (e *errand) start(do func(func()), work func(context.Context) (result func())) {
	e.stop()
	ctx, cancel := context.WithCancel(context.Background())
	e.cancel = cancel
	go func() {
		result := work(ctx)
		unlessStopped(ctx, do, func() {
			e.stop()
			result()
		})
	}()
}

func unlessStopped(ctx context.Context, do func(func()), f func()) {
	if ctx.Err() != nil {
		return
	}
	do(func() {
		if ctx.Err() == nil {
			f()
		}
	})
}

func (e *errand) stop() {
	if e.cancel != nil {
		e.cancel()
		e.cancel = nil
	}
}

func (e *errand) running() bool { return e.cancel != nil }
