package link

import (
	"net"
	"net/netip"
	"slices"
	"sync"
)

// Lobby holds connections that have not yet shown a secret. When it is full it closes the oldest one of the address
// that has most, and never turns the newcomer away: silent strangers cannot keep a guest out by filling it.
type Lobby struct {
	// Size is how many it holds.
	Size int

	mu      sync.Mutex
	waiting []net.Conn // oldest first
}

// Enter adds a connection.
func (l *Lobby) Enter(conn net.Conn) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.waiting = append(l.waiting, conn)
	if len(l.waiting) <= l.Size {
		return
	}
	counts, most := map[netip.Addr]int{}, 0
	for _, c := range l.waiting {
		counts[peerOf(c)]++
		most = max(most, counts[peerOf(c)])
	}
	i := slices.IndexFunc(l.waiting, func(c net.Conn) bool { return counts[peerOf(c)] == most })
	l.waiting[i].Close()
	l.waiting = slices.Delete(l.waiting, i, i+1)
}

// Leave forgets a connection, if it is still there.
func (l *Lobby) Leave(conn net.Conn) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.waiting = slices.DeleteFunc(l.waiting, func(c net.Conn) bool { return c == conn })
}

func peerOf(conn net.Conn) netip.Addr {
	address, _ := conn.RemoteAddr().(*net.TCPAddr)
	return address.AddrPort().Addr().Unmap()
}
