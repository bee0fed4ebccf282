package page

import (
	"net"
	"net/http"
	"net/netip"
	"strings"
	"sync"

	"golang.org/x/time/rate"
)

// maxPeers bounds the addresses whose pace is remembered.
const maxPeers = 1024

// guard lets through the requests of the local network, made to our own address at a person's pace.
type guard struct {
	next http.Handler

	mu    sync.Mutex
	paces map[netip.Addr]*rate.Limiter
}

func (g *guard) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr)
	own := r.Context().Value(http.LocalAddrContextKey).(net.Addr).String()
	if !isLocal(peer.Addr()) {
		http.Error(w, "This page is for the local network only.", http.StatusForbidden)
		return
	}
	// Any name could be another site's, pointed at this address.
	if r.Host != own && r.Host != strings.TrimSuffix(own, ":80") {
		http.Error(w, "Use the address in the invitation.", http.StatusForbidden)
		return
	}
	allowed := g.paceOf(peer.Addr()).Allow()
	if !allowed {
		http.Error(w, "Too many requests.", http.StatusTooManyRequests)
		return
	}
	header := w.Header()
	// Older browsers do not count a WebSocket as 'self'.
	header.Set("Content-Security-Policy", "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "+
		"connect-src 'self' ws://"+r.Host+"; base-uri 'none'; form-action 'none'; frame-ancestors 'none'")
	header.Set("Referrer-Policy", "no-referrer")
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Cache-Control", "no-cache")
	// Windows would have Go take these from the registry, where other programs have left wrong ones.
	switch {
	case strings.HasSuffix(r.URL.Path, ".js"):
		header.Set("Content-Type", "text/javascript; charset=utf-8")
	case strings.HasSuffix(r.URL.Path, ".css"):
		header.Set("Content-Type", "text/css; charset=utf-8")
	}
	g.next.ServeHTTP(w, r)
}

func (g *guard) paceOf(peer netip.Addr) *rate.Limiter {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.paces == nil || len(g.paces) >= maxPeers {
		g.paces = map[netip.Addr]*rate.Limiter{}
	}
	if g.paces[peer] == nil {
		g.paces[peer] = rate.NewLimiter(20, 200)
	}
	return g.paces[peer]
}
