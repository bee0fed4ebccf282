package gui

import (
	"time"

	"gomoku/core"
	"gomoku/gui/internal/sound"
)

// clocks keeps the dials moving.
type clocks struct {
	tick   timer
	warned bool // the low-time sound has been played, and the time has been low since
}

func (t *timeline) hasClock() bool { return t.snapshot.Record.Clock.Start() > 0 }

// left returns a seat's time at the moment on screen.
func (t *timeline) left(seat core.Seat) time.Duration {
	if t.live() {
		return t.snapshot.Left(seat, time.Now())
	}
	return t.snapshot.Record.LeftAt(t.node())[seat]
}

// lowOnTime is under 20 seconds, or under a third of a clock that starts with less than a minute.
func (t *timeline) lowOnTime(seat core.Seat) bool {
	return t.hasClock() && t.left(seat) < min(20*time.Second, t.snapshot.Record.Clock.Start()/3)
}

// hurry reports whether the person to act is short of time, whatever is on screen.
func (w *window) hurry() bool {
	live := timeline{}
	live.follow(w.timeline.snapshot)
	return live.snapshot.Ticking && live.personToAct() && live.lowOnTime(live.state.Actor())
}

// runClocks sounds the warning, and has the window drawn again when a dial next changes.
func (w *window) runClocks() {
	s := w.timeline.snapshot
	if !s.Ticking {
		w.clocks.tick.stop()
		return
	}
	seat := s.State.Actor()
	if hurry := w.hurry(); !s.Thinking {
		if hurry && !w.clocks.warned {
			w.sound(sound.Alarm)
		}
		w.clocks.warned = hurry
	}
	step := time.Second
	if w.timeline.lowOnTime(seat) {
		step /= 10
	}
	w.clocks.tick.start(max(s.Left(seat, time.Now())%step, step/20), w.draw)
}
