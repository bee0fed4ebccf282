package link

import (
	"context"
	"crypto/tls"
	"errors"
	"net"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// The values of Config.Address that are no address.
const (
	AllInterfaces = ""
	NoAddress     = "none"
)

// The errors of Listen, besides ErrAddress and the system's.
var (
	ErrNoWay    = errors.New("with no address and no relay, nobody could join")
	ErrIdentity = errors.New("the host's key or a secret is missing")
)

// Config says where a host can be reached.
type Config struct {
	Identity Identity
	// Address is AllInterfaces, NoAddress, or a host with an optional port. Without a port, or with port 0, the
	// identity's is used if it is free, and otherwise any.
	Address string
	// Relay is empty for none.
	Relay string
	// Local lists the addresses that a link names when all interfaces listen. Nil means LocalAddresses.
	Local func() []netip.Addr
	// OnRelay, if set, hears of each change on another goroutine. It must not wait for Close.
	OnRelay func(RelayState)
}

// Listener admits the holders of an identity's two links.
type Listener struct {
	identity    Identity
	certificate tls.Certificate
	addresses   []netip.AddrPort
	offline     bool
	socket      net.Listener // nil with NoAddress
	relay       *relaySide
	browsers    *browserListener

	strangers         Lobby
	strangeHandshakes *rate.Limiter
	arrivals          chan arrival

	open    context.Context
	close   context.CancelFunc
	running sync.WaitGroup

	mu        sync.Mutex
	doors     []*door // the player's, the watchers', and that of a reserved seat
	closeSeat context.CancelFunc
}

type arrival struct {
	conn Conn
	role Role
}

// Listen opens an invitation. It does not wait for the relay.
func Listen(config Config) (*Listener, error) {
	if !config.Identity.complete() {
		return nil, ErrIdentity
	}
	relay, err := ParseRelay(config.Relay)
	if err != nil {
		return nil, err
	}
	direct := !strings.EqualFold(config.Address, NoAddress)
	if !direct && relay == "" {
		return nil, ErrNoWay
	}
	certificate, err := config.Identity.certificate()
	if err != nil {
		return nil, err
	}
	l := &Listener{
		identity: config.Identity, certificate: certificate,
		relay:             newRelaySide(relay, config.OnRelay),
		browsers:          &browserListener{address: &net.TCPAddr{}, conns: make(chan net.Conn), closed: newSignal()},
		strangers:         Lobby{Size: 128},
		strangeHandshakes: rate.NewLimiter(10, 20),
		arrivals:          make(chan arrival),
	}
	if direct {
		if err := l.bind(config); err != nil {
			return nil, err
		}
	}

	l.open, l.close = context.WithCancel(context.Background())
	l.doors = []*door{newDoor(Player, l.identity.Player, maxPlayers), newDoor(Watcher, l.identity.Watcher, maxWatchers)}
	for _, d := range l.doors {
		l.waitAtRelay(l.open, d)
	}
	if relay != "" {
		l.running.Go(func() { l.relay.watch(l.open) })
	}
	if direct {
		l.running.Go(l.acceptDirect)
	}
	return l, nil
}

// bind opens the socket, and notes the addresses at which it is reached.
func (l *Listener) bind(config Config) error {
	host, port, err := splitAddress(config.Address, 0)
	if err != nil {
		return err
	}
	ports := []uint16{port}
	if port == 0 {
		// If another program has taken the old port, the guest can still come back through the relay.
		ports = []uint16{config.Identity.Port, 0}
	}
	network := "tcp"
	if host == "0.0.0.0" {
		network = "tcp4" // or Go would listen for IPv6 as well
	}
	for _, port := range ports {
		l.socket, err = net.Listen(network, joinAddress(host, port))
		if err == nil {
			break
		}
	}
	if err != nil {
		return err
	}

	l.browsers.address = l.socket.Addr()
	bound := l.socket.Addr().(*net.TCPAddr).AddrPort()
	l.identity.Port = bound.Port()
	l.addresses = config.reachedAt(bound)
	l.offline = isOffline(bound, l.addresses)
	return nil
}

// Offline reports whether the listener would take callers from any network, but this machine is on none.
func (l *Listener) Offline() bool { return l.offline }

func isOffline(bound netip.AddrPort, reachedAt []netip.AddrPort) bool {
	return bound.Addr().IsUnspecified() && !slices.ContainsFunc(reachedAt, func(at netip.AddrPort) bool { return !at.Addr().IsLoopback() })
}

// reachedAt lists the addresses of a socket, for the link.
func (c Config) reachedAt(bound netip.AddrPort) (all []netip.AddrPort) {
	own := bound.Addr().Unmap()
	ips := []netip.Addr{own}
	switch {
	case !own.IsUnspecified():
	case c.Local != nil:
		ips = c.Local()
	default:
		ips = LocalAddresses()
	}
	for _, ip := range ips {
		if len(all) < maxAddresses && (ip.Is4() || own.Is6()) {
			all = append(all, netip.AddrPortFrom(ip, bound.Port()))
		}
	}
	return all
}

func (l *Listener) acceptDirect() {
	for l.open.Err() == nil {
		conn, err := l.socket.Accept()
		if err != nil {
			pause(l.open, 100*time.Millisecond) // such as too many open files
			continue
		}
		l.strangers.Enter(conn)
		l.running.Go(func() { l.sortOut(conn) })
	}
}

func (l *Listener) waitAtRelay(ctx context.Context, d *door) {
	if l.relay.address == "" {
		return
	}
	l.running.Go(func() {
		l.relay.wait(ctx, d.secret.relayToken(), func(conn net.Conn) {
			d.lobby.Enter(conn)
			l.running.Go(func() { l.admit(conn, conn, &d.lobby) })
		})
	})
}

func (l *Listener) findDoor(matches func(*door) bool) *door {
	l.mu.Lock()
	defer l.mu.Unlock()
	if i := slices.IndexFunc(l.doors, matches); i >= 0 {
		return l.doors[i]
	}
	return nil
}

// Reserve gives the guest who dials with this Invitation.Seat a relay token and places of their own, so that other
// holders of the used link cannot crowd them out. It grants nothing more, and replaces an earlier reservation.
func (l *Listener) Reserve(seat string) {
	const links = 2
	secret := l.identity.Player.forSeat(seat)
	l.mu.Lock()
	defer l.mu.Unlock()
	if seat == "" || l.open.Err() != nil || l.doors[len(l.doors)-1].secret.Equal(secret) {
		return
	}
	if l.closeSeat != nil {
		l.closeSeat()
	}
	d := newDoor(Player, secret, maxSeated)
	l.doors = append(l.doors[:links:links], d)
	ctx, cancel := context.WithCancel(l.open)
	l.closeSeat = cancel
	l.waitAtRelay(ctx, d)
}

func (l *Listener) yield(conn Conn, role Role, givenUp <-chan struct{}) error {
	select {
	case l.arrivals <- arrival{conn, role}:
		return nil
	case <-givenUp:
	case <-l.open.Done():
	}
	return ErrClosed
}

// Accept waits for the next holder of a link. It fails only after Close.
func (l *Listener) Accept() (Conn, Role, error) {
	select {
	case a := <-l.arrivals:
		return a.conn, a.role, nil
	case <-l.open.Done():
		return nil, 0, ErrClosed
	}
}

// Invitation is what the link of a role holds.
func (l *Listener) Invitation(role Role) Invitation {
	return Invitation{
		Role: role, Secret: l.identity.Secret(role), Fingerprint: fingerprintOf(l.certificate.Leaf),
		Addresses: slices.Clone(l.addresses), Relay: l.relay.address,
	}
}

// Identity is the configured one, with the port in use.
func (l *Listener) Identity() Identity { return l.identity }

// RelayState says whether the relay works.
func (l *Listener) RelayState() RelayState { return l.relay.current() }

// Close ends every socket and goroutine, those of accepted connections too. It gives their last messages up to a
// second to arrive.
func (l *Listener) Close() error {
	l.mu.Lock() // against a Reserve in progress
	l.close()
	l.mu.Unlock()
	if l.socket != nil {
		l.socket.Close()
	}
	l.browsers.Close()
	l.running.Wait()
	return nil
}
