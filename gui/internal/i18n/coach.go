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

// Chances says how a game stands, in figures. A result that is proven has none.
func (c Commentary) Chances(blackWin float64) string {
	if blackWin == 0 || blackWin == 1 {
		return ""
	}
	black := math.Round(100*blackWin) / 100 // so that the two add up
	return c.T("Chances: {first} {share}, {second} {rest}.", c.Side(core.Black), Share(black), c.Side(core.White), Share(1-black))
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

// Standing is Chances in words.
func (c Commentary) Standing(blackWin float64) string {
	const ahead, farAhead = 0.6, 0.8
	leader, lead := core.Black, blackWin
	if blackWin < 0.5 {
		leader, lead = core.White, 1-blackWin
	}
	switch {
	case lead == 1:
		return c.T("{side} can win, whatever {other} does.", c.Side(leader), c.Side(leader.Other()))
	case lead >= farAhead:
		return c.T("{side} is far ahead.", c.Side(leader))
	case lead >= ahead:
		return c.T("{side} is ahead.", c.Side(leader))
	default:
		return c.T("The game is about even.")
	}
}
