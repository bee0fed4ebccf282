package factcheck

import (
	"slices"

	"gomoku/core"
	"gomoku/core/game"
)

// checkPurpose requires that the better move does what is said of it, and that the move played does not.
func (c *claim) checkPurpose() {
	played, stone := c.Action.Point, c.Action.PutsStone()
	holds := true
	switch c.Purpose {
	case 0:
	case game.PurposeStartWin:
		holds = c.Reason == game.ReasonMissedWin && slices.Equal(c.PurposeStones, c.Win.Stones)
	case game.PurposeSpoilWin:
		holds = c.Reason != game.ReasonMissedWin && slices.Index(c.Win.Line, c.Better)%2 == 0
	case game.PurposeOtherBlock:
		holds = c.bothStop(c.PurposeStones)
	case game.PurposeBalance:
		holds = c.Reason == game.ReasonLopsided
	default:
		holds = len(c.PurposeStones) > 0 && c.serves(c.Better, c.PurposeStones)
		c.require(!stone || !c.serves(played, nil), "%v does %v too", played, c.Purpose)
	}
	c.require(holds, "%v does not %v with %v", c.Better, c.Purpose, c.PurposeStones)
	if c.Reason == game.ReasonLeftFour || c.Reason == game.ReasonLeftOpenThree {
		then := with(c.before, c.Better, c.mover)
		fewer := len(winningPoints(then, c.opponent)) < len(winningPoints(c.before, c.opponent))
		answers := len(threesStopped(c.before, c.Better))+len(winningPoints(then, c.mover)) > 0
		c.require(fewer || answers && c.Reason == game.ReasonLeftOpenThree, "%v leaves the threat too", c.Better)
	}
}

func (c *claim) bothStop(three []core.Point) bool {
	return c.Action.PutsStone() && isOneOf(three, threesStopped(c.before, c.Better)) && isOneOf(three, threesStopped(c.before, c.Action.Point))
}

// serves reports whether the mover's stone on p has the purpose, with the ring's stones unless that is nil.
func (c *claim) serves(p core.Point, ring []core.Point) bool {
	pos := c.before
	of := func(threats []core.Threat) bool { return len(threats) > 0 && (ring == nil || partOf(ring, threats)) }
	switch c.Purpose {
	case game.PurposeWin:
		return pos.Wins(p, c.mover) && of(shapes(pos, c.mover, core.Four))
	case game.PurposeBlockFour:
		return len(winningPoints(with(pos, p, c.mover), c.opponent)) < len(winningPoints(pos, c.opponent)) && of(shapes(pos, c.opponent, core.Four))
	case game.PurposeMakeFour:
		return of(made(pos, p, c.mover, core.Four))
	case game.PurposeStopThree:
		return of(threesStopped(pos, p))
	case game.PurposeMakeThree:
		return of(made(pos, p, c.mover, core.OpenThree))
	case game.PurposeTakeAttackingPoint:
		return of(attacks(pos, p, c.opponent))
	case game.PurposeJoinLines:
		return partners(pos, p, c.mover, ring) > 1
	case game.PurposeCutLines:
		return partners(pos, p, c.opponent, ring) > 1
	case game.PurposeExtendLine:
		return partners(pos, p, c.mover, ring) > 0
	case game.PurposeCutLine:
		return partners(pos, p, c.opponent, ring) > 0
	default:
		return false
	}
}

// checkIdea holds an idea against the move and the first reply of its line.
func (c *claim) checkIdea() {
	played, reply := c.Action.Point, c.Line[0]
	replied := with(c.after, reply, c.opponent)
	var holds bool
	switch c.Idea {
	case game.IdeaFarAway:
		holds = c.Action.PutsStone() && c.isFar(played) && !c.isFar(c.Better)
	case game.IdeaEdge:
		holds = c.Action.PutsStone() && c.lineFromEdge(played) <= 4 && c.lineFromEdge(c.Better) > c.lineFromEdge(played)+1
	case game.IdeaWrongEnd:
		holds = c.bothStop(c.Stones)
	case game.IdeaWastedThreat:
		stopped := len(winningPoints(c.after, c.mover))+len(threesStopped(c.after, reply)) > 0 && len(winningPoints(replied, c.mover)) == 0
		holds = stopped && partOf(c.Stones, attacks(c.before, played, c.mover))
	case game.IdeaAttack:
		holds = partOf(c.Stones, attacks(c.after, reply, c.opponent))
	case game.IdeaPrepares:
		holds = len(attacks(c.after, reply, c.opponent)) == 0 && slices.ContainsFunc(pointsWhere(replied, replied.Board.Free), func(p core.Point) bool {
			return len(made(replied, p, c.opponent, core.Four)) > 0 && partOf(c.Stones, attacks(replied, p, c.opponent))
		})
	case game.IdeaKeyPoint:
		holds = reply == c.Better
	case game.IdeaSpoils:
		holds = partOf(c.Stones, attacks(c.after, reply, c.mover))
	case game.IdeaBuilds:
		holds = len(c.Stones) > 0 && partners(c.after, reply, c.opponent, c.Stones) > 1
	case game.IdeaFreeHand:
		holds = len(attacks(c.before, c.Better, c.mover)) > 0 && (!c.Action.PutsStone() || len(attacks(c.before, played, c.mover)) == 0)
	case game.IdeaOutplayed:
		holds = true
	default:
		holds = c.Reason == game.ReasonLopsided || c.Reason == game.ReasonWrongPick
	}
	c.require(holds, "the idea %q is not so, with %v and %v", c.Idea, reply, c.Stones)
}

func (c *claim) isFar(p core.Point) bool {
	near := pointsWhere(c.before, func(q core.Point) bool {
		return !c.before.Board.Free(q) && q.X > p.X-3 && q.X < p.X+3 && q.Y > p.Y-3 && q.Y < p.Y+3
	})
	return len(near) == 0 && c.before.Board.Stones() > 0
}

// lineFromEdge is 1 for a point on the edge.
func (c *claim) lineFromEdge(p core.Point) (line int) {
	diagonal := core.Direction{X: 1, Y: 1}
	for c.before.Board.Contains(p.Step(diagonal, line)) && c.before.Board.Contains(p.Step(diagonal, -line)) {
		line++
	}
	return line
}
