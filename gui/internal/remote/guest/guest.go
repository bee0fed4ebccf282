// Package guest joins a session to a remote game, to play or to watch. It comes back after every break, and takes nothing on trust.
package guest

import (
	"context"
	"slices"
	"sync"
	"time"

	"gomoku/core/game"
	"gomoku/core/session"
	"gomoku/gui/internal/remote/internal/serial"
	"gomoku/gui/internal/remote/wire"
)

// Guest is the far end of one series of games. Its methods may be called from any goroutine.
type Guest struct {
	save func(Memory)
	dial Dial
	work *serial.Queue
	done chan struct{}

	open, linked  context.Context // the second also ends with the link
	close, unlink context.CancelFunc
	running       sync.WaitGroup

	// These belong to the work's goroutine.
	memory  Memory
	mirror  session.Mirror
	channel *wire.Channel // nil until the host has sent a state on it
	knocked bool          // the host may have given this side the seat
	leaving bool
}

// New returns a guest that waits for Start. Save is called before anything is sent, and returns when that is safe on the disk.
func New(memory Memory, save func(Memory), dial Dial) *Guest {
	g := &Guest{memory: memory, save: save, dial: dial, work: serial.New(), done: make(chan struct{}), knocked: memory.admitted()}
	g.open, g.close = context.WithCancel(context.Background())
	g.linked, g.unlink = context.WithCancel(g.open)
	return g
}

// Start gives a session the game, once, and begins to dial. Stored is what its Store holds of the game, or nil.
func (g *Guest) Start(s *session.Session, stored *game.Record) *session.Answer {
	m, role := g.memory, session.Guest
	join := wire.Join{Key: m.Key, Name: m.Game.Setup.Players[m.seat()].Name}
	if m.watches() {
		role, join = session.Watcher, wire.Join{}
	}
	var pending []session.Request
	for _, request := range m.Pending {
		pending = append(pending, request.Request)
	}
	var answer *session.Answer
	g.mirror, answer = s.Mirror(role, session.Seating{Game: m.shown(), Record: stored, Claim: m.Claim}, pending, line{g})
	g.running.Go(func() { g.work.Run(g.open) })
	g.running.Go(func() {
		if answer.Wait() == nil {
			g.work.Call(func() { g.save(g.memory) }) // the key, before it can take the seat
			g.redial(join)
		}
	})
	return answer
}

// Leave ends the link for good, once the host has answered what is on its way. Until Close it goes on trying to tell the host.
func (g *Guest) Leave() {
	g.mirror.Sync().Then(func(error) {
		g.work.Post(func() {
			g.leaving = true
			g.leaveIfDue()
		})
	})
}

// Done is closed when the link has ended for good, and the host has nothing more to learn.
func (g *Guest) Done() <-chan struct{} { return g.done }

// Close hangs up, and returns within about a second. To the host, the guest is then away.
func (g *Guest) Close() {
	g.close()
	g.running.Wait()
	if g.leaving {
		g.mirror.End(session.ErrLeftHere)
	}
}

// line is the session's way to the guest.
type line struct{ g *Guest }

func (l line) Forward(request session.Request) { l.g.work.Post(func() { l.g.forward(request) }) }

func (l line) Said(remark session.Remark) {
	l.g.work.Post(func() { l.g.post(wire.Message{Remark: (*wire.Remark)(&remark)}) })
}

func (g *Guest) post(m wire.Message) {
	if g.channel != nil {
		g.channel.Post(m)
	}
}

// forward saves a request first: a relaunch sends it again, and knows that it was this side's.
func (g *Guest) forward(request session.Request) {
	if !request.Fits(g.memory.Game.Number()) {
		g.mirror.Answer(request, session.ErrStale)
		return
	}
	g.memory.Pending = append(slices.Clip(g.memory.Pending), wire.Request{Request: request})
	g.save(g.memory)
	g.post(wire.Message{Request: &wire.Request{Request: request}})
}

// hear takes a message of the host.
func (g *Guest) hear(channel *wire.Channel, m wire.Message) {
	switch {
	case g.linked.Err() != nil:
	case m.Farewell != nil:
		g.end(channel, m.Farewell)
	case m.State != nil:
		g.accept(channel, m.State)
	case m.Answer != nil && slices.Contains(g.memory.Pending, m.Answer.Request):
		g.memory.Pending = slices.DeleteFunc(slices.Clone(g.memory.Pending), func(r wire.Request) bool { return r == m.Answer.Request })
		g.save(g.memory)
		g.mirror.Answer(m.Answer.Request.Request, m.Answer.Err)
		g.leaveIfDue()
	case m.Remark != nil:
		_ = g.mirror.Say(session.Remark(*m.Remark)).Wait() // one too many is dropped
	}
}

func (g *Guest) accept(channel *wire.Channel, state *wire.State) {
	if err := g.memory.check(&state.Shared); err != nil {
		g.end(channel, err)
		return
	}
	m, was := &g.memory, g.memory
	moved := state.Number() != was.Game.Number() || !was.admitted()
	if m.Game, m.Pending = *state, nil; moved {
		m.Since = time.Now()
	}
	for _, request := range was.Pending {
		if request.Fits(state.Number()) && !isFulfilled(request.Request, &state.Shared) {
			m.Pending = append(m.Pending, request)
		}
	}
	settled := len(m.Pending) != len(was.Pending)
	changed := moved || settled || !slices.Equal(m.agreed(), was.agreed()) || state.HelpAllowed != was.Game.HelpAllowed
	// A move need not wait for the disk, since the host has it. A new game must, or a relaunch would not know its file.
	newGame := !state.Started.Equal(was.Game.Started)
	if newGame {
		g.save(*m)
	}
	_ = g.mirror.Show(m.shown()).Wait() // it has been judged; a session that has left shows nothing more
	if changed && !newGame {
		g.save(*m)
	}
	for _, request := range was.Pending {
		if isFulfilled(request.Request, &state.Shared) {
			g.mirror.Answer(request.Request, nil)
		} else if !request.Fits(state.Number()) {
			g.mirror.Answer(request.Request, session.ErrStale)
		}
	}
	back := g.channel == nil
	if g.channel = channel; back {
		for _, request := range m.Pending {
			g.post(wire.Message{Request: &request})
		}
		g.reportThinking()
	}
	if back || settled {
		g.leaveIfDue()
	}
}

func (g *Guest) reportThinking() {
	if m := &g.memory; !m.watches() && m.Game.Setup.Clock.Start() > 0 {
		g.post(wire.Message{Thinking: &wire.Thinking{Number: m.Game.Number(), Thought: m.thought()}})
	}
}

func (g *Guest) leaveIfDue() {
	switch {
	case !g.leaving || len(g.memory.Pending) > 0:
	case g.memory.watches() || !g.knocked:
		g.end(g.channel, session.ErrLeftHere)
	default:
		g.mirror.End(session.ErrLeftHere)
		g.post(wire.Message{Farewell: wire.ErrLeft})
	}
}

// end is for good. It takes leave on the channel, if there is one.
func (g *Guest) end(channel *wire.Channel, why error) {
	if g.linked.Err() != nil {
		return
	}
	if channel != nil {
		channel.Post(wire.Message{Farewell: wire.ErrLeft})
	}
	_ = g.mirror.End(why).Wait() // it may have left already
	g.unlink()
	close(g.done)
}
