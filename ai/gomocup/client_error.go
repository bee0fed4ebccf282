package gomocup

import "errors"

// Why a Client fails. Test for them with errors.Is.
var (
	ErrNotEngine   = errors.New("not a Gomocup engine")
	ErrRule        = errors.New("the engine cannot play this rule or board")
	ErrCrashed     = errors.New("the engine ended unexpectedly")
	ErrHung        = errors.New("the engine stopped answering")
	ErrFlood       = errors.New("the engine flooded its output")
	ErrIllegalMove = errors.New("the engine played an illegal move")
	ErrReported    = errors.New("the engine reported an error")
	ErrNoAnalysis  = errors.New("the engine does not analyse by the Yixin extensions")
	ErrClosed      = errors.New("the engine has been closed")
)

// SaidError is a reason that the program gave its own words for.
type SaidError struct {
	Reason error
	Text   string // short and printable
}

func (e *SaidError) Error() string { return e.Reason.Error() + ": " + e.Text }

// Unwrap returns the reason.
func (e *SaidError) Unwrap() error { return e.Reason }
