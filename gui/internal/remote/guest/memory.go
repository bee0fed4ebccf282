package guest

import (
	"slices"
	"time"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/session"
	"gomoku/gui/internal/remote/wire"
)

// Memory is what a guest or a watcher needs after a relaunch. It is made for encoding/json.
type Memory struct {
	Claim session.Claim `json:"claim,omitzero"`
	// Key keeps the seat, and is a secret. A watcher has none.
	Key wire.Key `json:"key,omitempty"`
	// Game is the last state that was accepted, or before any the game agreed to. Since is when its position arrived.
	Game  wire.State `json:"game"`
	Since time.Time  `json:"since"`
	// Pending are the requests that the host has yet to answer.
	Pending []wire.Request `json:"pending,omitempty"`
}

// NewMemory returns a person's agreement to play a game in a seat, under the name that the setup has there, or to watch it.
func NewMemory(setup game.Setup, seat core.Seat, watcher bool) (Memory, error) {
	state, err := wire.NewState(setup, seat.Other())
	m := Memory{Claim: session.ClaimOf(setup, seat), Game: state}
	if !watcher {
		m.Key = wire.NewKey()
	}
	return m, err
}

func (m *Memory) watches() bool { return m.Key == "" }

func (m *Memory) seat() core.Seat { return m.Game.Host.Other() }

// admitted reports whether the host has ever let this side in.
func (m *Memory) admitted() bool { return !m.Game.Started.IsZero() }

// move returns the action in turn that is on its way.
func (m *Memory) move() (session.Request, bool) {
	i := slices.IndexFunc(m.Pending, wire.Request.TakesTurn)
	if i < 0 {
		return session.Request{}, false
	}
	return m.Pending[i].Request, true
}

// thought is how long this side has had the position, up to its move.
func (m *Memory) thought() time.Duration {
	if move, made := m.move(); made {
		return move.Thought
	}
	return session.Elapsed(m.Since).Truncate(time.Millisecond)
}

// shown returns the game for the session, with this side's own account of its turn.
func (m *Memory) shown() session.Shared {
	shared := m.Game.Shared
	if !m.watches() && m.admitted() && shared.Actor() == m.seat() {
		shared.Spent = m.thought()
	}
	return shared
}

// agreed lists the offers that this side has made or accepted in the position.
func (m *Memory) agreed() (offers []session.Offer) {
	if standing := m.Game.Offer; standing.Kind != 0 && standing.From == m.seat() {
		offers = append(offers, standing)
	}
	for _, request := range m.Pending {
		switch request.Kind {
		case session.Offering:
			offers = append(offers, session.Offer{Kind: request.Offer, From: m.seat()})
		case session.Accepting:
			offers = append(offers, session.Offer{Kind: request.Offer, From: m.Game.Host})
		default:
		}
	}
	return offers
}

// isFulfilled reports whether a state that has passed the checks shows a request carried out.
func isFulfilled(request session.Request, s *session.Shared) bool {
	now, then := s.Number(), request.Number
	holds := func(at int, action core.Action) bool {
		return now.Round == then.Round && at >= 0 && at < len(s.Steps) && s.Steps[at].Action == action
	}
	switch {
	case request.TakesTurn():
		return now.TakeBacks == then.TakeBacks && holds(then.Actions, request.Action)
	case request.Kind == session.Acting:
		return holds(now.Actions-1, request.Action)
	case request.Kind == session.Declining:
		return s.Declined == session.Offer{Kind: request.Offer, From: s.Host}
	case request.Offer == session.Draw:
		return holds(then.Actions, core.Action{Kind: core.AgreeDraw})
	case request.Offer == session.TakeBack:
		return now.TakeBacks > then.TakeBacks
	case request.Offer == session.Rematch:
		return now.Round > then.Round
	default:
		return s.HelpAllowed
	}
}
