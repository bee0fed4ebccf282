// Package link connects two programs that share an invitation, directly or through a relay, by TLS that is pinned to
// the host's key. It carries messages and knows nothing of the game. See docs/relay.md.
package link

import (
	"bytes"
	"errors"
	"sync"
)

// MaxMessage is the size of the largest message, in bytes.
const MaxMessage = 256 << 10

// The errors of a Conn.
var (
	ErrClosed = errors.New("the connection is closed")
	ErrSize   = errors.New("the message is empty or too large")
)

// Conn carries whole messages in order. Any goroutine may call its methods.
type Conn interface {
	// Send waits while the other side does not read.
	Send(message []byte) error
	Receive() ([]byte, error)
	// Close does not wait. It ends a Send or Receive in progress, and what was sent before it still arrives.
	Close() error
}

func checkSize(size int) error {
	if size <= 0 || size > MaxMessage {
		return ErrSize
	}
	return nil
}

// Pipe returns the two ends of a connection in memory.
func Pipe() (Conn, Conn) {
	const buffer = 64
	there, back := make(chan []byte, buffer), make(chan []byte, buffer)
	a, b := newSignal(), newSignal()
	return &pipeEnd{in: back, out: there, closed: a, peerClosed: b}, &pipeEnd{in: there, out: back, closed: b, peerClosed: a}
}

type pipeEnd struct {
	in, out            chan []byte
	closed, peerClosed *signal
}

func (p *pipeEnd) Send(message []byte) error {
	if err := checkSize(len(message)); err != nil {
		return err
	}
	if p.closed.raised() || p.peerClosed.raised() {
		return ErrClosed
	}
	select {
	case p.out <- bytes.Clone(message):
		return nil
	case <-p.closed.done:
	case <-p.peerClosed.done:
	}
	return ErrClosed
}

func (p *pipeEnd) Receive() ([]byte, error) {
	if p.closed.raised() {
		return nil, ErrClosed
	}
	select {
	case message := <-p.in:
		return message, nil
	case <-p.closed.done:
		return nil, ErrClosed
	case <-p.peerClosed.done:
	}
	select {
	case message := <-p.in:
		return message, nil
	default:
		return nil, ErrClosed
	}
}

func (p *pipeEnd) Close() error {
	p.closed.raise()
	return nil
}

// signal is a channel that may be closed more than once.
type signal struct {
	done  chan struct{}
	raise func()
}

func newSignal() *signal {
	done := make(chan struct{})
	return &signal{done: done, raise: sync.OnceFunc(func() { close(done) })}
}

func (s *signal) raised() bool {
	select {
	case <-s.done:
		return true
	default:
		return false
	}
}
