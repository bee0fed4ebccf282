package i18n

import (
	"errors"
	"io/fs"

	"gomoku/ai/gomocup"
	"gomoku/core"
	"gomoku/core/session"
	"gomoku/gui/internal/settings"
)

// EngineProblem says why another program could not be added, or could not move.
func (w Words) EngineProblem(err error) string {
	var point *core.PointError
	var foul *core.FoulError
	var said *gomocup.SaidError
	quote := ""
	if errors.As(err, &said) && said.Text != "" {
		quote = "\n" + w.T("It said: {text}", said.Text)
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return w.T("The program, or a file that it needs, is missing.")
	case errors.Is(err, fs.ErrPermission):
		return w.T("The file is not a program, or you may not run it.")
	case errors.Is(err, session.ErrStartCancelled):
		return w.T("You cancelled its start.")
	case errors.Is(err, gomocup.ErrNotEngine):
		return w.T("It did not start and answer as a Gomocup engine does.") + quote
	case errors.Is(err, gomocup.ErrRule):
		return w.T("It cannot play this rule or board. Choose another opponent in the Mode menu.") + quote
	case errors.Is(err, gomocup.ErrCrashed):
		return w.T("It quit unexpectedly.")
	case errors.Is(err, gomocup.ErrHung):
		return w.T("It did not answer in time, and was stopped.")
	case errors.Is(err, gomocup.ErrFlood):
		return w.T("It printed far too much, and was stopped.")
	case errors.As(err, &foul), errors.As(err, &point) && errors.Is(err, core.ErrOccupied):
		return w.T("It played an illegal move, and was stopped.") + "\n" + w.T("{sentence}.", w.Refusal(err))
	case errors.Is(err, gomocup.ErrIllegalMove):
		return w.T("It played an illegal move, and was stopped.")
	case errors.Is(err, gomocup.ErrReported):
		return w.T("It reported an error, and was stopped.") + quote
	default:
		return err.Error()
	}
}

// Computer names a level, or an added engine.
func (w Words) Computer(c settings.Computer) string {
	if c.Engine != "" {
		return c.Engine
	}
	if c.Level == settings.Adapting {
		return w.T("Adapts to you")
	}
	return w.T("Level {level}", w.Level(c.Level))
}
