package link

import (
	"bytes"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/netip"
	"slices"
	"testing"
	"time"

	"go.uber.org/goleak"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

const loopback = "127.0.0.1:0"

func listen(t *testing.T, config Config) *Listener {
	t.Helper()
	if config.Identity == (Identity{}) {
		config.Identity = NewIdentity()
	}
	l, err := Listen(config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { l.Close() })
	return l
}

// join goes by the link's text, as a guest does.
func join(t *testing.T, l *Listener, inv Invitation) (guest, host Conn) {
	t.Helper()
	parsed, err := Parse(inv.Link())
	if err != nil {
		t.Fatal(err)
	}
	parsed.Seat = inv.Seat
	guest, err = Dial(t.Context(), parsed)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { guest.Close() })
	host, role, err := l.Accept()
	if err != nil || role != inv.Role {
		t.Fatalf("role %v, %v", role, err)
	}
	t.Cleanup(func() { host.Close() })
	return guest, host
}

func passes(t *testing.T, from, to Conn, message []byte) {
	t.Helper()
	sent := make(chan error)
	go func() { sent <- from.Send(message) }()
	got, err := to.Receive()
	if err := errors.Join(err, <-sent); err != nil || !bytes.Equal(got, message) {
		t.Fatalf("%d bytes of %d, %v", len(got), len(message), err)
	}
}

func talks(t *testing.T, guest, host Conn) {
	t.Helper()
	passes(t, guest, host, []byte("h8"))
	passes(t, host, guest, []byte("i9"))
}

func dialFails(t *testing.T, inv Invitation, want error) {
	t.Helper()
	conn, err := Dial(t.Context(), inv)
	if err == nil {
		conn.Close()
	}
	if !errors.Is(err, want) {
		t.Fatalf("%v, want %v", err, want)
	}
}

func connect(t *testing.T, address string) net.Conn {
	t.Helper()
	conn, err := net.Dial("tcp", address)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { conn.Close() })
	return conn
}

// serve runs a server of the test's own.
func serve(t *testing.T, handle func(net.Conn)) netip.AddrPort {
	t.Helper()
	socket, err := net.Listen("tcp", loopback)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { socket.Close() })
	go func() {
		for {
			conn, err := socket.Accept()
			if err != nil {
				return
			}
			go func() {
				defer conn.Close()
				handle(conn)
			}()
		}
	}()
	return netip.MustParseAddrPort(socket.Addr().String())
}

func silent(conn net.Conn) { _, _ = io.Copy(io.Discard, conn) }

func TestBothKindsOfConnBehaveAlike(t *testing.T) {
	l := listen(t, Config{Address: loopback})
	for name, pair := range map[string]func() (Conn, Conn){
		"pipe": Pipe,
		"TLS":  func() (Conn, Conn) { return join(t, l, l.Invitation(Player)) },
	} {
		a, b := pair()
		talks(t, a, b)
		passes(t, a, b, bytes.Repeat([]byte{7}, MaxMessage))
		for _, size := range []int{0, MaxMessage + 1} {
			if err := a.Send(make([]byte, size)); !errors.Is(err, ErrSize) {
				t.Errorf("%s: %d bytes: %v", name, size, err)
			}
		}
		if err := errors.Join(b.Send([]byte("unread")), a.Send([]byte("bye")), a.Close()); err != nil {
			t.Fatal(err)
		}
		if got, err := b.Receive(); string(got) != "bye" {
			t.Errorf("%s: the last message: %q, %v", name, got, err)
		}
		_, err := b.Receive()
		for _, err := range []error{err, a.Send([]byte("late"))} {
			if !errors.Is(err, ErrClosed) {
				t.Errorf("%s: after Close: %v", name, err)
			}
		}
	}
}

func TestTheSecretDecidesTheRole(t *testing.T) {
	l := listen(t, Config{Address: loopback})
	inv := l.Invitation(Watcher)
	inv.Role, inv.Seat = Player, "seat"
	l.Reserve("seat")
	conn, err := Dial(t.Context(), inv)
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	if _, role, _ := l.Accept(); role != Watcher {
		t.Error("a watcher's secret let a player in")
	}
	inv.Secret[0]++
	dialFails(t, inv, ErrRefused)
}

func TestOnlyThePinnedHostHearsTheSecret(t *testing.T) {
	certificate, err := NewIdentity().certificate()
	if err != nil {
		t.Fatal(err)
	}
	heard := make(chan []byte, 1)
	inv := listen(t, Config{Address: loopback}).Invitation(Player)
	inv.Addresses[0] = serve(t, func(conn net.Conn) {
		data, _ := io.ReadAll(tls.Server(conn, &tls.Config{Certificates: []tls.Certificate{certificate}}))
		heard <- data
	})
	dialFails(t, inv, ErrNobody)
	if data := <-heard; len(data) > 0 {
		t.Errorf("the impostor heard %q", data)
	}
}

func TestAnotherVersionIsNamed(t *testing.T) {
	inv := listen(t, Config{Address: loopback}).Invitation(Player)
	conn := tls.Client(connect(t, inv.Addresses[0].String()), clientConfig(inv.Fingerprint, ""))
	answer, err := greet(conn, greeting{Version: version + 1, Secret: inv.Secret})
	if err != nil || !errors.Is(answer.err(), ErrVersion) {
		t.Errorf("%v, %v", answer, err)
	}
}

func TestARelaunchedHostKeepsItsLinks(t *testing.T) {
	l := listen(t, Config{Address: loopback})
	inv := l.Invitation(Player)
	guest, _ := join(t, l, inv)
	connect(t, inv.Addresses[0].String())
	l.Close()
	if _, err := guest.Receive(); !errors.Is(err, ErrClosed) {
		t.Errorf("the guest of a closed listener: %v", err)
	}
	if _, _, err := l.Accept(); !errors.Is(err, ErrClosed) {
		t.Errorf("Accept: %v", err)
	}

	again := listen(t, Config{Identity: l.Identity(), Address: loopback})
	if again.Invitation(Player).Link() != inv.Link() {
		t.Error("the link has changed")
	}
	guest, host := join(t, again, inv)
	talks(t, guest, host)

	if listen(t, Config{Identity: l.Identity(), Address: loopback}).Identity().Port == l.Identity().Port {
		t.Error("two listeners on one port")
	}
}

func TestTheAddressesInALink(t *testing.T) {
	local := []netip.Addr{netip.MustParseAddr("192.0.2.1"), netip.MustParseAddr("2001:db8::1")}
	config := Config{Local: func() []netip.Addr { return local }}
	for bound, want := range map[string]string{
		"[::]:80": "[192.0.2.1:80 [2001:db8::1]:80]", "0.0.0.0:80": "[192.0.2.1:80]", "192.0.2.9:80": "[192.0.2.9:80]",
	} {
		if got := fmt.Sprint(config.reachedAt(netip.MustParseAddrPort(bound))); got != want {
			t.Errorf("%s: %s, want %s", bound, got, want)
		}
	}
	local = slices.Repeat(local, maxAddresses)
	if got := config.reachedAt(netip.MustParseAddrPort("[::]:80")); len(got) != maxAddresses {
		t.Errorf("%d addresses", len(got))
	}
}

func TestBadConfigs(t *testing.T) {
	for want, config := range map[error]Config{
		ErrIdentity: {Address: loopback},
		ErrNoWay:    {Identity: NewIdentity(), Address: NoAddress},
		ErrAddress:  {Identity: NewIdentity(), Address: "127.0.0.1:99999"},
	} {
		if _, err := Listen(config); !errors.Is(err, want) {
			t.Errorf("%v, want %v", err, want)
		}
	}
}

func TestADeadAddressDelaysNobody(t *testing.T) {
	l := listen(t, Config{Address: loopback})
	inv := l.Invitation(Player)
	inv.Addresses = []netip.AddrPort{serve(t, silent), inv.Addresses[0]}
	guest, host := join(t, l, inv)
	talks(t, guest, host)

	inv.Addresses = inv.Addresses[:1]
	ctx, cancel := context.WithCancel(t.Context())
	time.AfterFunc(10*time.Millisecond, cancel)
	if _, err := Dial(ctx, inv); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
}

func TestStrangersCannotKeepTheGuestOut(t *testing.T) {
	l := listen(t, Config{Address: loopback})
	inv := l.Invitation(Player)
	address := inv.Addresses[0].String()
	guest, host := join(t, l, inv)

	first := connect(t, address)
	for i := range 3 * l.strangers.Size {
		conn := connect(t, address)
		switch i % 6 {
		case 1:
			_, _ = conn.Write([]byte{0x16, 3, 1, 0x3f, 0})
		case 2:
			_, _ = conn.Write(bytes.Repeat([]byte("noise"), 1000))
		case 3:
			_ = tls.Client(conn, clientConfig(inv.Fingerprint, "")).Handshake()
		}
	}
	if _, err := first.Read(make([]byte, 1)); err == nil {
		t.Error("a stranger was sent something")
	}
	l.strangers.mu.Lock()
	waiting := len(l.strangers.waiting)
	l.strangers.mu.Unlock()
	if waiting > l.strangers.Size {
		t.Errorf("%d strangers wait", waiting)
	}
	talks(t, guest, host)
	guest, host = join(t, l, inv)
	talks(t, guest, host)
}

func TestHoldersOfTheLinksCannotKeepTheSeatedGuestOut(t *testing.T) {
	l := listen(t, Config{Address: loopback})
	l.Reserve("the guest's key")
	for role, places := range map[Role]int{Player: maxPlayers, Watcher: maxWatchers} {
		for range places {
			join(t, l, l.Invitation(role))
		}
		dialFails(t, l.Invitation(role), ErrBusy)
	}
	inv := l.Invitation(Player)
	inv.Seat = "a guess"
	dialFails(t, inv, ErrBusy)
	inv.Seat = "the guest's key"
	guest, host := join(t, l, inv)
	talks(t, guest, host)
}

func TestAMachineOnNoNetworkIsOfflineUnlessLoopbackWasAskedFor(t *testing.T) {
	for _, c := range []struct {
		bound, reached string
		want           bool
	}{{"[::]:80", "127.0.0.1:80", true}, {"[::]:80", "192.168.1.5:80", false}, {"127.0.0.1:80", "127.0.0.1:80", false}} {
		if got := isOffline(netip.MustParseAddrPort(c.bound), []netip.AddrPort{netip.MustParseAddrPort(c.reached)}); got != c.want {
			t.Errorf("bound to %s and reached at %s: %v", c.bound, c.reached, got)
		}
	}
}
