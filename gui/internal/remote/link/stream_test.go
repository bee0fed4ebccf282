package link

import (
	"crypto/tls"
	"errors"
	"io"
	"net"
	"os"
	"testing"
	"testing/synctest"
	"time"
)

// securePair is TLS in memory, so that time can be simulated.
func securePair(t *testing.T) (*tls.Conn, *tls.Conn) {
	t.Helper()
	certificate, err := NewIdentity().certificate()
	if err != nil {
		t.Fatal(err)
	}
	a, b := net.Pipe()
	client := tls.Client(a, clientConfig(fingerprintOf(certificate.Leaf), ""))
	server := tls.Server(b, &tls.Config{Certificates: []tls.Certificate{certificate}, SessionTicketsDisabled: true})
	done := make(chan error)
	go func() { done <- server.Handshake() }()
	if err := errors.Join(client.Handshake(), <-done); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { a.Close(); b.Close() })
	return client, server
}

func running(t *testing.T, conn *tls.Conn) Conn {
	s := newStream(t.Context(), conn, watcherPace())
	go s.run()
	return s
}

func TestAQuietGameStaysConnected(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a, b := securePair(t)
		guest, host := running(t, a), running(t, b)
		time.Sleep(time.Hour + time.Second)
		talks(t, guest, host)
	})
}

func TestASleepingPeerIsNoticed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a, _ := securePair(t)
		began := time.Now()
		_, err := running(t, a).Receive()
		if !errors.Is(err, os.ErrDeadlineExceeded) || time.Since(began) != silenceLimit {
			t.Errorf("%v after %v", err, time.Since(began))
		}
	})
}

func TestAHugeFrameEndsTheConnection(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a, b := securePair(t)
		conn := running(t, a)
		_, _ = b.Write([]byte{0xff, 0xff, 0xff, 0xff})
		if _, err := conn.Receive(); !errors.Is(err, ErrSize) {
			t.Error(err)
		}
	})
}

func TestAFloodIsSlowed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a, b := securePair(t)
		conn := running(t, a)
		go func() { _, _ = io.Copy(io.Discard, b) }()
		const messages = 1000
		go func() {
			for range messages {
				_, _ = b.Write([]byte{0, 0, 0, 1, 'x'})
			}
		}()
		began := time.Now()
		for range messages {
			if _, err := conn.Receive(); err != nil {
				t.Fatal(err)
			}
		}
		if time.Since(began) < time.Minute {
			t.Errorf("a watcher sent %d messages in %v", messages, time.Since(began))
		}
	})
}
