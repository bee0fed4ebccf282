// Package referee serves a host's session to its guest and its watchers. It decides who may speak; the session judges what they say.
package referee

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/session"
	"gomoku/gui/internal/remote/internal/serial"
	"gomoku/gui/internal/remote/wire"
)

// Memory is what a host needs after a relaunch. It is made for encoding/json.
type Memory struct {
	Claim session.Claim `json:"claim,omitzero"`
	// Key is the guest's, and empty until someone has joined. It is a secret.
	Key wire.Key `json:"key,omitempty"`
	// Game is the last state that was sent, and Since is when its position arose.
	Game  wire.State `json:"game"`
	Since time.Time  `json:"since"`
}

// NewMemory returns an invitation to a match in which the host has a seat.
func NewMemory(setup game.Setup, seat core.Seat) (Memory, error) {
	setup.Players[seat.Other()] = game.Player{}
	state, err := wire.NewState(setup, seat)
	state.Started = time.Now().Truncate(time.Millisecond)
	return Memory{Claim: session.ClaimOf(setup, seat), Game: state, Since: state.Started}, err
}

// Referee is the host's end of one series of games. Its methods may be called from any goroutine.
type Referee struct {
	save   func(Memory)
	work   *serial.Queue
	latest atomic.Pointer[session.Shared] // of the session, until it is sent
	done   chan struct{}

	close     context.CancelFunc // nil before Start and after Close
	connected context.Context    // from Start until the work has ended, so that its last words are sent
	entering  sync.Mutex         // orders Close with the start of what it waits for
	running   sync.WaitGroup

	// These belong to the work's goroutine.
	memory   Memory
	seat     session.RemoteSeat
	peers    peers
	farewell error // once the link has ended
	told     bool
	counting bool
}

// New returns a referee that waits for Start. Save is called before anyone is told of a change, and returns when that is safe on the disk.
func New(memory Memory, save func(Memory)) *Referee {
	return &Referee{memory: memory, save: save, work: serial.New(), done: make(chan struct{})}
}

// Start gives a session the game, once. Stored is what its Store holds of it, or nil.
func (r *Referee) Start(s *session.Session, stored *game.Record) *session.Answer {
	shared := r.memory.Game.Shared
	if shared.Spent = 0; shared.Actor() == shared.Host {
		shared.Spent = session.Elapsed(r.memory.Since).Truncate(time.Millisecond)
	}
	var answer *session.Answer
	r.seat, answer = s.Host(session.Seating{Game: shared, Record: stored, Claim: r.memory.Claim}, line{r})
	open, stop := context.WithCancel(context.Background())
	connected, hangUp := context.WithCancel(context.Background())
	r.entering.Lock()
	defer r.entering.Unlock()
	r.connected, r.close = connected, stop
	r.running.Go(func() {
		defer hangUp()
		r.work.Run(open)
	})
	return answer
}

// Leave ends the link for good, or withdraws an invitation that nobody has used. Until Close, a guest who comes back is given the game's end.
func (r *Referee) Leave() { r.work.Post(func() { r.part(session.ErrLeftHere) }) }

// Done is closed when the link has ended for good, and the guest knows it.
func (r *Referee) Done() <-chan struct{} { return r.done }

// Close ends every connection, and returns within about a second. To the guest, the host is then away.
func (r *Referee) Close() {
	r.entering.Lock()
	if r.close != nil {
		r.close()
		r.close = nil
	}
	r.entering.Unlock()
	r.running.Wait()
}

// line is the session's way to the referee.
type line struct{ r *Referee }

func (l line) Changed(shared session.Shared) {
	if l.r.latest.Swap(&shared) == nil {
		l.r.work.Post(l.r.flush)
	}
}

func (l line) Said(remark session.Remark) {
	r := l.r
	r.work.Post(func() {
		for _, p := range r.peers.admitted() {
			if p.watcher || remark.Seat == r.memory.Game.Host {
				p.Post(wire.Message{Remark: (*wire.Remark)(&remark)})
			}
		}
	})
}

// flush saves the session's latest state, and only then sends it. So no relaunch knows less than the guest does.
func (r *Referee) flush() {
	shared, was := r.latest.Swap(nil), r.memory.Game
	if shared == nil {
		return
	}
	moved := shared.Number() != was.Number()
	if r.memory.Game.Shared = *shared; moved {
		r.memory.Since = time.Now().Add(-shared.Spent)
	}
	if moved || shared.HelpAllowed != was.HelpAllowed {
		r.save(r.memory)
	}
	for _, p := range r.peers.admitted() {
		r.sendState(p)
	}
}

func (r *Referee) sendState(p *peer) { p.Post(wire.Message{State: new(r.memory.Game)}) }

// await waits for the session, and sends on what it has changed.
func (r *Referee) await(answer *session.Answer) error {
	err := answer.Wait()
	r.flush()
	return err
}

// part ends the link, for a reason that is the session's to show.
func (r *Referee) part(why error) {
	if r.farewell == nil {
		_ = r.await(r.seat.End(why)) // a closed session has nobody to tell
		if r.farewell = wire.ErrLeft; r.memory.Key == "" {
			r.farewell = wire.ErrWithdrawn
		}
		for _, p := range r.peers.admitted() {
			r.sendFarewell(p)
		}
	}
	if !r.told && (r.memory.Key == "" || errors.Is(why, wire.ErrLeft)) {
		r.told = true
		close(r.done)
	}
}

func (r *Referee) sendFarewell(p *peer) {
	if p.Post(wire.Message{Farewell: r.farewell}); p.watcher { // the guest's stays open for its reply
		p.Close()
	}
}
