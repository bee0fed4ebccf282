package guest_test

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/session"
	"gomoku/gui/internal/remote/guest"
	"gomoku/gui/internal/remote/wire"
)

// falseHost says what a test likes to a real guest, in a game that stands after h8 h9 h10.
type falseHost struct {
	*wire.Channel
	session.Shared
	guest *side
}

func lieTo(t *testing.T, watcher bool, test func(*rig, *falseHost)) {
	t.Helper()
	invite(t, timedGame(), func(r *rig) {
		h := &falseHost{Shared: session.Shared{Setup: session.Public(r.setup), Started: time.Now(), Joined: true}}
		conns := make(chan wire.Conn, 100)
		h.guest = r.joinBy(r.setup, watcher, func(conn wire.Conn) bool {
			conns <- conn
			return true
		})
		h.Channel = wire.Open(<-conns, wire.MaxRequest)
		defer h.Close()
		h.add("h8")
		h.send()
		h.guest.do("h9")
		h.add("h9")
		h.add("h10")
		h.send()
		h.guest.wantLine("h8 h9 h10")
		test(r, h)
	})
}

func (h *falseHost) add(text string) {
	action, _ := core.ParseAction(text)
	h.Steps = append(h.Steps, session.SharedStep{Action: action, Left: [2]time.Duration{5 * time.Minute, 5 * time.Minute}})
}

func (h *falseHost) send() {
	h.Post(wire.Message{State: &wire.State{Shared: h.Shared}})
	synctest.Wait()
}

func (h *falseHost) takeBack(to int) {
	h.Steps, h.TakeBacks = slices.Clone(h.Steps[:to]), h.TakeBacks+1
}

func TestAGuestRefusesWhatItHasNotAgreedTo(t *testing.T) {
	for name, lie := range map[string]func(*falseHost){
		"a move for it":        func(h *falseHost) { h.add("a1") },
		"another than its own": func(h *falseHost) { h.guest.do("a2"); h.add("a1") },
		"a second after it":    func(h *falseHost) { h.guest.do("a2"); h.add("a2"); h.add("a3"); h.add("a4") },
		"its resignation":      func(h *falseHost) { h.add("resign B") },
		"a draw":               func(h *falseHost) { h.add("draw") },
		"a draw that lapsed":   func(h *falseHost) { h.guest.offer(session.Draw); h.guest.do("a1"); h.add("a1"); h.add("draw") },
		"a draw that it declined": func(h *falseHost) {
			h.Offer = session.Offer{Kind: session.Draw}
			h.send()
			h.guest.reply(false)
			h.Offer = session.Offer{}
			h.add("draw")
		},
		"an early flag":           func(h *falseHost) { h.add("timeout B"); h.Steps[3].Left[core.SeatB] = 0 },
		"its time taken":          func(h *falseHost) { h.guest.do("a1"); h.add("a1"); h.Steps[3].Left[core.SeatB] = time.Minute },
		"time for the host":       func(h *falseHost) { h.guest.do("a1"); h.add("a1"); h.Steps[3].Left[core.SeatA] = time.Hour },
		"an earlier time":         func(h *falseHost) { h.Steps[1].Left[core.SeatB] = time.Second },
		"an earlier move":         func(h *falseHost) { h.Steps[0].Action.Point.X++ },
		"fewer moves":             func(h *falseHost) { h.Steps = h.Steps[:2] },
		"a take-back":             func(h *falseHost) { h.takeBack(2) },
		"too long a take-back":    func(h *falseHost) { h.guest.offer(session.TakeBack); h.takeBack(0) },
		"the host's take-back":    func(h *falseHost) { h.guest.offer(session.TakeBack); h.takeBack(2) },
		"an offer in its name":    func(h *falseHost) { h.Offer = session.Offer{Kind: session.Draw, From: core.SeatB} },
		"help":                    func(h *falseHost) { h.HelpAllowed = true },
		"another rule":            func(h *falseHost) { h.Setup.Rules.Variant = core.Renju },
		"another clock":           func(h *falseHost) { h.Setup.Clock.Increment = time.Second },
		"another name":            func(h *falseHost) { h.Setup.Players[core.SeatB].Name = "Loser" },
		"another seat":            func(h *falseHost) { h.Host = core.SeatB },
		"another start":           func(h *falseHost) { h.Started = h.Started.Add(time.Second) },
		"a rematch":               func(h *falseHost) { h.add("resign A"); h.Shared = h.Rematch(time.Now().Add(time.Second)) },
		"a rematch's wrong score": lieAboutTheScore,
	} {
		t.Run(name, func(t *testing.T) {
			lieTo(t, false, func(r *rig, h *falseHost) {
				lie(h)
				before := h.guest.library()
				h.send()
				if h.guest.wantStatus(session.Ended, guest.ErrUnfaithful); !slices.Equal(h.guest.library(), before) {
					r.t.Error("the record has changed")
				}
			})
		})
	}
}

func lieAboutTheScore(h *falseHost) {
	h.add("resign A")
	h.send()
	h.guest.offer(session.Rematch)
	h.Shared = h.Rematch(time.Now().Add(time.Second))
	h.Before = game.Score{Draws: 1}
}

func TestAWatcherRefusesAnotherHistory(t *testing.T) {
	lieTo(t, true, func(_ *rig, h *falseHost) {
		h.takeBack(1)
		h.send()
		h.guest.wantLine("h8")
		h.Steps[0].Action.Point.X++
		h.send()
		h.guest.wantStatus(session.Ended, guest.ErrUnfaithful)
	})
}

func TestAStateThatTheRulesRefuseIsNeverShown(t *testing.T) {
	lieTo(t, true, func(_ *rig, h *falseHost) {
		h.add("h8")
		h.send()
		h.guest.wantStatus(session.Away, wire.ErrMalformed)
		h.guest.wantLine("h8 h9 h10")
	})
}

func TestAHostCannotNagOrSpeakForItsGuest(t *testing.T) {
	lieTo(t, false, func(r *rig, h *falseHost) {
		for _, offer := range []session.Offer{{Kind: session.Draw}, {}, {Kind: session.Draw}} {
			h.Offer = offer
			h.send()
		}
		for _, seat := range []core.Seat{core.SeatB, core.SeatA, core.SeatA} {
			h.Post(wire.Message{Remark: &wire.Remark{Seat: seat, Phrase: session.Oops}})
		}
		if now := h.guest.now(); now.Offer != nil || h.guest.remarks.Load() != 1 || now.Remote.Said.Seat != core.SeatA {
			r.t.Errorf("the offer is %v, and %d phrases were shown", now.Offer, h.guest.remarks.Load())
		}
	})
}

func TestAHostOfAnotherVersion(t *testing.T) {
	invite(t, plainGame(), func(r *rig) {
		r.joinBy(r.setup, false, func(conn wire.Conn) bool {
			return conn.Send([]byte(`{"v":2,"state":[]}`)) == nil
		}).wantStatus(session.Ended, wire.ErrVersion)
	})
}
