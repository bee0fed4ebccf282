package i18n

import (
	"errors"
	"io/fs"
	"syscall"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
	"gomoku/core/session"
	"gomoku/replay"
)

// Refusal says why a move or a command was refused.
func (w Words) Refusal(err error) string {
	var point *core.PointError
	var foul *core.FoulError
	var twin *opening.TwinError
	switch {
	case errors.As(err, &foul):
		return w.T("{point} is forbidden: {foul}", Point(foul.Point), w.Foul(foul.Kind))
	case errors.As(err, &twin):
		return w.T("{point} is symmetrical to {twin}, which is offered already", Point(twin.Point), Point(twin.Twin))
	case errors.As(err, &point) && errors.Is(err, opening.ErrOutsideArea):
		return w.T("{point} is outside the allowed area", Point(point.Point))
	case errors.As(err, &point) && errors.Is(err, opening.ErrOffered):
		return w.T("{point} is offered already", Point(point.Point))
	case errors.As(err, &point) && errors.Is(err, opening.ErrNotOffered):
		return w.T("{point} is not one of the offered moves", Point(point.Point))
	case errors.Is(err, opening.ErrCount):
		return w.T("That number of fifth moves is not allowed")
	case errors.As(err, &point) && errors.Is(err, core.ErrOccupied):
		return w.T("{point} is already taken", Point(point.Point))
	case errors.As(err, &point) && errors.Is(err, core.ErrOffBoard):
		return w.T("{point} is off the board", Point(point.Point))
	case errors.Is(err, core.ErrGameOver):
		return w.T("The game is over")
	case errors.Is(err, core.ErrNotAllowed):
		return w.T("That is not allowed now")
	case errors.Is(err, core.ErrSize):
		return w.T("The size must be a number from 3 to 26")
	case errors.Is(err, core.ErrLine):
		return w.T("The line must be from 3 to 6 long and fit on the board")
	case errors.Is(err, core.ErrVariant):
		return w.T("The rule is unknown")
	case errors.Is(err, session.ErrComputersTurn):
		return w.T("It is the computer's turn")
	case errors.Is(err, game.ErrStonesOpening):
		return w.T("Choose an opening rule or starting stones, not both")
	case errors.Is(err, game.ErrStartingStones):
		return w.T("This board has room for only one starting stone")
	case errors.Is(err, game.ErrHandicapTime):
		return w.T("Unequal times need a clock for both players")
	case errors.Is(err, session.ErrMatch):
		return w.T("Not during a match")
	case errors.Is(err, session.ErrNothingToUndo):
		return w.T("Nothing is left to undo")
	case errors.Is(err, session.ErrNothingToRedo):
		return w.T("Nothing is left to redo")
	default:
		return w.remoteRefusal(err)
	}
}

// FileProblem says why a file could not be read or written.
func (w Words) FileProblem(err error) string {
	var file *replay.FileError
	switch {
	case errors.As(err, &file):
		return w.fault(file)
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, syscall.ENOTDIR):
		return w.T("The file or its folder does not exist.")
	case errors.Is(err, replay.ErrInPlay):
		return w.T("The game is in play, here or in another window.")
	case errors.Is(err, fs.ErrExist):
		return w.T("Another file has that name.")
	case errors.Is(err, fs.ErrPermission):
		return w.T("You do not have permission for that file or folder.")
	case diskIsReadOnly(err):
		return w.T("The disk is read-only.")
	case errors.Is(err, syscall.EISDIR):
		return w.T("It is a folder, not a file.")
	case diskIsFull(err):
		return w.T("The disk is full.")
	default:
		return err.Error()
	}
}
