package i18n

import (
	"errors"
	"strconv"
	"strings"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/merge"
)

// MergeProblem says why a file could not be merged, or a branch pasted.
func (w Words) MergeProblem(err error) string {
	var size *merge.SizeError
	switch {
	case errors.As(err, &size):
		return w.T("Its board is {size}, and this one is {ours}.", Size(size.From), Size(size.Into))
	case errors.Is(err, merge.ErrOtherSide):
		return w.T("The branch starts with a move of the other side. Go one move back or on.")
	case errors.Is(err, merge.ErrSetUps):
		return w.T("More than 1,000 set-up positions would start at one place.")
	case errors.Is(err, merge.ErrCrowded):
		return w.T("One position would have more comments and labels than a file can hold.")
	case errors.Is(err, game.ErrTooLong):
		return w.T("A line would have more than 100,000 moves.")
	case errors.Is(err, core.ErrOccupied):
		return w.T("{sentence}.", w.Refusal(err))
	default:
		return w.FileProblem(err)
	}
}

// MergeFacts lists in a few words what a merge has done beside adding moves.
func (w Words) MergeFacts(report merge.Report) (facts []string) {
	if report.Games > 1 {
		facts = append(facts, w.T("Games merged: {n}", strconv.Itoa(report.Games)))
	}
	if report.Notes > 0 {
		facts = append(facts, w.T("Notes joined: {n}", strconv.Itoa(report.Notes)))
	}
	if report.Turned {
		facts = append(facts, w.T("Turned to fit. Points named in comments stay as written."))
	}
	return facts
}

// MergeCautions says what a merge has left out or had to bend, a line for each. It is empty if there is nothing of the kind.
func (w Words) MergeCautions(report merge.Report, otherSize int) string {
	var lines []string
	if otherSize > 0 {
		lines = append(lines, w.T("Games left out, since their board has another size: {n}", strconv.Itoa(otherSize)))
	}
	if report.Taken > 0 {
		lines = append(lines, w.T("Lines that stop early, since a stone is in their way here: {n}", strconv.Itoa(report.Taken)))
	}
	if report.OtherRule > 0 {
		lines = append(lines, w.T("The study keeps its rule. Games that had another: {n}", strconv.Itoa(report.OtherRule)))
	}
	if report.SetUps > 0 {
		lines = append(lines, w.T("Variations that start with a pass and set-up stones of their own: {n}", strconv.Itoa(report.SetUps)))
	} else if report.Illegal {
		lines = append(lines, w.T("Some lines break the study's rule, or go on after a win. They are kept."))
	}
	return strings.Join(lines, "\n")
}
