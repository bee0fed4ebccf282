package link

import (
	"context"
	"crypto/tls"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

const (
	pingEvery = 5 * time.Second
	// silenceLimit is how long the other side may neither send nor read.
	silenceLimit = 20 * time.Second
	// linger is how long a closed stream waits for the other side to hang up. Closing a socket with unread bytes
	// resets it, and the last message could be lost.
	linger = time.Second

	headerSize = 4
)

// A pace counts each message as one, and one more for each KiB.
func playerPace() *rate.Limiter  { return rate.NewLimiter(500, 4000) }
func watcherPace() *rate.Limiter { return rate.NewLimiter(10, 1+MaxMessage>>10) }

// stream is a Conn over TLS. A frame is a length of four bytes and a message. An empty frame is a ping.
type stream struct {
	tls  *tls.Conn
	pace *rate.Limiter

	open  context.Context // ends with Close
	close context.CancelFunc

	writing  sync.Mutex
	messages chan []byte
	readOver chan struct{}
	readErr  error // set before readOver is closed
}

// newStream returns a stream that works once run is called.
func newStream(ctx context.Context, conn *tls.Conn, pace *rate.Limiter) *stream {
	s := &stream{tls: conn, pace: pace, messages: make(chan []byte), readOver: make(chan struct{})}
	s.open, s.close = context.WithCancel(ctx)
	return s
}

// run reads and pings, and returns when the socket is closed.
func (s *stream) run() {
	var others sync.WaitGroup
	others.Go(s.ping)
	others.Go(s.hangUp)
	s.readErr = s.read()
	close(s.readOver)
	s.cut()
	others.Wait()
	s.close()
}

func (s *stream) cut() { s.tls.NetConn().Close() }

func (s *stream) read() error {
	for {
		message, err := s.readFrame()
		if err != nil {
			return err
		}
		if len(message) == 0 {
			continue
		}
		select {
		case s.messages <- message:
		case <-s.open.Done():
		}
	}
}

func (s *stream) readFrame() ([]byte, error) {
	_ = s.tls.SetReadDeadline(time.Now().Add(silenceLimit))
	var header [headerSize]byte
	if _, err := io.ReadFull(s.tls, header[:]); err != nil {
		return nil, err
	}
	size := binary.BigEndian.Uint32(header[:])
	if size > MaxMessage {
		return nil, ErrSize
	}
	message := make([]byte, size)
	if _, err := io.ReadFull(s.tls, message); err != nil {
		return nil, err
	}
	// After Close there is nobody to protect, and hangUp bounds the time.
	_ = s.pace.WaitN(s.open, 1+len(message)>>10)
	return message, nil
}

func (s *stream) ping() {
	ticker := time.NewTicker(pingEvery)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			_ = s.writeFrame(nil) // the reader reports a dead link
		case <-s.readOver:
			return
		}
	}
}

// hangUp says goodbye after Close, and cuts the socket if the other side does not.
func (s *stream) hangUp() {
	select {
	case <-s.readOver:
	case <-s.open.Done():
		timer := time.AfterFunc(linger, s.cut)
		defer timer.Stop()
		_ = s.tls.CloseWrite()
		<-s.readOver
	}
}

func (s *stream) writeFrame(message []byte) error {
	frame := binary.BigEndian.AppendUint32(make([]byte, 0, headerSize+len(message)), uint32(len(message)))
	s.writing.Lock()
	defer s.writing.Unlock()
	_ = s.tls.SetWriteDeadline(time.Now().Add(silenceLimit))
	_, err := s.tls.Write(append(frame, message...))
	// After any other error the reader ends by itself, once it has delivered what arrived.
	if errors.Is(err, os.ErrDeadlineExceeded) {
		s.cut()
	}
	return err
}

func (s *stream) Send(message []byte) error {
	if err := checkSize(len(message)); err != nil {
		return err
	}
	if s.open.Err() != nil {
		return ErrClosed
	}
	if err := s.writeFrame(message); err != nil {
		return fmt.Errorf("%w: %w", ErrClosed, err)
	}
	return nil
}

func (s *stream) Receive() ([]byte, error) {
	select {
	case message := <-s.messages:
		return message, nil
	case <-s.open.Done():
	case <-s.readOver:
	}
	select {
	case <-s.readOver:
		return nil, fmt.Errorf("%w: %w", ErrClosed, s.readErr)
	default:
		return nil, ErrClosed
	}
}

func (s *stream) Close() error {
	s.close()
	return nil
}
