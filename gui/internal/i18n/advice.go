package i18n

import (
	"strconv"

	"gomoku/core/game"
	"gomoku/replay/review"
)

// Advice says what to do about a weakness.
func (c Commentary) Advice(weakness review.Weakness) string {
	switch five := c.namesShapes(); {
	case weakness == review.LeavesFours && five:
		return c.T("Before each move, look for a four, and block it.")
	case weakness == review.LeavesThrees && five:
		return c.T("Look out for open threes, and block them at once.")
	case weakness == review.MissesFinish:
		return c.T("Before each move, look whether you can win.")
	case weakness == review.MissesWins:
		return c.T("Look for moves that make two threats at once.")
	case weakness == review.BlocksWrongEnd && five:
		return c.T("Look at both ends of a three before you block.")
	case weakness == review.Fouls:
		return c.T("Learn to spot the forbidden points.")
	case weakness == review.WeakShape:
		return c.T("Look for points that build your lines and block the other side's.")
	case weakness == review.WeakOpening:
		return c.T("Learn how to start a game under an opening rule.")
	default:
		return c.T("Before each move, ask what the other side wants to do next.")
	}
}

// AdviceAfter is Advice, made to fit the move that calls for it, which may be nil.
func (c Commentary) AdviceAfter(j *game.Judgement, weakness review.Weakness) string {
	if j != nil && (j.Idea == game.IdeaFarAway || j.Idea == game.IdeaEdge) {
		return c.T("Start in the middle, and play near the other stones.")
	}
	return c.Advice(weakness)
}

// Finish names the shape that won a game. It is empty for a plain line, and where shapes have no names.
func (c Commentary) Finish(summary *review.Summary) string {
	if summary.Finish <= game.WinFive || !c.namesShapes() {
		return ""
	}
	shape := c.shape(&game.Win{Kind: summary.Finish})
	if summary.Finish == game.WinForbiddenBlock {
		shape = c.T("an attack that only a foul would stop")
	}
	return c.T("It came from {shape} at move {n}.", shape, strconv.Itoa(summary.FinishNumber))
}
