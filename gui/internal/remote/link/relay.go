package link

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"time"
)

// DefaultRelay is the public transit relay of magic-wormhole. Nothing in this package falls back on it.
const DefaultRelay = "transit.magic-wormhole.io:4001"

// side tells the relay whom not to pair. All guests share one, or two of them would be joined to each other.
type side string

const (
	hostSide  side = "0000000000000001"
	guestSide side = "0000000000000002"
)

const connectLimit = 7 * time.Second

// errDropped is no fault: when the relay makes a pair, it drops all others who wait with that token.
var errDropped = errors.New("the relay hung up")

// meet waits at the relay for the other side. It fails with ErrNoRelay, errDropped, or the context's error if the
// relay was reached and nobody came.
func meet(ctx context.Context, relay, token string, as side) (net.Conn, error) {
	dialer := net.Dialer{Timeout: connectLimit}
	conn, err := dialer.DialContext(ctx, "tcp", relay)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrNoRelay, err)
	}
	stop := context.AfterFunc(ctx, func() { conn.Close() })
	err = askRelay(conn, token, as)
	interrupted := !stop()
	if interrupted {
		err = ctx.Err()
	}
	if err != nil {
		conn.Close()
		return nil, err
	}
	return conn, nil
}

func askRelay(conn net.Conn, token string, as side) error {
	const ok = "ok\n"
	if _, err := fmt.Fprintf(conn, "please relay %s for side %s\n", token, as); err != nil {
		return errDropped
	}
	var answer [len(ok)]byte
	if _, err := io.ReadFull(conn, answer[:]); err != nil {
		return errDropped
	}
	if string(answer[:]) != ok {
		return fmt.Errorf("%w: something else answers at its address", ErrNoRelay)
	}
	return nil
}

// pause waits, and reports whether the context is still alive.
func pause(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
	return ctx.Err() == nil
}
