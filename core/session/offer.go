package session

import (
	"context"

	"gomoku/core"
)

// Offer is something that needs the other seat's consent. It lapses with the next change of the position.
type Offer struct {
	Kind OfferKind
	From core.Seat
}

// OfferKind is what is offered.
type OfferKind uint8

// The kinds.
const (
	Draw OfferKind = iota + 1
	// TakeBack goes back to the offering seat's previous turn.
	TakeBack
	// Rematch and AllowHelp are for remote games. At one keyboard nobody needs to be asked.
	Rematch
	AllowHelp
)

// meets reports whether two offers that have crossed ask for the same.
func (o Offer) meets(other Offer) bool {
	return o.Kind == other.Kind && o.From != other.From && o.Kind != TakeBack
}

// Offer asks the other seat. A person answers with Reply. A computer allows every take-back, and judges a draw.
func (s *Session) Offer(offer Offer) *Answer {
	return s.askSeat(offering(offer), func(t *table) error {
		t.flagFalls()
		_, canTakeBack := t.turnBefore(offer.From)
		switch {
		case t.record.Study || t.isComputer(offer.From) || offer.Kind != Draw && offer.Kind != TakeBack:
			return core.ErrNotAllowed
		case offer.Kind == TakeBack && !canTakeBack:
			return ErrNothingToUndo
		case offer.Kind == TakeBack && inMatch(t) && t.isComputer(offer.From.Other()):
			return ErrMatch
		case offer.Kind == Draw && t.ended():
			return core.ErrGameOver
		case offer.Kind == Draw && t.computerToAct():
			return ErrComputersTurn
		case !t.isComputer(offer.From.Other()):
			t.offer = &offer
			t.publish(Offered, nil)
		case offer.Kind == Draw:
			t.askComputer(offer)
		default:
			return t.conclude(offer, true)
		}
		return nil
	})
}

// Reply answers the offer of a snapshot, if it still stands.
func (s *Session) Reply(offer *Offer, accept bool) *Answer {
	return s.askSeat(replying(offer, accept), func(t *table) error {
		t.flagFalls()
		if offer == nil || offer != t.offer {
			return ErrStale
		}
		return t.conclude(*offer, accept)
	})
}

func (t *table) conclude(offer Offer, accepted bool) error {
	t.offer = nil
	switch {
	case !accepted:
		t.publish(Declined, nil)
	case offer.Kind == Draw:
		return t.act(core.Action{Kind: core.AgreeDraw})
	default:
		to, _ := t.turnBefore(offer.From)
		t.moveEnd(to, Undone)
	}
	return nil
}

func (t *table) askComputer(offer Offer) {
	judge, judges := t.computerAt(offer.From.Other()).(DrawJudge)
	turn := t.turn()
	t.ask(0, func(ctx context.Context) func(*table) {
		accepted := judges && judge.AcceptsDraw(ctx, turn)
		return func(t *table) { _ = t.conclude(offer, accepted) } // the game is as it was offered, so the draw is legal
	})
}
