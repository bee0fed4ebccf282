package session

import (
	"time"

	"gomoku/core"
	"gomoku/core/game"
)

const (
	// storeEvery bounds the thinking time that killing the program can give back.
	storeEvery = 5 * time.Second
	// A running clock is read at every beat. A gap longer than stall means that the
	// program could not run (it was stopped, or the computer slept), which nobody pays for.
	beat, stall = 200 * time.Millisecond, time.Second
)

// ticking is the running clock. Record.Spent holds the time used before since.
type ticking struct {
	since   time.Time
	timer   *time.Timer
	stored  time.Time
	stalled bool // snapshots do not know of it yet
}

func (t *table) hasClock() bool { return t.record.Clock.Start() > 0 }

// left returns the time of the seat to act, as of the last settle.
func (t *table) left() time.Duration {
	return t.record.LeftAt(t.record.End)[t.state.Actor()] - t.record.Spent
}

// settle books the time that has run since it was last called.
func (t *table) settle() {
	if t.clock == nil {
		return
	}
	now := time.Now()
	if gap := now.Sub(t.clock.since); gap > stall {
		t.clock.stalled = true
	} else {
		t.record.Spent += gap
	}
	t.clock.since = now
}

func (t *table) stopClock() {
	if t.clock != nil {
		t.settle()
		t.clock.timer.Stop()
		t.clock = nil
	}
}

// clockRuns is true while the game is under way, which it is from its first action.
func (t *table) clockRuns() bool {
	return t.hasClock() && !t.stands() && !t.state.Result.Over() && len(t.line) > 0
}

func (t *table) startClock() {
	if !t.clockRuns() {
		return
	}
	clock := &ticking{since: time.Now(), stored: time.Now()}
	clock.timer = time.AfterFunc(min(t.left(), beat), func() {
		t.send(func(t *table) { t.tick(clock) })
	})
	t.clock = clock
}

func (t *table) publishClock() {
	record := *t.frozen
	record.Spent = t.record.Spent
	t.frozen, t.frozenAt = &record, time.Now()
	t.publish(Clocked, nil)
}

func (t *table) tick(clock *ticking) {
	if t.clock != clock || t.flagFalls() {
		return
	}
	clock.timer.Reset(min(t.left(), beat))
	if clock.stalled {
		clock.stalled = false
		t.publishClock()
	}
	if time.Since(clock.stored) >= storeEvery {
		clock.stored = time.Now()
		t.store(sameGame)
	}
}

// flagFalls ends the game if the seat to act has no time left.
func (t *table) flagFalls() bool {
	if t.settle(); t.clock == nil || t.left() > 0 {
		return false
	}
	return t.play(core.Action{Kind: core.Timeout, Seat: t.state.Actor()}) == nil
}

// budget is how long the computer can afford for its next action, or 0 without clocks.
func (t *table) budget() time.Duration {
	if !t.hasClock() {
		return 0
	}
	// The margin covers stopping the search and a busy machine.
	const margin, movesToCome = 150 * time.Millisecond, 20
	usable := max(t.left()-margin, t.left()/4, time.Millisecond)
	if t.record.Clock.PerMove > 0 {
		return usable * 4 / 5
	}
	return max(time.Millisecond, min(usable/movesToCome+t.record.Clock.Increment*3/4, usable/2))
}

// Left returns a seat's time at the moment now, in a game with clocks.
func (s *Snapshot) Left(seat core.Seat, now time.Time) time.Duration {
	left := s.Record.LeftAt(s.Record.End)[seat]
	if seat == s.State.Actor() {
		left -= s.spent(now)
	}
	return max(0, left)
}

// RecordAt returns the record as it should be saved at the moment now, with the running clock read.
func (s *Snapshot) RecordAt(now time.Time) *game.Record {
	record := *s.Record
	record.Spent = s.spent(now)
	return &record
}

func (s *Snapshot) spent(now time.Time) time.Duration {
	if !s.Ticking {
		return s.Record.Spent
	}
	return s.Record.Spent + max(0, now.Sub(s.frozenAt))
}
