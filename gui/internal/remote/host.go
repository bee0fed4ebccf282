package remote

import (
	"net"
	"sync"

	"gomoku/gui/internal/remote/link"
	"gomoku/gui/internal/remote/page"
	"gomoku/gui/internal/remote/referee"
)

// Reach says how a host can be reached.
type Reach struct {
	// Address is as in link.Config.
	Address string `json:"address"`
	// Relay is empty for none.
	Relay string `json:"relay"`
}

// Host is the side that invites.
type Host struct {
	Reach
	terms    Terms
	listener *link.Listener
	pages    *page.Server
	referee  *referee.Referee
	serving  sync.WaitGroup
}

type storedHost struct {
	Reach
	Identity link.Identity  `json:"identity"`
	Memory   referee.Memory `json:"memory"`
}

// Invite starts to listen. An invitation is stored only once it is taken, so an unused one ends with the program.
func (s *Store) Invite(terms Terms, reach Reach) (*Game, error) {
	memory, err := referee.NewMemory(terms.Setup, terms.Host)
	if err != nil {
		return nil, err
	}
	return s.host(s.newFile(), storedHost{reach, link.NewIdentity(), memory})
}

func (s *Store) host(f *file, known storedHost) (*Game, error) {
	listener, err := link.Listen(link.Config{
		Identity: known.Identity, Address: known.Address, Relay: known.Relay, OnRelay: func(link.RelayState) { s.Changed() },
	})
	if err != nil {
		return nil, err
	}
	known.Identity = listener.Identity()
	if known.Memory.Key != "" {
		listener.Reserve(string(known.Memory.Key))
	}
	h := &Host{Reach: known.Reach, listener: listener, terms: Terms{known.Memory.Game.Setup, known.Memory.Game.Host}}
	g := newGame(f)
	g.started = known.Memory.Game.Started
	h.referee = referee.New(known.Memory, func(memory referee.Memory) {
		if memory.Key != known.Memory.Key {
			listener.Reserve(string(memory.Key))
		}
		if known.Memory = memory; memory.Key != "" {
			f.write(stored{Host: &known})
		}
	})
	h.pages = page.Serve(listener)
	g.Host, g.side = h, h.referee
	return g, nil
}

func (h *Host) admit() {
	defer h.serving.Wait()
	for {
		conn, role, err := h.listener.Accept()
		if err != nil {
			return
		}
		h.serving.Go(func() { h.referee.Serve(conn, role == link.Watcher) })
	}
}

func (h *Host) close() {
	h.pages.Close()
	_ = h.listener.Close() // nothing is left to do about it
}

// Link is for someone who has the app.
func (h *Host) Link(role link.Role) string {
	invitation := h.listener.Invitation(role)
	invitation.Host, invitation.Game = h.terms.Setup.Players[h.terms.Host].Name, h.terms.encode()
	return invitation.Link()
}

// PageLink is for a browser on the same network. It is empty if the host listens on none.
func (h *Host) PageLink(role link.Role) string {
	if h.listener.Offline() {
		return ""
	}
	return page.Link(h.listener, role)
}

// Holds reports whether the host listens at the very address of reach, which nobody else then can.
func (h *Host) Holds(reach Reach) bool {
	_, port, err := net.SplitHostPort(reach.Address)
	return err == nil && port != "0" && h.Address == reach.Address
}

// RelayState says whether the relay answers.
func (h *Host) RelayState() link.RelayState { return h.listener.RelayState() }
