package referee

import (
	"context"
	"crypto/subtle"
	"errors"
	"slices"
	"time"

	"gomoku/core/session"
	"gomoku/gui/internal/remote/wire"
)

const (
	// MaxWatchers is the most that are let in at one time.
	MaxWatchers = 16
	// maxNewcomers bounds, for each kind of link, the connections that have yet to say what they want.
	maxNewcomers = 16
)

type peer struct {
	*wire.Channel
	watcher bool
}

type peers struct {
	guest               *peer
	watchers, newcomers []*peer
}

func (all *peers) admitted() []*peer {
	if all.guest == nil {
		return all.watchers
	}
	return append([]*peer{all.guest}, all.watchers...)
}

// arrive makes room by closing the oldest, so that those who hold a place in silence cannot keep the guest out.
func (all *peers) arrive(p *peer) {
	alike := slices.DeleteFunc(slices.Clone(all.newcomers), func(other *peer) bool { return other.watcher != p.watcher })
	if len(alike) >= maxNewcomers {
		alike[0].Close()
		remove(&all.newcomers, alike[0])
	}
	all.newcomers = append(all.newcomers, p)
}

func remove(list *[]*peer, p *peer) (was bool) {
	was = slices.Contains(*list, p)
	*list = slices.DeleteFunc(*list, func(other *peer) bool { return other == p })
	return was
}

// Serve takes over the connection of someone who holds the player's link or the watcher's. It returns when that has ended,
// which is at once before Start and after Close.
func (r *Referee) Serve(conn wire.Conn, watcher bool) {
	if !r.enter() {
		_ = conn.Close() // nothing was said on it
		return
	}
	defer r.running.Done()
	p := &peer{wire.Open(conn, wire.MaxRequest), watcher}
	defer p.Wait()
	defer p.Close()
	defer context.AfterFunc(r.connected, p.Close)()
	defer r.work.Post(func() { r.depart(p) })
	r.work.Post(func() { r.peers.arrive(p) })

	first, err := p.Next()
	if errors.Is(err, wire.ErrVersion) {
		p.Post(wire.Message{Farewell: err})
	}
	admitted := false
	if err == nil {
		r.work.Call(func() { admitted = r.greet(p, first) })
	}
	for admitted && r.connected.Err() == nil {
		m, err := p.Next()
		switch {
		case err != nil, m.State != nil, m.Answer != nil, m.Join != nil, m.Preview, watcher && m.Farewell != nil:
			return
		case !watcher:
			r.work.Call(func() { r.hear(p, m) })
		case m.Request != nil:
			p.Post(wire.Message{Answer: &wire.Answer{Request: *m.Request, Err: session.ErrWatching}})
		}
	}
}

func (r *Referee) enter() bool {
	r.entering.Lock()
	defer r.entering.Unlock()
	open := r.close != nil
	if open {
		r.running.Add(1)
	}
	return open
}

// greet answers a connection's first message.
func (r *Referee) greet(p *peer, m wire.Message) (admitted bool) {
	if waited := remove(&r.peers.newcomers, p); !waited || !m.Preview && m.Join == nil {
		return false
	}
	r.flush()
	taken := r.memory.Key != ""
	returns := taken && m.Join != nil && subtle.ConstantTimeCompare([]byte(m.Join.Key), []byte(r.memory.Key)) == 1
	switch {
	case !p.watcher && taken && !returns:
		p.Post(wire.Message{Farewell: wire.ErrUsed})
	case r.farewell != nil && (!taken || m.Preview):
		p.Post(wire.Message{Farewell: r.farewell})
	case m.Preview:
		r.sendState(p)
	case p.watcher && len(r.peers.watchers) >= MaxWatchers:
		p.Post(wire.Message{Farewell: wire.ErrFull})
	case p.watcher:
		r.peers.watchers = append(r.peers.watchers, p)
		r.countWatchers()
		admitted = true
	case m.Join.Key != "":
		r.seatGuest(p, m.Join)
		admitted = true
	}
	if admitted {
		if r.sendState(p); r.farewell != nil {
			r.sendFarewell(p)
		}
	}
	return admitted
}

func (r *Referee) seatGuest(p *peer, join *wire.Join) {
	if old := r.peers.guest; old != nil {
		old.Close()
		r.depart(old)
	}
	if m := &r.memory; m.Key == "" {
		m.Key, m.Game.Joined, m.Game.Setup.Players[m.Game.Host.Other()].Name = join.Key, true, join.Name
		r.save(*m)
	}
	_ = r.await(r.seat.Join(join.Name)) // once the link has ended, the guest gets the last state
	r.peers.guest = p
}

// hear takes a message on the guest's connection, unless a later one has replaced that.
func (r *Referee) hear(p *peer, m wire.Message) {
	switch {
	case p != r.peers.guest:
	case m.Farewell != nil:
		r.part(wire.ErrLeft)
	case m.Request != nil:
		// A session that is gone has refused nothing, and the guest keeps its request for the next.
		if err := r.await(r.seat.Request(m.Request.Request)); !errors.Is(err, session.ErrClosed) && !errors.Is(err, session.ErrNoLink) {
			p.Post(wire.Message{Answer: &wire.Answer{Request: *m.Request, Err: err}})
		}
	case m.Remark != nil:
		_ = r.await(r.seat.Say(m.Remark.Phrase)) // one too many is dropped
	case m.Thinking != nil:
		_ = r.await(r.seat.Heard(m.Thinking.Number, m.Thinking.Thought))
	default:
		_ = r.await(r.seat.Heard(session.Number{}, 0))
	}
}

func (r *Referee) depart(p *peer) {
	remove(&r.peers.newcomers, p)
	if watched := remove(&r.peers.watchers, p); watched {
		r.countWatchers()
	}
	if p == r.peers.guest {
		r.peers.guest = nil
		r.seat.Lost()
	}
}

// countWatchers tells the players once a second at most, so that someone who comes and goes cannot flood them.
func (r *Referee) countWatchers() {
	if r.counting {
		return
	}
	r.counting = true
	time.AfterFunc(time.Second, func() {
		r.work.Post(func() {
			r.counting = false
			r.seat.SetWatchers(len(r.peers.watchers))
		})
	})
}
