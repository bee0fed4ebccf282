package i18n

import (
	"gomoku/ai/engine"
	"gomoku/ai/proof"
)

// SearchStop says why a search for a forced win has no answer.
func (w Words) SearchStop(cause proof.Cause) string {
	switch cause {
	case proof.OutOfTime:
		return w.T("The search ran out of time, so there may be one.")
	case proof.OutOfMemory:
		return w.T("The search ran out of memory, so there may be one.")
	default:
		return w.T("The search did not finish, so there may be one.")
	}
}

// Rating explains the figure that the named engine gives for mover's move.
func (w Words) Rating(rating engine.Rating, name, mover, opponent string) string {
	switch rating.Kind {
	case engine.RatedWin:
		return w.T("{name} reports a forced win for {side}.", name, mover)
	case engine.RatedLoss:
		return w.T("{name} reports a forced win for {side}.", name, opponent)
	case engine.RatedDraw:
		return w.T("{name} reports a draw.", name)
	case engine.RatedPercent:
		return w.T("The chance is {name}'s own estimate.", name)
	case engine.RatedPoints:
		return w.T("The score is on {name}'s own scale, and is no chance of winning.", name)
	default:
		return w.T("{name} gives no score for this move.", name)
	}
}
