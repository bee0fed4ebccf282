// Package proof finds forced wins, and checks them with nothing but core.
package proof

import (
	"slices"

	"gomoku/core"
)

// Proof is a winning move with an answer to every defence. Lines that reach
// the same position share their proofs, so treat one as read-only.
type Proof struct {
	Move core.Point
	// Threat is the win by fours that would follow if the defender passed. It
	// answers every defence that is not among the Replies, and is nil when Move
	// ends the game.
	Threat *Proof
	// Replies are the defences that need another answer. Solve puts the
	// stubbornest first.
	Replies []Reply
	// Quiet lets Threat be any win, not only one by fours. Only quiet moves may lead to a quiet move.
	Quiet bool

	length int // the attacker's moves in the longest line
}

// Reply is a defence and the win that follows it.
type Reply struct {
	Move core.Point
	Then *Proof
}

// Answer returns the win that follows a legal defence.
func (p *Proof) Answer(defence core.Point) *Proof {
	for _, reply := range p.Replies {
		if reply.Move == defence {
			return reply.Then
		}
	}
	return p.Threat
}

func (p *Proof) equal(other *Proof) bool {
	if p == other || p == nil || other == nil {
		return p == other
	}
	return p.Move == other.Move && p.Threat.equal(other.Threat) &&
		slices.EqualFunc(p.Replies, other.Replies, func(a, b Reply) bool { return a.Move == b.Move && a.Then.equal(b.Then) })
}

// MainLine plays a checked proof to its end against the stubbornest defence.
func (p *Proof) MainLine(pos core.Position) []core.Point {
	var line []core.Point
	play := func(move core.Point) {
		pos.Board.Set(move, pos.ToMove)
		pos.ToMove = pos.ToMove.Other()
		line = append(line, move)
	}
	for play(p.Move); p.Threat != nil; play(p.Move) {
		defence, found := p.stubbornest(&pos)
		if !found {
			break
		}
		play(defence)
		p = p.Answer(defence)
	}
	return line
}

// stubbornest prefers, among equals, the defence nearest to the threat: even a
// lost player's move should look like an attempt.
func (p *Proof) stubbornest(pos *core.Position) (best core.Point, found bool) {
	longest, nearest := 0, 0
	for q := range pos.Board.Points() {
		dx, dy := q.X-p.Threat.Move.X, q.Y-p.Threat.Move.Y
		length, distance := p.Answer(q).length, dx*dx+dy*dy
		better := length > longest || length == longest && distance < nearest
		if better && pos.Board.Free(q) && !pos.IsForbidden(q, pos.ToMove) {
			best, longest, nearest = q, length, distance
		}
	}
	return best, longest > 0
}
