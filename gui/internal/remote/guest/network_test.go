// Whole remote games: two sessions, a referee and a guest, over a network and disks that are simulated.
package guest_test

import (
	"context"
	"errors"
	"io"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"gomoku/gui/internal/remote/wire"
)

var errNobody = errors.New("nobody is there")

// dice is a seeded source for many goroutines.
type dice struct {
	mutex  sync.Mutex
	source *rand.Rand
}

func newDice(seed uint64) *dice { return &dice{source: rand.New(rand.NewPCG(seed, 15))} }

func (d *dice) below(n int) int {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	return d.source.IntN(n)
}

func (d *dice) upTo(most time.Duration) time.Duration { return time.Duration(d.below(int(most) + 1)) }

// end is one side of a connection. What it has yet to receive lies in its inbox.
type end struct {
	delay   func() time.Duration
	other   *end
	inbox   chan packet
	closed  chan struct{}
	closing sync.Once

	mutex   sync.Mutex
	stalled time.Time // until when
	mute    bool      // nothing that it sends arrives any more, not even its closing
}

// packet is a message, or with no data the end of the stream.
type packet struct {
	data []byte
	due  time.Time
}

func pipe(delay func() time.Duration) (a, b *end) {
	open := func() *end { return &end{delay: delay, inbox: make(chan packet, 128), closed: make(chan struct{})} }
	a, b = open(), open()
	a.other, b.other = b, a
	return a, b
}

func (e *end) packet(data []byte) (p packet, arrives bool) {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	return packet{data, time.Now().Add(max(e.delay(), time.Until(e.stalled)))}, !e.mute
}

func (e *end) Send(data []byte) error {
	p, arrives := e.packet(data)
	if !arrives {
		return nil
	}
	select {
	case e.other.inbox <- p:
		return nil
	case <-e.closed:
		return io.ErrClosedPipe
	}
}

func (e *end) Receive() ([]byte, error) {
	select {
	case <-e.closed:
	case p := <-e.inbox:
		select {
		case <-e.closed:
		case <-time.After(time.Until(p.due)):
			if p.data != nil {
				return p.data, nil
			}
		}
	}
	return nil, io.EOF
}

func (e *end) Close() error {
	e.closing.Do(func() {
		if p, arrives := e.packet(nil); arrives {
			select {
			case e.other.inbox <- p:
			default:
			}
		}
		e.silence()
		close(e.closed)
	})
	return nil
}

func (e *end) silence() {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	e.mute = true
}

func (e *end) stall(d time.Duration) {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	e.stalled = time.Now().Add(d)
}

// route is the way from one guest or watcher to the host.
type route struct {
	delay func() time.Duration
	serve func(wire.Conn) bool

	mutex sync.Mutex
	down  bool
	ends  []*end // the dialling ones
	dials int
}

func (r *route) dial(context.Context) (wire.Conn, error) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	near, far := pipe(r.delay)
	if r.dials++; r.down || !r.serve(far) {
		return nil, errNobody
	}
	r.ends = append(r.ends[max(0, len(r.ends)-3):], near)
	return near, nil
}

// each is for the latest connections.
func (r *route) each(do func(near *end)) {
	r.mutex.Lock()
	ends := slices.Clone(r.ends)
	r.mutex.Unlock()
	for _, near := range ends {
		do(near)
	}
}

// unplug tells neither side, and lets no new connection through until plug.
func (r *route) unplug() {
	r.setDown(true)
	r.each(func(near *end) {
		near.silence()
		near.other.silence()
	})
}

func (r *route) plug() { r.setDown(false) }

func (r *route) setDown(down bool) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.down = down
}
