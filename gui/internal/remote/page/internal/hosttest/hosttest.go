// Package hosttest runs a host's session, referee, listener and page on loopback, for the page's tests.
package hosttest

import (
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/session"
	"gomoku/gui/internal/remote/link"
	"gomoku/gui/internal/remote/page"
	"gomoku/gui/internal/remote/referee"
)

// Host is the program that invites.
type Host struct {
	*session.Session
	Referee  *referee.Referee
	Listener *link.Listener
	// Quit ends it. Launch starts it again from what it has saved.
	Quit func()

	t        *testing.T
	identity link.Identity
	memory   atomic.Pointer[referee.Memory]
	last     atomic.Pointer[session.Snapshot]
}

// Plain is freestyle, with a host who has a name.
func Plain(size int) game.Setup {
	return game.Setup{Rules: core.Gomoku(size), First: core.Black, Players: [2]game.Player{{Name: "Ann"}, {Name: "Ann"}}}
}

// Invite launches a host who has a seat.
func Invite(t *testing.T, setup game.Setup, seat core.Seat) *Host {
	t.Helper()
	h := &Host{t: t, identity: link.NewIdentity()}
	memory, err := referee.NewMemory(setup, seat)
	h.Must(err)
	h.memory.Store(&memory)
	h.Launch()
	return h
}

// Launch starts the program.
func (h *Host) Launch() {
	h.t.Helper()
	listener, err := link.Listen(link.Config{Identity: h.identity, Address: "127.0.0.1"})
	h.Must(err)
	table := session.Start(session.Config{Publish: h.last.Store})
	judge := referee.New(*h.memory.Load(), func(m referee.Memory) { h.memory.Store(&m) })
	h.Must(judge.Start(table, nil).Wait())
	pages := page.Serve(listener)
	var serving sync.WaitGroup
	serving.Go(func() {
		for conn, role, err := listener.Accept(); err == nil; conn, role, err = listener.Accept() {
			serving.Go(func() { judge.Serve(conn, role == link.Watcher) })
		}
	})
	h.Session, h.Referee, h.Listener, h.identity = table, judge, listener, listener.Identity()
	h.Quit = sync.OnceFunc(func() {
		judge.Close()
		pages.Close()
		listener.Close()
		serving.Wait()
		table.Close()
	})
	h.t.Cleanup(h.Quit)
}

// Must ends the test on an error.
func (h *Host) Must(err error) {
	h.t.Helper()
	if err != nil {
		h.t.Fatal(err)
	}
}

// Link is the page's.
func (h *Host) Link(role link.Role) string { return page.Link(h.Listener, role) }

// Await returns the first snapshot that is as wanted.
func (h *Host) Await(what string, wanted func(*session.Snapshot) bool) *session.Snapshot {
	h.t.Helper()
	for end := time.Now().Add(time.Minute); time.Now().Before(end); time.Sleep(2 * time.Millisecond) {
		if s := h.last.Load(); s != nil && wanted(s) {
			return s
		}
	}
	h.t.Fatalf("the host never saw %s", what)
	return nil
}

// AwaitStatus waits for the guest to come or go.
func (h *Host) AwaitStatus(status session.LinkStatus) *session.Snapshot {
	h.t.Helper()
	return h.Await("the link's status", func(s *session.Snapshot) bool { return s.Remote.Status == status })
}

// Play makes each action of a list divided by commas, when it is the host's turn.
func (h *Host) Play(actions string) {
	h.t.Helper()
	for text := range strings.SplitSeq(actions, ", ") {
		action, err := core.ParseAction(text)
		h.Must(err)
		before := h.Await("its turn for "+text, (*session.Snapshot).LocalToAct)
		h.Must(h.Act(action).Wait())
		h.Await(text, func(s *session.Snapshot) bool { return len(s.Line) > len(before.Line) })
	}
}

// Propose makes an offer.
func (h *Host) Propose(kind session.OfferKind) {
	h.t.Helper()
	s := h.Await("a chance to offer", func(s *session.Snapshot) bool { return s.CanOffer(kind) })
	h.Must(h.Offer(session.Offer{Kind: kind, From: s.Remote.Seat}).Wait())
}

// Answer waits for an offer of the guest, and replies.
func (h *Host) Answer(kind session.OfferKind, accept bool) {
	h.t.Helper()
	s := h.Await("an offer", func(s *session.Snapshot) bool { return s.Offer != nil && s.Offer.Kind == kind })
	h.Must(h.Reply(s.Offer, accept).Wait())
}
