package i18n

import (
	"math"
	"strconv"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/replay/review"
)

// Share writes a part of the whole, from 0 to 1, as a percentage.
func Share(part float64) string { return strconv.Itoa(int(math.Round(100*part))) + "%" }

// Class names a move's class.
func (w Words) Class(class game.Class) string {
	return [...]string{
		game.ClassBest: w.T("Best move"), game.ClassGood: w.T("Good move"), game.ClassInaccuracy: w.T("Inaccuracy"),
		game.ClassMistake: w.T("Mistake"), game.ClassMissedWin: w.T("Missed win"), game.ClassLosing: w.T("Losing move"),
	}[class]
}

// Commentary words what the coach has found in one game.
type Commentary struct {
	Words
	Rules core.Rules
	// Side calls a colour as the board shows it.
	Side func(core.Color) string
}

// namesShapes reports whether threes and fours mean what they say: only in five in a row.
func (c Commentary) namesShapes() bool { return c.Rules.Line == 5 }

// shape names a kind of win without saying where it is.
func (c Commentary) shape(win *game.Win) string {
	switch {
	case !c.namesShapes() && win.Kind == game.WinFive:
		return c.T("a winning move")
	case !c.namesShapes():
		return c.T("a forced win")
	case win.Kind == game.WinByFours:
		return c.T("a win by {count} fours", c.Count(win.Fours))
	default:
		return [...]string{
			game.WinFive: c.T("a five"), game.WinOpenFour: c.T("an open four"), game.WinDoubleFour: c.T("a double four"),
			game.WinFourThree: c.T("a four-three"), game.WinDoubleThree: c.T("a double three"),
			game.WinForbiddenBlock: c.T("a win by a forbidden point"), game.WinByThreats: c.T("a forced win"),
		}[win.Kind]
	}
}

func (c Commentary) win(win *game.Win) string {
	if win.Kind == game.WinFive || win.Kind <= game.WinDoubleThree && c.namesShapes() {
		return c.T("{shape} at {point}", c.shape(win), Point(win.Line[0]))
	}
	return c.T("{shape} from {point}", c.shape(win), Point(win.Line[0]))
}

// Reason says in one sentence what was wrong with a move, or nothing if it has no reason.
func (c Commentary) Reason(j *game.Judgement) string {
	switch j.Reason {
	case game.ReasonGaveGround:
		left := j.BlackWin
		if j.Color == core.White {
			left = 1 - left
		}
		return c.T("{side}'s chance fell from {before} to {after}.", c.Side(j.Color), Share(min(1, left+j.Cost)), Share(left))
	case game.ReasonMissedWin:
		return c.T("Missed {win}.", c.win(&j.Win))
	case game.ReasonFoul:
		return c.T("A forbidden move: {foul}.", c.Foul(j.Foul))
	case game.ReasonBlockForbidden:
		return c.T("{side}'s only block, {point}, is forbidden: {foul}.", c.Side(j.Color), Point(j.Win.Block), c.Foul(j.Win.Foul))
	case game.ReasonAlreadyLost:
		return c.T("{side} gets {win}. Every other move seems to lose too.", c.Side(j.Color.Other()), c.win(&j.Win))
	case game.ReasonLeftFour, game.ReasonLeftOpenThree, game.ReasonAllowedWin:
		return c.allowed(j)
	default:
		return ""
	}
}

// Brief is Reason for a list, whose heading already says that the game was lost.
func (c Commentary) Brief(j *game.Judgement) string {
	if j.Reason == game.ReasonAlreadyLost {
		return c.allowed(j)
	}
	return c.Reason(j)
}

func (c Commentary) allowed(j *game.Judgement) string {
	switch {
	case j.Reason == game.ReasonLeftFour && c.namesShapes():
		return c.T("Left a four unblocked.")
	case j.Reason == game.ReasonLeftOpenThree && c.namesShapes():
		return c.T("Left an open three unblocked.")
	default:
		return c.T("Allowed {win}.", c.win(&j.Win))
	}
}

// LineEnd says how a winning line of winner's ends.
func (c Commentary) LineEnd(win *game.Win, winner core.Color) string {
	if win.Foul != 0 {
		return c.T("{side}'s only block, {point}, is forbidden: {foul}.", c.Side(winner.Other()), Point(win.Block), c.Foul(win.Foul))
	}
	return c.T("{side} wins, even against the stubbornest defence. Follow the numbers.", c.Side(winner))
}

// Chances says how a game stands.
func (c Commentary) Chances(blackWin float64) string {
	switch blackWin {
	case 0:
		return c.T("{side} wins by force.", c.Side(core.White))
	case 1:
		return c.T("{side} wins by force.", c.Side(core.Black))
	default:
		black := math.Round(100*blackWin) / 100 // so that the two add up
		return c.T("Chances: {first} {share}, {second} {rest}.", c.Side(core.Black), Share(black), c.Side(core.White), Share(1-black))
	}
}

// Clue is the first step of a hint for mover: what to look for, and not where.
func (c Commentary) Clue(hint *review.Hint, mover core.Color) string {
	opponent := c.Side(mover.Other())
	switch clue := hint.Clue; {
	case clue == review.ClueWin && (hint.Win.Kind == game.WinByThreats || hint.Win.Kind != game.WinFive && !c.namesShapes()):
		return c.T("You can win. Make threats until {side} cannot stop them all.", opponent)
	case clue == review.ClueWin:
		return c.T("You can win. Look for {shape}.", c.shape(&hint.Win))
	case clue == review.ClueStopWin:
		return c.T("{side} threatens {shape}. Get in its way.", opponent, c.shape(&hint.Win))
	case clue == review.ClueBlockFour:
		return c.T("{side} wins next move unless you block.", opponent)
	case clue == review.ClueBlockForbidden:
		return c.T("{side} wins next move, and the only block is forbidden.", opponent)
	case clue == review.ClueBuild:
		return c.T("Nothing is urgent. Look for a point where your lines meet, or your opponent's do.")
	case clue == review.ClueStopThree && c.namesShapes():
		return c.T("{side} has an open three. Block it, or answer with a four.", opponent)
	case clue == review.ClueStopThree:
		return c.T("{side} has a dangerous line. See to it.", opponent)
	case !c.namesShapes():
		return c.T("Lengthen a line of yours.")
	case clue == review.ClueMakeFour:
		return c.T("Make a four, so that {side} must answer.", opponent)
	default:
		return c.T("Make an open three, so that {side} must answer.", opponent)
	}
}

// Outlook says how the game would have stood after a mistake's better move.
func (c Commentary) Outlook(j *game.Judgement) string {
	if j.Class == game.ClassMissedWin {
		return c.T("{side} wins by force.", c.Side(j.Color))
	}
	const doubt = 0.01 // nothing is proven, so rounding must not reach 0 or 1
	blackWin := j.BlackWin + j.Cost
	if j.Color == core.White {
		blackWin = j.BlackWin - j.Cost
	}
	return c.Chances(max(doubt, min(blackWin, 1-doubt)))
}

// Better names the move to play instead of a mistake, and says what it does.
func (c Commentary) Better(mistake *game.Judgement, purpose review.Purpose) string {
	better, opponent := Point(mistake.Better), c.Side(mistake.Color.Other())
	if mistake.Class == game.ClassLosing && isQuiet(purpose) {
		return c.T("{point} was the better defence.", better)
	}
	if !c.namesShapes() {
		purpose = shapeless(purpose)
	}
	if mistake.Class == game.ClassMissedWin && isQuiet(purpose) {
		return c.T("The win starts at the star.")
	}
	return [...]string{
		c.T("{point} was better: see the star.", better),
		review.PurposeWin:                c.T("{point} would have won at once.", better),
		review.PurposeBlockFour:          c.T("{point} was better: it blocks the four.", better),
		review.PurposeMakeFour:           c.T("{point} was better: it makes a four.", better),
		review.PurposeStopThree:          c.T("{point} was better: it stops the three.", better),
		review.PurposeMakeThree:          c.T("{point} was better: it makes an open three.", better),
		review.PurposeTakeAttackingPoint: c.T("{point} was better: {side} can attack there.", better, opponent),
		review.PurposeJoinLines:          c.T("{point} was better: it builds in two directions.", better),
		review.PurposeCutLines:           c.T("{point} was better: it cuts two of {side}'s lines.", better, opponent),
		review.PurposeExtendLine:         c.T("{point} was better: it adds to a line.", better),
		review.PurposeCutLine:            c.T("{point} was better: it blocks {side}'s line.", better, opponent),
	}[purpose]
}

// Reply names side's answer to a move, with the attack that it makes, if any.
func (c Commentary) Reply(side core.Color, reply core.Point, purpose review.Purpose) string {
	name, point := c.Side(side), Point(reply)
	switch {
	case purpose == review.PurposeMakeFour && c.namesShapes():
		return c.T("{side} answers {point}, making a four.", name, point)
	case purpose == review.PurposeMakeThree && c.namesShapes():
		return c.T("{side} answers {point}, making an open three.", name, point)
	case purpose == review.PurposeTakeAttackingPoint:
		return c.T("{side} answers {point}, where you could have attacked.", name, point)
	case purpose == review.PurposeJoinLines:
		return c.T("{side} answers {point}, building in two directions.", name, point)
	default:
		return c.T("{side} answers {point}.", name, point)
	}
}

// isQuiet reports whether a purpose is too slight to explain a forced result.
func isQuiet(purpose review.Purpose) bool { return purpose == 0 || purpose >= review.PurposeJoinLines }

// shapeless returns the nearest purpose that speaks of no three or four.
func shapeless(purpose review.Purpose) review.Purpose {
	switch purpose {
	case review.PurposeBlockFour, review.PurposeStopThree:
		return review.PurposeCutLine
	case review.PurposeMakeFour, review.PurposeMakeThree:
		return review.PurposeExtendLine
	default:
		return purpose
	}
}
