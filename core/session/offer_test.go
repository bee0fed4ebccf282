package session_test

import (
	"testing"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/session"
)

var (
	drawFromA     = session.Offer{Kind: session.Draw, From: core.SeatA}
	takeBackFromA = session.Offer{Kind: session.TakeBack, From: core.SeatA}
)

func TestAPersonAnswersAnOfferOnce(t *testing.T) {
	for offer, want := range map[session.Offer]string{drawFromA: "h8 h9 i8 i9 draw", takeBackFromA: "h8 h9"} {
		bubble(t, func(h *harness) {
			h.NewGame(twoPeople())
			h.play("h8 h9 i8 i9")
			h.Offer(offer)
			declined := h.now().Offer
			h.wantAnswer(h.Reply(declined, false), nil)
			if s := h.now(); s.Cause != session.Declined || s.Offer != nil || len(s.Line) != 4 {
				t.Fatalf("after declining: %+v", s)
			}
			h.Offer(offer)
			h.wantAnswer(h.Reply(declined, true), session.ErrStale)
			standing := h.now().Offer
			h.CountHint(h.now()) // which keeps the position
			h.wantAnswer(h.Reply(standing, true), nil)
			h.wantAnswer(h.Reply(standing, true), session.ErrStale)
			h.wantStored(want)
		})
	}
}

func TestAnOfferLapsesWithThePosition(t *testing.T) {
	for name, change := range map[string]func(*harness){
		"move": func(h *harness) { h.play("a1") }, "undo": func(h *harness) { h.Undo() },
		"new game": func(h *harness) { h.Rematch() }, "flag": func(h *harness) { h.after(61*second, "") },
	} {
		bubble(t, func(h *harness) {
			h.NewGame(timed(twoPeople(), game.Clock{Main: 60 * second}))
			h.play("h8 h9")
			h.Offer(drawFromA)
			offer := h.now().Offer
			if change(h); offer == nil || h.now().Offer != nil {
				t.Errorf("%s: the offer %v became %v", name, offer, h.now().Offer)
			}
			h.wantAnswer(h.Reply(offer, true), session.ErrStale)
		})
	}
}

func TestTheComputerJudgesADrawAndAllowsATakeBack(t *testing.T) {
	bubble(t, func(h *harness) {
		h.NewGame(computerIn(core.SeatB))
		h.wantAnswer(h.Offer(takeBackFromA), session.ErrNothingToUndo)
		h.play("h8 draw")
		h.wantAnswer(h.acted, core.ErrNotAllowed)
		h.wantAnswer(h.Offer(session.Offer{Kind: session.Draw, From: core.SeatB}), core.ErrNotAllowed)
		h.wantAnswer(h.Offer(session.Offer{}), core.ErrNotAllowed)
		if h.Offer(drawFromA); h.now().Cause != session.Declined {
			t.Fatalf("cause %v", h.now().Cause)
		}
		h.think = stubborn
		h.play("i9")
		h.wantAnswer(h.Offer(drawFromA), session.ErrComputersTurn)
		h.Offer(takeBackFromA)
		h.after(2*second, "h9")
		h.after(2*second, "")
		h.Offer(drawFromA)
		h.wantLine("h8 a1 h9 b1 draw")
		h.wantAnswer(h.Offer(drawFromA), core.ErrGameOver)
		if got := h.now().Record.Help.TakeBacks; got != 1 {
			t.Errorf("%d take-backs", got)
		}
	})
}
