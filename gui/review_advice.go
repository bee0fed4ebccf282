package gui

import (
	"gomoku/core"
	"gomoku/core/game"
	"gomoku/replay/review"
)

// purposes remembers what the better moves of one record do, since every draw of the review asks.
type purposes struct {
	record *game.Record
	known  map[insteadOf]review.Purpose
}

// insteadOf is a point to play in place of a node's move.
type insteadOf struct {
	node  game.NodeID
	point core.Point
}

func (p *purposes) of(record *game.Record, move insteadOf) review.Purpose {
	if p.record != record {
		*p = purposes{record, map[insteadOf]review.Purpose{}}
	}
	purpose, ok := p.known[move]
	if !ok {
		before, _ := record.StateAt(record.Parent(move.node)) // the way has been judged
		purpose = review.PurposeOf(before.Position, move.point)
		p.known[move] = purpose
	}
	return purpose
}

// betterThan says what should have been played in place of the mistake at node, and what that does.
func (w *window) betterThan(mistake *game.Judgement, node game.NodeID) string {
	purpose := w.coach.purposes.of(w.timeline.snapshot.Record, insteadOf{node, mistake.Better})
	return w.commentary().Better(mistake, purpose)
}

// faultOf says what was wrong with the mistake at node, the most telling sentence first.
// Without a proof that is the better move, as a fall in the chances teaches nothing.
func (w *window) faultOf(mistake *game.Judgement, node game.NodeID) (first, second string) {
	reason := w.commentary().Brief(mistake)
	switch {
	case !mistake.Class.IsError():
		return reason, ""
	case mistake.Reason == game.ReasonGaveGround:
		return w.betterThan(mistake, node), reason
	default:
		return reason, w.betterThan(mistake, node)
	}
}
