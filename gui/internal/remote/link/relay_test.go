package link

import (
	"bytes"
	"context"
	"encoding/hex"
	"errors"
	"io"
	"net"
	"net/netip"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"gomoku/gui/internal/remote/relaytest"
)

// tap passes connections on to an address, and keeps what goes by.
type tap struct {
	address string
	dials   atomic.Int32
	mu      sync.Mutex
	seen    bytes.Buffer
}

func newTap(t *testing.T, target string) *tap {
	w := &tap{}
	w.address = serve(t, func(conn net.Conn) {
		w.dials.Add(1)
		onward, err := net.Dial("tcp", target)
		if err != nil {
			return
		}
		defer onward.Close()
		go func() {
			defer conn.Close()
			_, _ = io.Copy(conn, onward)
		}()
		_, _ = io.Copy(onward, io.TeeReader(conn, w))
	}).String()
	return w
}

func (w *tap) Write(p []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.seen.Write(p)
}

func (w *tap) saw(data []byte) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return bytes.Contains(w.seen.Bytes(), data)
}

// listenAtRelay returns a relay-only listener, and a function that waits for a state of its relay.
func listenAtRelay(t *testing.T, relay string) (*Listener, func(RelayState)) {
	states := make(chan RelayState, 100)
	l := listen(t, Config{Address: NoAddress, Relay: relay, OnRelay: func(s RelayState) { states <- s }})
	return l, func(want RelayState) {
		for <-states != want {
			continue
		}
	}
}

func TestThroughTheRelay(t *testing.T) {
	relay := relaytest.Start(t)

	t.Run("it sees only TLS", func(t *testing.T) {
		w := newTap(t, relay)
		l, await := listenAtRelay(t, w.address)
		await(RelayReady)
		inv := l.Invitation(Player)
		guest, host := join(t, l, inv)
		message := []byte("a move in plain words")
		passes(t, guest, host, message)
		passes(t, host, guest, message)
		if !w.saw([]byte("please relay " + inv.Secret.relayToken())) {
			t.Error("the tap is deaf")
		}
		for _, hidden := range [][]byte{message, inv.Secret[:], hex.AppendEncode(nil, inv.Secret[:]), l.certificate.Leaf.RawSubjectPublicKeyInfo} {
			if w.saw(hidden) {
				t.Errorf("the relay saw %q", hidden)
			}
		}
		// Two for the test of the relay, one for each link, the guest, and the host's next.
		if dials := w.dials.Load(); dials > 6 {
			t.Errorf("the relay was dialled %d times", dials)
		}
	})

	t.Run("several come at once", func(t *testing.T) {
		l, _ := listenAtRelay(t, relay)
		roles := []Role{Player, Player, Watcher, Watcher, Watcher}
		var guests sync.WaitGroup
		for _, role := range roles {
			guests.Go(func() {
				conn, err := Dial(t.Context(), l.Invitation(role))
				if err != nil {
					t.Error(err)
					l.Close()
					return
				}
				defer conn.Close()
				if got, err := conn.Receive(); err != nil || Role(got[0]) != role {
					t.Errorf("%v, %v", got, err)
				}
			})
		}
		for range roles {
			if conn, role, err := l.Accept(); err == nil {
				_ = conn.Send([]byte{byte(role)})
			}
		}
		guests.Wait()
	})

	t.Run("when the direct way is silent", func(t *testing.T) {
		l, _ := listenAtRelay(t, relay)
		inv := l.Invitation(Player)
		inv.Addresses = []netip.AddrPort{serve(t, silent)}
		guest, host := join(t, l, inv)
		talks(t, guest, host)
	})

	t.Run("the seated guest has a token of their own", func(t *testing.T) {
		l, _ := listenAtRelay(t, relay)
		l.Reserve("key")
		inv := l.Invitation(Player)
		// Others use up all the dials that the host allows itself for the link's token, and stay silent.
		for range 21 {
			conn, err := meet(t.Context(), relay, inv.Secret.relayToken(), guestSide)
			if err != nil {
				t.Fatal(err)
			}
			defer conn.Close()
		}
		conn, err := dialRelayed(t.Context(), relay, inv.Fingerprint, inv.Secret.forSeat("key"))
		if err != nil {
			t.Fatal(err)
		}
		conn.Close()
		inv.Seat = "key"
		guest, host := join(t, l, inv)
		talks(t, guest, host)
	})

	t.Run("nobody is there", func(t *testing.T) {
		l, _ := listenAtRelay(t, relay)
		l.Close()
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		if _, err := Dial(ctx, l.Invitation(Player)); !errors.Is(err, ErrNobody) {
			t.Error(err)
		}
	})
}

func TestTheRelayGoesAndComesBack(t *testing.T) {
	// No other test takes ports at this address, so the relay's stays free meanwhile.
	relay, stop := relaytest.StartAt(t, "127.0.0.3:0")
	l, await := listenAtRelay(t, relay)
	await(RelayReady)
	guest, _ := join(t, l, l.Invitation(Player))

	stop()
	if _, err := guest.Receive(); !errors.Is(err, ErrClosed) {
		t.Error(err)
	}
	await(RelayUnreachable)
	dialFails(t, l.Invitation(Player), ErrNoRelay)

	relaytest.StartAt(t, relay)
	await(RelayReady)
	guest, host := join(t, l, l.Invitation(Player))
	talks(t, guest, host)
}

func TestAWebServerIsNoRelay(t *testing.T) {
	server := serve(t, func(conn net.Conn) {
		_, _ = io.WriteString(conn, "HTTP/1.1 400 Bad Request\r\n\r\n")
		silent(conn)
	})
	l, await := listenAtRelay(t, server.String())
	await(RelayUnreachable)
	dialFails(t, l.Invitation(Player), ErrNoRelay)
}
