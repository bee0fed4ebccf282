package link

import (
	"context"
	"net"
	"sync/atomic"
)

// Browsers returns the connections to the listener's port that do not speak TLS. Until it is called they are closed.
// None comes through the relay, and none has shown a secret.
func (l *Listener) Browsers() net.Listener {
	l.browsers.wanted.Store(true)
	return l.browsers
}

// Connect makes a connection within this process, whose other end comes out of Accept. It is for a browser that has
// shown its secret.
func (l *Listener) Connect(ctx context.Context, role Role) (Conn, error) {
	guest, host := Pipe()
	if err := l.yield(host, role, ctx.Done()); err != nil {
		return nil, err
	}
	return guest, nil
}

type browserListener struct {
	address net.Addr
	wanted  atomic.Bool
	conns   chan net.Conn
	closed  *signal
}

func (b *browserListener) offer(conn net.Conn) {
	if !b.wanted.Load() {
		conn.Close()
		return
	}
	select {
	case b.conns <- conn:
	case <-b.closed.done:
		conn.Close()
	}
}

func (b *browserListener) Accept() (net.Conn, error) {
	select {
	case conn := <-b.conns:
		return conn, nil
	case <-b.closed.done:
		return nil, net.ErrClosed
	}
}

func (b *browserListener) Close() error {
	b.closed.raise()
	return nil
}

func (b *browserListener) Addr() net.Addr { return b.address }
