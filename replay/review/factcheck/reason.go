package factcheck

import (
	"slices"

	"gomoku/core"
	"gomoku/core/game"
)

// checkOversights requires that whatever a beginner could have seen is named and blamed.
func (c *claim) checkOversights() {
	if c.after.Result.Winner != core.Empty {
		return
	}
	fours, threes := len(winningPoints(c.before, c.opponent)), len(shapes(c.before, c.opponent, core.OpenThree))
	faster := len(winningPoints(c.after, c.mover)) > 0
	// A move is blamed if another would have stopped everything, or if it stopped nothing and another would have.
	left := func(had int, count func(core.Position) int) bool {
		still := count(c.after)
		return had > 0 && still > 0 && !c.after.Result.Over() &&
			anyMove(c.before, func(then core.Position) bool { return count(then) == 0 || still >= had && count(then) < had })
	}
	var want game.Reason
	switch {
	case len(winningPoints(c.before, c.mover)) > 0:
		want = game.ReasonMissedWin
	case left(fours, func(pos core.Position) int { return len(winningPoints(pos, c.opponent)) }):
		want = game.ReasonLeftFour
	case fours > 0 || faster:
		return
	case len(shapes(c.before, c.mover, core.OpenThree)) > 0:
		want = game.ReasonMissedWin
	case left(threes, func(pos core.Position) int { return len(shapes(pos, c.opponent, core.OpenThree)) }):
		want = game.ReasonLeftOpenThree
	default:
		return
	}
	c.require(c.Reason == want && c.Class >= game.ClassMistake && len(c.Win.Line) <= 3, "%v is called %v, %q", want, c.Class, c.Reason)
}

func (c *claim) checkReason(state *game.State) {
	fouled := c.after.Result.Ending == core.ByFoul
	c.require(fouled == (c.Reason == game.ReasonFoul), "a foul, or none, is called %q", c.Reason)
	c.require(c.Class != game.ClassMissedWin || c.Reason == game.ReasonMissedWin, "a missed win is %q", c.Reason)
	c.require(c.Class != game.ClassLosing || !c.Lost && c.BlackWin == certain(c.opponent), "a losing move that loses nothing")
	var holds bool
	switch c.Reason {
	case game.ReasonLeftFour:
		holds = c.isLeft(core.Four)
	case game.ReasonLeftOpenThree:
		holds = c.isLeft(core.OpenThree) && len(winningPoints(c.after, c.mover)) == 0
	case game.ReasonMissedWin:
		holds = len(c.Win.Line) > 0 && c.Better == c.Win.Line[0]
	case game.ReasonAllowedWin, game.ReasonAlreadyLost:
		holds = c.Win.Kind != 0
	case game.ReasonBlockForbidden:
		allowed, forbidden := c.before.Blocks()
		holds = len(allowed) == 0 && slices.Contains(forbidden, c.Win.Block) && foulAt(c.before, c.Win.Block) == c.Win.Foul
	case game.ReasonFoul:
		foul, _ := c.before.Foul(c.Action.Point, c.mover)
		holds = foul.Kind == c.Foul && partOf(c.Stones, []core.Threat{{Stones: slices.Concat(foul.Lines...)}})
	case game.ReasonGaveGround:
		holds = c.Cost >= 0.1 && c.Win.Kind == 0
	case game.ReasonWeakDefence:
		holds = max(c.BlackWin-certain(c.mover), certain(c.mover)-c.BlackWin) > 0.8
	case game.ReasonLopsided:
		holds = state.Opening.Active() && max(c.BlackWin, 1-c.BlackWin) >= 0.6
	case game.ReasonWrongPick:
		holds = c.Action.Kind == core.Pick
	default:
		holds = c.Reason == 0
	}
	c.require(holds, "%v is not so", c.Reason)
}

// certain is Black's chance when c has won.
func certain(c core.Color) float64 {
	if c == core.Black {
		return 1
	}
	return 0
}

func foulAt(pos core.Position, p core.Point) core.FoulKind {
	foul, _ := pos.Foul(p, pos.ToMove)
	return foul.Kind
}

// isLeft reports whether the ring is a threat of the opponent's that stood before the move and after it.
func (c *claim) isLeft(kind core.ThreatKind) bool {
	return isOneOf(c.Win.Stones, shapes(c.before, c.opponent, kind)) && isOneOf(c.Win.Stones, shapes(c.after, c.opponent, kind))
}

// checkWin plays a stated win out, and reads its kind off the board.
func (c *claim) checkWin() {
	win, from := &c.Win, c.after
	if win.Kind == 0 {
		return
	}
	if c.Reason == game.ReasonMissedWin {
		from = c.before
	}
	end, playable := playOut(from, win.Line)
	stuck := !end.Result.Over() && !anyMove(end, func(core.Position) bool { return true })
	if !playable || len(win.Line) == 0 || end.Result.Winner != from.ToMove && !stuck {
		c.require(false, "the line %v does not win", win.Line)
		return
	}
	first, winner := win.Line[0], from.ToMove
	c.require(isKind(from, win), "%v is no %v", win.Line, win.Kind)
	ringed := attacks(from, first, winner)
	if len(win.Line) == 1 {
		ringed = shapes(from, winner, core.Four)
	}
	c.require(partOf(win.Stones, ringed) || len(ringed)+len(win.Stones) == 0, "%v makes nothing of the ring %v", first, win.Stones)
}

func isKind(from core.Position, win *game.Win) bool {
	first, winner := win.Line[0], from.ToMove
	fours, threes := made(from, first, winner, core.Four), made(from, first, winner, core.OpenThree)
	for i := 0; i < win.Fours && 2*i < len(win.Line); i++ {
		if pos, _ := playOut(from, win.Line[:2*i+1]); len(winningPoints(pos, winner)) == 0 {
			return false
		}
	}
	switch win.Kind {
	case game.WinFive:
		return from.Wins(first, winner)
	case game.WinOpenFour:
		return slices.ContainsFunc(fours, func(t core.Threat) bool { return len(t.Gains) > 1 })
	case game.WinDoubleFour:
		return len(fours) > 1
	case game.WinFourThree:
		return len(fours) > 0 && len(threes) > 0
	case game.WinDoubleThree:
		return len(threes) > 1
	case game.WinForbiddenBlock:
		pos, _ := playOut(from, win.Line[:max(1, len(win.Line)-2)])
		allowed, _ := pos.Blocks()
		return len(allowed) == 0 && pos.Wins(win.Block, winner) && win.Foul != 0 && foulAt(pos, win.Block) == win.Foul
	case game.WinByFours:
		return win.Fours > 1 && len(win.Line) == 2*win.Fours+1
	default:
		return true
	}
}
