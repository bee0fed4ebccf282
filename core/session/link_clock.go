package session

import (
	"time"

	"gomoku/core"
)

const (
	// lag is the most by which a guest's own account of a turn may undercut the time that the host saw it connected.
	// It is longer than a link can stall unnoticed, so an honest guest pays for nothing but its thinking.
	lag = 10 * time.Second
	// longestGap is the most that counts of the time between two of a guest's messages. More is a stall, perhaps the host's.
	longestGap = 2 * time.Second
)

// turnClock times one position of a remote game. Each program times its own player, whatever the link does,
// so nobody pays for the other's absence, or gains by their own.
type turnClock struct {
	ticking bool
	since   time.Time     // while it ticks
	stood   time.Duration // while it does not
	timer   *time.Timer

	// These are the host's, on the guest's turn.
	heardAt           time.Time
	measured, charged time.Duration
}

// Elapsed is time.Since with the time that the computer has slept.
func Elapsed(since time.Time) time.Duration {
	return max(0, time.Since(since), time.Since(since.Round(0)))
}

func (c *turnClock) spent() time.Duration {
	if c.ticking {
		return Elapsed(c.since).Truncate(time.Millisecond)
	}
	return c.stood
}

func (c *turnClock) set(spent time.Duration) { c.since, c.stood = time.Now().Add(-spent), spent }

func (c *turnClock) stop() {
	if c.set(c.spent()); c.timer != nil {
		c.timer.Stop()
	}
	c.ticking, c.timer = false, nil
}

func (l *link) isTimed() bool {
	return l.t.hasClock() && l.joined && len(l.t.line) > 0 && !l.t.state.Result.Over()
}

func (l *link) left() time.Duration { return l.t.record.LeftAt(l.t.record.End)[l.t.state.Actor()] }

// windClock starts or stops the clock as the game and the link now stand.
func (l *link) windClock() {
	c, actor := &l.clock, l.t.state.Actor()
	c.stop()
	switch move, sent := l.sentMove(); {
	case !l.isTimed():
		c.set(0)
	case sent:
		c.set(move.Thought)
	case l.isLocal(actor):
		send := l.t.send
		c.ticking = true
		c.timer = time.AfterFunc(l.untilBeat(), func() { send(func(*table) { l.beat() }) })
	default:
		c.ticking = !l.hostAway && (actor == l.hostSeat || !l.guestAway)
	}
}

func (l *link) untilBeat() time.Duration {
	if left := l.left() - l.clock.spent(); left > 0 {
		return min(left, time.Second)
	}
	return time.Second
}

// beat watches the local seat's clock.
func (l *link) beat() {
	if l.t.link != l {
		return
	}
	switch c := &l.clock; {
	case l.dropFlag(), c.timer == nil:
	case c.spent()-time.Since(c.since) > time.Second: // the computer has slept, which snapshots cannot see
		l.t.publish(Clocked, nil)
	default:
		c.timer.Reset(l.untilBeat())
	}
}

// used returns what the seat to act would be charged now.
func (l *link) used() time.Duration {
	if l.isLocal(l.t.state.Actor()) {
		return l.clock.spent()
	}
	return l.clock.charged
}

// dropFlag ends a host's game if the seat to act has no time left.
func (l *link) dropFlag() bool {
	if l.role != Host || !l.isTimed() || l.used() < l.left() {
		return false
	}
	return l.play(core.Action{Kind: core.Timeout, Seat: l.t.state.Actor()}) == nil
}

// charge takes a sign of life from the guest, with its account of a position.
func (l *link) charge(number Number, thought time.Duration) {
	if !l.isTimed() || l.isLocal(l.t.state.Actor()) {
		return
	}
	c := &l.clock
	c.measured, c.heardAt = c.measured+min(time.Since(c.heardAt), longestGap), time.Now()
	if number != l.number {
		thought = 0
	}
	c.charged = max(c.charged, thought, c.measured-lag).Truncate(time.Millisecond)
	if !l.dropFlag() && number == l.number && (c.spent()-c.charged).Abs() > time.Second {
		c.set(c.charged)
		l.t.publish(Clocked, nil)
	}
}
