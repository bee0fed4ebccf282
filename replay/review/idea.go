package review

import (
	"gomoku/ai/proof"
	"gomoku/core"
	"gomoku/core/game"
)

const (
	// shownMoves is enough to show a plan, and ends on a move of the side that gains.
	shownMoves = 5
	// farAway is the distance from which a stone takes no part in the fight.
	farAway = 3
)

// expected plays on from a position with the best moves known, or found at a glance.
func (a *analyst) expected(pos core.Position, moves int) (line []core.Point) {
	for len(line) < moves && !pos.Result.Over() {
		p, ok := a.look(pos, 1+a.nodes/glanceShare).choice()
		if !ok {
			break
		}
		line, pos = append(line, p), after(pos, core.PlaceAt(p))
	}
	return line
}

// illustrate completes an error with what its better move does and, if no proof shows the harm, a line that does.
func (a *analyst) illustrate(m move, j *game.Judgement) {
	if !j.Class.IsError() {
		return
	}
	purpose := m.contrast(j)
	j.Purpose, j.PurposeStones = purpose.purpose, purpose.stones
	if j.Win.Kind != 0 {
		return
	}
	if j.Line == nil {
		j.Line = a.expected(m.to.pos, shownMoves)
	}
	if len(j.Line) > 0 {
		j.Idea, j.Stones = a.ideaOf(m, j.Better, j.Line[0])
	}
}

// ideaOf reads off the board what is wrong with a move, given the better one and the reply.
func (a *analyst) ideaOf(m move, better, reply core.Point) (game.Idea, []core.Point) {
	mover, opponent, then := m.before.ToMove, m.to.pos.ToMove, m.to.pos
	attack := attackAt(then, reply, opponent)
	var made []core.Threat
	if p := m.action.Point; m.action.PutsStone() {
		made = attackAt(m.before, p, mover)
		three := m.stoppedByBoth(better)
		switch {
		case len(made) == 0 && isAlone(&m.before.Board, p) && !isAlone(&m.before.Board, better):
			return game.IdeaFarAway, nil
		case len(three) > 0:
			return game.IdeaWrongEnd, three
		case len(made) > 0 && len(attack) == 0 && stops(then, reply, made):
			return game.IdeaWastedThreat, stonesOf(p, made)
		}
	}
	if len(attack) > 0 {
		return game.IdeaAttack, stonesOf(reply, attack)
	}
	prepared, spoilt := a.preparedBy(then, reply), attackAt(then, reply, mover)
	lines, joined := linesJoined(&then, reply, opponent)
	switch {
	case len(prepared) > 0:
		return game.IdeaPrepares, prepared
	case reply == better:
		return game.IdeaKeyPoint, nil
	case len(spoilt) > 0:
		return game.IdeaSpoils, stonesOf(reply, spoilt)
	case m.action.PutsStone() && len(made) == 0 && isOutside(&m.before.Board, m.action.Point, better):
		return game.IdeaEdge, nil
	case lines > 1:
		return game.IdeaBuilds, joined
	case len(made) == 0 && len(attackAt(m.before, better, mover)) > 0:
		return game.IdeaFreeHand, nil
	default:
		return game.IdeaOutplayed, nil
	}
}

// stops reports whether the side to move, by playing p, is rid of all the opponent's threats of the kind that were made.
func stops(pos core.Position, p core.Point, made []core.Threat) bool {
	then := after(pos, core.PlaceAt(p))
	return len(threatsOf(&then, then.ToMove, made[0].Kind)) == 0
}

// preparedBy returns the stones already down with which the side to move, after p and a pass, would start a win by fours.
func (a *analyst) preparedBy(pos core.Position, p core.Point) []core.Point {
	passed := after(pos, core.PlaceAt(p))
	passed.ToMove = pos.ToMove
	win := proof.Solve(a.ctx, passed, proof.VCF, proof.Limits{Nodes: 1 + a.nodes/glanceShare})
	if win.Verdict != proof.Proven {
		return nil
	}
	return others(p, describe(&look{pos: passed, win: win, byFours: true}).Stones)
}

func isAlone(board *core.Board, p core.Point) bool {
	for q := range board.Points() {
		if !board.Free(q) && distance(p, q) < farAway {
			return false
		}
	}
	return board.Stones() > 0
}

// isOutside reports whether p is on the outer four lines, and other at least two lines further in.
func isOutside(board *core.Board, p, other core.Point) bool {
	const outer, further = 4, 2
	depth := func(p core.Point) int { return min(p.X, p.Y, board.Size()-1-p.X, board.Size()-1-p.Y) }
	return depth(p) < outer && depth(other) >= depth(p)+further
}
