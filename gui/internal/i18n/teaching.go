package i18n

import (
	"cmp"
	"errors"
	"strconv"

	"gomoku/replay/puzzle"
	"gomoku/replay/teaching"
)

// SetTitle stands in for a title that a set was not given.
func (w Words) SetTitle(title string) string { return cmp.Or(title, w.T("Problem set")) }

// ProblemTitle names a problem by its number, from 1, and by its title if it has one.
func (w Words) ProblemTitle(number int, title string) string {
	if title == "" {
		return w.T("Problem {n}", strconv.Itoa(number))
	}
	return strconv.Itoa(number) + ". " + title
}

// PuzzleKind names the sort of a puzzle's answer.
func (w Words) PuzzleKind(p puzzle.Puzzle) string {
	return map[puzzle.Kind]string{
		puzzle.ByFours: w.T("Win by fours"), puzzle.ByThrees: w.T("Win by threes"), puzzle.ByDefence: w.T("Defence"),
	}[p.Kind()]
}

// Answer gives the first move of a puzzle's solution, and the length of a win.
func (w Words) Answer(p puzzle.Puzzle) string {
	line := p.Solution()
	if p.Kind() == puzzle.ByDefence {
		return Point(line[0])
	}
	return Join(Point(line[0]), w.Moves((len(line)+1)/2))
}

// NoProblem says why puzzle.Examine has refused a position.
func (w Words) NoProblem(err error) string {
	switch {
	case errors.Is(err, puzzle.ErrQuiet):
		return w.T("Neither side has a win by threats.")
	case errors.Is(err, puzzle.ErrLost):
		return w.T("Every move loses.")
	case errors.Is(err, puzzle.ErrUndecided):
		return w.T("It is too hard for the solver to decide.")
	default:
		return w.T("The game is over, or its rule is unknown.")
	}
}

// Mark says how a pupil did with a problem.
func (w Words) Mark(mark teaching.Mark) string {
	return map[teaching.Grade]string{
		teaching.Untried: w.T("Not tried"), teaching.Unsolved: w.T("Not solved"), teaching.Shown: w.T("Answer shown"),
		teaching.AfterMistakes: w.T("Solved at try {n}", strconv.Itoa(mark.Mistakes+1)),
		teaching.AfterHint:     w.T("Solved with a hint"), teaching.AtOnce: w.T("Solved at once"),
	}[mark.Grade()]
}

// TeachingProblem is FileProblem for a set of problems or a pupil's results.
func (w Words) TeachingProblem(err error) string {
	switch {
	case errors.Is(err, teaching.ErrNotSet):
		return w.T("It is not a set of problems.")
	case errors.Is(err, teaching.ErrNotResults):
		return w.T("It does not hold a pupil's results.")
	case errors.Is(err, teaching.ErrFull):
		return w.T("A set holds {n} problems at most.", strconv.Itoa(teaching.MaxProblems))
	case errors.Is(err, teaching.ErrTwice):
		return w.T("The set has this position already.")
	case errors.Is(err, teaching.ErrTooLarge):
		return w.T("The file is too large. The limit is {n} MB, after unpacking.", strconv.Itoa(teaching.MaxFileSize>>20))
	default:
		return w.FileProblem(err)
	}
}
