package gui

import (
	"sync"
	"time"

	"fyne.io/fyne/v2"
)

// mainLoop is the way to the UI thread. Once that is ending, Fyne would panic, or run late calls on the caller's goroutine.
type mainLoop struct {
	mutex        sync.Mutex
	begun, ended bool
	early        []func() // asked for before begin has returned
	arrived      chan struct{}
}

func newMainLoop() *mainLoop { return &mainLoop{arrived: make(chan struct{}, 1)} }

func (l *mainLoop) do(f func()) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	switch {
	case l.ended:
	case l.begun:
		fyne.Do(f)
	default:
		l.early = append(l.early, f)
		select {
		case l.arrived <- struct{}{}:
		default:
		}
	}
}

// begin stands in for Fyne's loop until ready, or for a moment at most. So the window's first frame
// already has its game and its menus, and the board does not move under an early click.
func (l *mainLoop) begin(ready func() bool) {
	late := time.After(100 * time.Millisecond)
	for last := false; !l.begun; {
		if last = last || ready(); !last {
			select {
			case <-l.arrived:
			case <-late:
				last = true
			}
		}
		for _, f := range l.takeEarly(last) {
			f()
		}
	}
}

func (l *mainLoop) takeEarly(last bool) []func() {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	taken := l.early
	l.early, l.begun = nil, last && len(taken) == 0
	return taken
}

// end reports whether it is the first call.
func (l *mainLoop) end() (first bool) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	first, l.ended = !l.ended, true
	return first
}
