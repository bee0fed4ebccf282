package link

import (
	"context"
	"crypto/rand"
	"errors"
	"net"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// RelayState says whether guests can come through the relay.
type RelayState uint8

// The states of the relay.
const (
	RelayOff RelayState = iota
	RelayTrying
	RelayReady
	RelayUnreachable
)

const (
	// renewEvery replaces a waiting connection, which a router on the way may have forgotten.
	renewEvery = 5 * time.Minute
	// A relay that is down is tried at growing intervals.
	firstRetry, lastRetry = time.Second, 30 * time.Second
)

// relaySide keeps the host waiting at the relay.
type relaySide struct {
	address string
	report  func(RelayState)
	suspect chan struct{} // asks watch to test the relay

	mu    sync.Mutex
	state RelayState
	ready *signal // raised when the relay is next found to work after a failure
}

func newRelaySide(address string, report func(RelayState)) *relaySide {
	r := &relaySide{address: address, report: report, suspect: make(chan struct{}, 1), ready: newSignal()}
	if address != "" {
		r.state = RelayTrying
	}
	return r
}

func (r *relaySide) current() RelayState {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.state
}

func (r *relaySide) set(state RelayState) {
	r.mu.Lock()
	changed := r.state != state
	r.state = state
	if changed && state == RelayReady {
		r.ready.raise()
		r.ready = newSignal()
	}
	r.mu.Unlock()
	if changed && r.report != nil {
		r.report(state)
	}
}

// watch tests the relay at the start, and again whenever it is in doubt.
func (r *relaySide) watch(ctx context.Context) {
	retry := firstRetry
	for {
		works := r.pairs(ctx)
		if ctx.Err() != nil {
			return
		}
		if !works {
			r.set(RelayUnreachable)
			pause(ctx, retry)
			retry = min(2*retry, lastRetry)
			continue
		}
		r.set(RelayReady)
		retry = firstRetry
		pause(ctx, retry)
		select {
		case <-r.suspect:
		case <-ctx.Done():
			return
		}
	}
}

// pairs meets itself at the relay. A relay says nothing to a lone side, and so does many another service.
func (r *relaySide) pairs(ctx context.Context) bool {
	ctx, cancel := context.WithTimeout(ctx, handshakeLimit)
	defer cancel()
	var secret Secret
	rand.Read(secret[:])
	var sides sync.WaitGroup
	var conns [2]net.Conn
	for i, as := range []side{hostSide, guestSide} {
		sides.Go(func() {
			conns[i], _ = meet(ctx, r.address, secret.relayToken(), as)
			if conns[i] == nil {
				cancel()
			}
		})
	}
	sides.Wait()
	for _, conn := range conns {
		if conn != nil {
			conn.Close()
		}
	}
	return conns[0] != nil && conns[1] != nil
}

// wait hands on each guest who comes with the token, and at once waits for the next.
func (r *relaySide) wait(ctx context.Context, token string, arrived func(net.Conn)) {
	// However many come, the relay is not dialled more often than this.
	dials := rate.NewLimiter(1, 20)
	retry := firstRetry
	for dials.Wait(ctx) == nil {
		r.mu.Lock()
		began, ready := time.Now(), r.ready
		r.mu.Unlock()
		attempt, cancel := context.WithTimeout(ctx, renewEvery)
		conn, err := meet(attempt, r.address, token, hostSide)
		cancel()
		switch {
		case err == nil:
			retry = firstRetry
			arrived(conn)
		case !errors.Is(err, ErrNoRelay) && time.Since(began) > handshakeLimit:
			retry = firstRetry // a relay may limit how long a side waits
		default:
			select {
			case r.suspect <- struct{}{}:
			default:
			}
			select {
			case <-time.After(retry):
			case <-ready.done:
			case <-ctx.Done():
			}
			retry = min(2*retry, lastRetry)
		}
	}
}
