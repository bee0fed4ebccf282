package i18n

import (
	"cmp"

	"gomoku/core"
	"gomoku/core/game"
)

// Reason says in one sentence what was wrong with a move or a choice, or nothing if it has no reason.
func (c Commentary) Reason(j *game.Judgement) string {
	side := c.Side(j.Color)
	switch j.Reason {
	case game.ReasonGaveGround:
		return c.idea(j)
	case game.ReasonMissedWin:
		return c.T("{side} could have won with {win}.", side, c.win(&j.Win))
	case game.ReasonFoul:
		return c.T("{point} is forbidden for {side}: it makes {foul}.", c.move(j), side, c.Foul(j.Foul))
	case game.ReasonBlockForbidden:
		return c.forbiddenBlock(j.Color, j.Win.Block, j.Win.Foul)
	case game.ReasonLeftFour, game.ReasonLeftOpenThree, game.ReasonAllowedWin, game.ReasonAlreadyLost:
		return c.allowed(j)
	case game.ReasonWeakDefence:
		if j.Win.Kind != 0 {
			return c.allowed(j)
		}
		return c.idea(j)
	case game.ReasonLopsided:
		return c.T("{move} left {side} well ahead, and the other player could choose that colour.", c.move(j), c.Side(leader(j)))
	case game.ReasonWrongPick:
		return c.T("There was a fifth move on offer that helps {side} less than {move}.", c.Side(core.Black), c.move(j))
	case game.ReasonWrongColour:
		return c.T("{side} was ahead here, so that was the colour to take.", c.Side(leader(j)))
	case game.ReasonWeakOffer:
		return c.T("{move} is a weak fifth move, and {side} was free to pick it.", c.move(j), c.Side(core.White))
	default:
		return ""
	}
}

func leader(j *game.Judgement) core.Color {
	if j.BlackWin < 0.5 {
		return core.White
	}
	return core.Black
}

func (c Commentary) move(j *game.Judgement) string {
	if j.Action.Kind == core.Pass {
		return c.T("Pass")
	}
	return Point(j.Action.Point)
}

func (c Commentary) forbiddenBlock(blocker core.Color, block core.Point, foul core.FoulKind) string {
	return c.T("{side}'s only block, {point}, is forbidden: {foul}.", c.Side(blocker), Point(block), c.Foul(foul))
}

func (c Commentary) allowed(j *game.Judgement) string {
	other, move := c.Side(j.Color.Other()), c.move(j)
	switch {
	case j.Reason == game.ReasonLeftFour && c.namesShapes():
		return c.T("{side} had a four, and {move} did not block it.", other, move)
	case j.Reason == game.ReasonLeftOpenThree && c.namesShapes():
		return c.T("{side} had an open three, and {move} did not block it.", other, move)
	default:
		return c.T("After {move}, {side} could win with {win}.", move, other, c.win(&j.Win))
	}
}

// win completes "could win with".
func (c Commentary) win(win *game.Win) string {
	const long = 9
	first := Point(win.Line[0])
	switch five := c.namesShapes(); {
	case win.Kind == game.WinFive && !five:
		return first
	case win.Kind == game.WinFive:
		return c.T("{shape} at {point}", c.T("five in a row"), first)
	case win.Kind <= game.WinDoubleFour && !five:
		return c.T("{shape} at {point}", c.T("two threats at once"), first)
	case win.Kind <= game.WinDoubleThree && five:
		return c.T("{shape} at {point}", c.shape(win), first)
	case win.Kind == game.WinForbiddenBlock:
		return c.T("{shape}, starting at {point}", c.T("an attack that only a foul would stop"), first)
	case win.Kind == game.WinByFours && five:
		return c.T("{shape}, starting at {point}", c.T("one four after another"), first)
	case len(win.Line) > long: // it may hold quiet moves, and nobody should feel that they had to see it
		return c.T("{shape}, starting at {point}", c.T("a long attack"), first)
	default:
		return c.T("{shape}, starting at {point}", c.T("one threat after another"), first)
	}
}

// idea says what goes wrong after an error that no proof explains.
func (c Commentary) idea(j *game.Judgement) string {
	side, other, move := c.Side(j.Color), c.Side(j.Color.Other()), c.move(j)
	if len(j.Line) == 0 {
		return c.T("{move} made the game harder for {side}.", move, side)
	}
	switch reply, five := Point(j.Line[0]), c.namesShapes(); {
	case j.Idea == game.IdeaFarAway:
		return c.T("{side}'s {move} was far away from all the other stones.", side, move)
	case j.Idea == game.IdeaEdge:
		return c.T("{side}'s {move} was out towards the edge, where there is less room.", side, move)
	case j.Idea == game.IdeaWrongEnd && five:
		return c.T("{side}'s {move} blocked the three, but not on the best point.", side, move)
	case j.Idea == game.IdeaWastedThreat:
		return c.T("{move} used up a threat: {side} can simply block at {point}.", move, other, reply)
	case j.Idea == game.IdeaAttack:
		return c.T("After {move}, {side} could attack at {point}.", move, other, reply)
	case j.Idea == game.IdeaPrepares:
		return c.T("After {move}, {side} could play {point} and threaten to win.", move, other, reply)
	case j.Idea == game.IdeaKeyPoint:
		return c.T("{move} left the best point, {point}, to {side}.", move, reply, other)
	case j.Idea == game.IdeaSpoils:
		return c.T("After {move}, {side} could take {point}, where {other} had an attack.", move, other, reply, side)
	case j.Idea == game.IdeaBuilds:
		return c.T("After {move}, {side} could build in two directions at {point}.", move, other, reply)
	case j.Idea == game.IdeaFreeHand && five:
		return c.T("{move} made no four or open three, so {side} was free to play {point}.", move, other, reply)
	default:
		return c.T("After {move}, {side} had a strong answer at {point}.", move, other, reply)
	}
}

// Better names what to play in place of an error, and says what that does. It is empty where Reason has said it all.
func (c Commentary) Better(j *game.Judgement) string {
	better, purpose := Point(j.Better), j.Purpose
	if !c.namesShapes() {
		purpose = shapeless(purpose)
	}
	switch {
	case !j.Class.IsError(), j.Reason == game.ReasonMissedWin, j.Reason == game.ReasonWrongColour:
		return ""
	case j.Idea == game.IdeaKeyPoint && purpose == 0:
		return ""
	case j.Reason == game.ReasonWrongPick:
		return c.T("{point} was the one to pick.", better)
	case j.Reason == game.ReasonWeakOffer:
		return c.T("{point} was a better offer.", better)
	case j.Lost && j.Purpose == game.PurposeBlockFour:
		return c.T("Always try a block, as at {point}.", better)
	case isSlight(purpose) && (j.Lost || j.Reason == game.ReasonWeakDefence):
		return c.T("{point} would have held out longer.", better)
	case isSlight(purpose) && j.Class == game.ClassLosing && j.Reason != game.ReasonFoul:
		return c.T("{point} was the better defence.", better)
	// One stone is no line to a reader.
	case purpose == game.PurposeExtendLine && len(j.PurposeStones) == 1:
		return c.T("{point} was better: it lines up with {stone}.", better, Point(j.PurposeStones[0]))
	case purpose == game.PurposeCutLine && len(j.PurposeStones) == 1:
		return c.T("{point} was better: it takes room from {side}'s {stone}.", better, c.Side(j.Color.Other()), Point(j.PurposeStones[0]))
	default:
		return c.purpose(purpose, better, c.Side(j.Color.Other()))
	}
}

func (c Commentary) purpose(purpose game.Purpose, better, opponent string) string {
	return cmp.Or(map[game.Purpose]string{
		game.PurposeWin:                c.T("{point} would have won at once.", better),
		game.PurposeBlockFour:          c.T("{point} was better: it blocks the four.", better),
		game.PurposeMakeFour:           c.T("{point} was better: it makes a four.", better),
		game.PurposeStopThree:          c.T("{point} was better: it stops the three.", better),
		game.PurposeMakeThree:          c.T("{point} was better: it makes an open three.", better),
		game.PurposeTakeAttackingPoint: c.T("{point} was better: it stops {side} attacking there.", better, opponent),
		game.PurposeJoinLines:          c.T("{point} was better: it builds in two directions.", better),
		game.PurposeCutLines:           c.T("{point} was better: it cuts two of {side}'s lines.", better, opponent),
		game.PurposeExtendLine:         c.T("{point} was better: it adds to a line.", better),
		game.PurposeCutLine:            c.T("{point} was better: it blocks {side}'s line.", better, opponent),
		game.PurposeStartWin:           c.T("{point} was better: it leads to a win.", better),
		game.PurposeSpoilWin:           c.T("{point} was better: {side} needs that point.", better, opponent),
		game.PurposeOtherBlock:         c.T("{point} was the better block.", better),
		game.PurposeBalance:            c.T("{point} was better: it keeps the game more even.", better),
	}[purpose], c.T("{point} was better: see the star.", better))
}

// isSlight reports whether a purpose is too small to explain a forced result.
func isSlight(purpose game.Purpose) bool {
	return purpose == 0 || purpose >= game.PurposeJoinLines && purpose <= game.PurposeCutLine
}

// shapeless returns the nearest purpose that speaks of no three or four.
func shapeless(purpose game.Purpose) game.Purpose {
	switch purpose {
	case game.PurposeBlockFour, game.PurposeStopThree:
		return game.PurposeCutLine
	case game.PurposeMakeFour, game.PurposeMakeThree:
		return game.PurposeExtendLine
	default:
		return purpose
	}
}

// Stakes is the small print of a verdict: what the move did to the chances.
func (c Commentary) Stakes(j *game.Judgement) string {
	left := shareOf(j.Color, j.BlackWin)
	switch {
	case j.Lost && j.Class.IsError(), j.Reason == game.ReasonAlreadyLost:
		return c.T("The game seems to have been lost already.")
	case j.Reason == game.ReasonMissedWin && left == 1:
		return c.T("{side} can still win, but it takes longer.", c.Side(j.Color))
	case j.Reason == game.ReasonMissedWin && left == 0:
		return c.T("Now {side} can win instead.", c.Side(j.Color.Other()))
	case j.Reason == game.ReasonGaveGround && j.Cost > 0:
		return c.T("{side}'s chance fell from {before} to {after}.", c.Side(j.Color), Share(min(1-doubt, left+j.Cost)), Share(left))
	default:
		return c.Chances(j.BlackWin)
	}
}

// doubt keeps a chance that is not proven from being rounded to 0 or 1.
const doubt = 0.01

// shareOf turns Black's chance into c's, and back.
func shareOf(c core.Color, blackWin float64) float64 {
	if c == core.White {
		return 1 - blackWin
	}
	return blackWin
}

// Outlook says how the game would have stood after an error's better move, where the review knows that.
func (c Commentary) Outlook(j *game.Judgement) string {
	switch {
	case j.Reason == game.ReasonMissedWin:
		return c.Standing(shareOf(j.Color, 1))
	case j.Lost, j.Reason == game.ReasonLopsided, j.Reason == game.ReasonWrongPick:
		return ""
	default:
		return c.Chances(shareOf(j.Color, max(doubt, min(shareOf(j.Color, j.BlackWin)+j.Cost, 1-doubt))))
	}
}
