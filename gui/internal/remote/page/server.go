// Package page lets a browser on the local network play or watch. The page only draws and sends taps: for each browser,
// this package joins the referee as an ordinary guest, and words what it hears. See docs/relay.md.
package page

import (
	"context"
	"embed"
	"io"
	"io/fs"
	"log"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/coder/websocket"

	"gomoku/gui/internal/remote/link"
	"gomoku/gui/internal/remote/wire"
)

//go:embed static
var static embed.FS

// parting is how long a page gets to take its last view.
const parting = time.Second

// Server serves the page on a listener's port.
type Server struct {
	listener *link.Listener
	http     *http.Server
	// strangers holds each connection until it has shown a secret.
	strangers link.Lobby

	open    context.Context
	close   context.CancelFunc
	running sync.WaitGroup // the accepting, and each connection
}

type connKey struct{}

// Serve starts to serve. Each browser that shows its secret comes out of the listener's Accept.
func Serve(l *link.Listener) *Server {
	s := &Server{listener: l, strangers: link.Lobby{Size: 64}}
	s.open, s.close = context.WithCancel(context.Background())
	files, _ := fs.Sub(static, "static") // the name is valid
	routes := http.NewServeMux()
	routes.Handle("GET /", http.FileServerFS(files))
	routes.HandleFunc("GET /game", s.serveSocket)
	s.http = &http.Server{
		Handler:     &guard{next: routes},
		ReadTimeout: wire.Silence, WriteTimeout: wire.Silence, MaxHeaderBytes: 16 << 10,
		ErrorLog: log.New(io.Discard, "", 0), // what strangers send is not worth a log
		ConnContext: func(ctx context.Context, conn net.Conn) context.Context {
			return context.WithValue(ctx, connKey{}, conn)
		},
		ConnState: s.track,
	}
	s.http.SetKeepAlivesEnabled(false)
	browsers := l.Browsers()
	s.running.Go(func() { _ = s.http.Serve(browsers) }) // it ends with either Close
	return s
}

func (s *Server) track(conn net.Conn, state http.ConnState) {
	switch state {
	case http.StateNew:
		s.running.Add(1)
		s.strangers.Enter(conn)
	case http.StateClosed:
		s.strangers.Leave(conn)
		s.running.Done()
	case http.StateHijacked: // serveSocket goes on counting it
		s.running.Done()
	default:
	}
}

func (s *Server) serveSocket(w http.ResponseWriter, r *http.Request) {
	s.running.Add(1)
	defer s.running.Done()
	conn := r.Context().Value(connKey{}).(net.Conn)
	defer s.strangers.Leave(conn)
	// The library would let in a request with no Origin.
	if r.Header.Get("Origin") != "http://"+r.Host {
		http.Error(w, "Only the game's own page may connect.", http.StatusForbidden)
		return
	}
	socket, err := websocket.Accept(w, r, nil)
	if err != nil {
		return
	}
	b := openBrowser(s.open, socket)
	defer b.close()
	first, ok := <-b.notes
	if !ok {
		return
	}
	v := newVisit(b, first)
	role, known := s.roleOf(first.Secret)
	if !known {
		v.end(link.ErrRefused)
		return
	}
	s.strangers.Leave(conn)
	if referee, err := s.listener.Connect(s.open, role); err == nil {
		v.run(referee, role, first)
	}
}

func (s *Server) roleOf(text string) (link.Role, bool) {
	var secret link.Secret
	err := secret.UnmarshalText([]byte(text))
	for _, role := range []link.Role{link.Player, link.Watcher} {
		if err == nil && secret.Equal(secretOf(s.listener, role)) {
			return role, true
		}
	}
	return 0, false
}

// Close ends every connection and goroutine. Close the referee first, so that the pages get its last word.
func (s *Server) Close() {
	s.http.Close()
	late := time.AfterFunc(parting, s.close)
	s.running.Wait()
	late.Stop()
	s.close()
}
