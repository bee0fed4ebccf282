package i18n

import (
	"errors"

	"gomoku/core"
	"gomoku/replay/puzzle"
)

// PuzzleTheme names what a puzzle practises.
func (w Words) PuzzleTheme(theme puzzle.Theme) string {
	return map[puzzle.Theme]string{
		puzzle.MakeFive: w.T("Make five"), puzzle.StopFour: w.T("Stop a four"), puzzle.OpenFour: w.T("Open four"),
		puzzle.StopThree: w.T("Stop a three"), puzzle.DoubleFour: w.T("Double four"), puzzle.FourThree: w.T("Four-three"),
		puzzle.DoubleThree: w.T("Double three"), puzzle.ShortVCF: w.T("Short win by fours"), puzzle.FoulTrap: w.T("Forbidden-point trap"),
		puzzle.ShortVCT: w.T("Short win by threes"), puzzle.Defence: w.T("Hard defence"),
		puzzle.LongVCF: w.T("Long win by fours"), puzzle.LongVCT: w.T("Long win by threes"),
	}[theme]
}

// Difficulty puts a puzzle's rating in a word.
func (w Words) Difficulty(rating int) string {
	switch {
	case rating < 700:
		return w.T("Easy")
	case rating < 1100:
		return w.T("Medium")
	case rating < 1600:
		return w.T("Hard")
	default:
		return w.T("Very hard")
	}
}

// Goal says what a puzzle asks for.
func (w Words) Goal(p puzzle.Puzzle, opponent string) (title, detail string) {
	switch {
	case p.Theme.Goal() == puzzle.Defend:
		return w.T("Stop the attack"), w.T("{side} threatens to win. Find a move that keeps you safe.", opponent)
	case p.Theme == puzzle.MakeFive:
		return w.T("Win in one move"), w.T("Find the stone that completes your line.")
	case p.Theme == puzzle.FoulTrap:
		return w.T("Win by threats"), w.T("Reach a four that {side} can block only on a forbidden point.", opponent)
	default:
		return w.T("Win by threats"), w.T("Make a threat with every move, until your line is complete.")
	}
}

// Idea says what kind of move to look for.
func (w Words) Idea(idea puzzle.Idea, rules core.Rules, opponent string) string {
	five := rules.Line == 5
	switch {
	case idea == puzzle.PlayFive:
		return w.T("Complete the line of the ringed stones")
	case idea == puzzle.BlockFour || idea == puzzle.BlockThree:
		return w.T("Block the ringed stones")
	case idea == puzzle.BreakFours:
		return w.T("{side} has a chain of fours ready: spoil it", opponent)
	case idea == puzzle.PrepareFours:
		return w.T("Prepare a chain of threats")
	case !five:
		return w.T("Make a threat with the ringed stones")
	case idea == puzzle.PlayFour:
		return w.T("Make a four with the ringed stones")
	default:
		return w.T("Make an open three with the ringed stones")
	}
}

// Verdict answers a move that has not finished the puzzle or the step.
func (w Words) Verdict(move core.Point, verdict puzzle.Verdict, mover core.Color, side func(core.Color) string) (title, detail string) {
	point, answer, opponent := Point(move), "", side(mover.Other())
	if len(verdict.Line) > 0 {
		answer = Point(verdict.Line[0])
	}
	switch verdict.Ruling {
	case puzzle.Right:
		return w.rightMove(point, answer, verdict, opponent)
	case puzzle.Loses:
		return w.T("{point} loses", point), w.T("{side} plays {point}, and wins.", opponent, answer)
	case puzzle.NoThreat:
		return w.T("{point} makes no threat", point), w.T("{side} does not have to answer it.", opponent)
	case puzzle.Parried:
		if answer == "" {
			return w.T("{point} is not enough", point), w.T("{side} can defend, and your attack is over.", opponent)
		}
		return w.T("{point} is not enough", point), w.T("{side} defends at {point}, and your attack is over.", opponent, answer)
	case puzzle.NoFour:
		return w.T("{point} makes no four", point), w.T("Here every move has to be a four.")
	case puzzle.OutOfFours:
		return w.T("{point} is not enough", point), w.T("{side} blocks at {point}, and you have no win by fours left.", opponent, answer)
	case puzzle.Allowed:
		return w.T("{point} is not forbidden", point), w.T("Read the task again, and try another point.")
	case puzzle.Lopsided:
		return w.T("{point} is no fair offer", point), w.T("{side} would stand better, so your opponent would take that side.", side(verdict.Favoured))
	case puzzle.OffTask:
		if verdict.Slower {
			return w.T("{point} is too slow", point), w.T("It can win too, but there is a quicker way.")
		}
		return w.T("Not {point}", point), w.T("Read the task again, and try another point.")
	default:
		return w.T("{point} is too hard to judge", point), w.T("It counts as no mistake. Look for a clearer move.")
	}
}

func (w Words) rightMove(point, answer string, verdict puzzle.Verdict, opponent string) (title, detail string) {
	title = w.T("{point} is right", point)
	if verdict.Slower {
		title = w.T("{point} wins too, but more slowly", point)
	}
	if foul := verdict.Foul; foul != nil {
		return title, w.T("{side} may not block at {point}: it would be {foul}. Finish the line.", opponent, Point(foul.Point), w.Foul(foul.Kind))
	}
	return title, w.T("{side} answered at {point}. Keep going.", opponent, answer)
}

// ProgressProblem says why the player's progress could not be read or stored.
func (w Words) ProgressProblem(err error) string {
	if errors.Is(err, puzzle.ErrBusy) {
		return w.T("Another Gomoku window is using the file.")
	}
	if cause := w.FileProblem(err); cause != err.Error() {
		return cause
	}
	return w.T("The progress file in Gomoku's data folder cannot be used.")
}
