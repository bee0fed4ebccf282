package page

import (
	"context"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"testing"
	"testing/synctest"

	"gomoku/gui/internal/remote/link"
)

func askAs(g *guard, peer string) int {
	own := &net.TCPAddr{IP: net.IPv4(192, 168, 1, 5), Port: 4000}
	request := httptest.NewRequestWithContext(context.WithValue(context.Background(), http.LocalAddrContextKey, own), http.MethodGet, "/", nil)
	request.RemoteAddr, request.Host = peer, own.String()
	response := httptest.NewRecorder()
	g.ServeHTTP(response, request)
	return response.Code
}

func emptyPage() *guard {
	return &guard{next: http.HandlerFunc(func(http.ResponseWriter, *http.Request) {})}
}

func TestOnlyTheLocalNetworkIsServed(t *testing.T) {
	for peer, want := range map[string]int{
		"192.168.1.9:1": http.StatusOK, "10.1.2.3:1": http.StatusOK, "[fd00::1]:1": http.StatusOK,
		"192.0.2.1:1": http.StatusForbidden, "[2001:db8::1]:1": http.StatusForbidden, "100.64.0.1:1": http.StatusForbidden, "": http.StatusForbidden,
	} {
		if got := askAs(emptyPage(), peer); got != want {
			t.Errorf("%q: %d, want %d", peer, got, want)
		}
	}
}

func TestTheLinkNamesOnlyALocalAddress(t *testing.T) {
	both := []netip.AddrPort{netip.MustParseAddrPort("192.0.2.1:4000"), netip.MustParseAddrPort("192.168.1.5:4000")}
	if got := linkAt(both[:1], link.Secret{}); got != "" {
		t.Error(got)
	}
	if got := linkAt(both, link.Secret{0xab}); got != "http://192.168.1.5:4000/#ab000000000000000000000000000000" {
		t.Error(got)
	}
}

func TestAFloodStopsOnlyItsSender(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := emptyPage()
		for range 500 {
			askAs(g, "192.168.1.8:1")
		}
		if flooder, other := askAs(g, "192.168.1.8:2"), askAs(g, "192.168.1.9:1"); flooder != http.StatusTooManyRequests || other != http.StatusOK {
			t.Errorf("%d and %d", flooder, other)
		}
	})
}
