package proof

import (
	"context"
	"errors"
	"time"
)

// Cause is why a search has no verdict. Zero is none.
type Cause uint8

// The causes of an Unknown verdict.
const (
	OutOfTime Cause = iota + 1
	OutOfNodes
	OutOfMemory
	Cancelled
	// NoRule is for a position that is unjudged or invalid.
	NoRule
	// ProofRefused says that the search claimed a win, and the checker did not accept it.
	ProofRefused
)

// String names the cause in English.
func (c Cause) String() string {
	return [...]string{
		"not stopped", "out of time", "out of nodes", "out of memory", "cancelled", "no rule to judge by", "the checker refused the proof",
	}[c]
}

// stop ends the search. The first cause counts.
func (s *solver) stop(cause Cause) {
	if !s.stopped {
		s.stopped, s.cause = true, cause
	}
}

// poll stops the search if its context or its time has ended.
func (s *solver) poll() {
	if !s.deadline.IsZero() && time.Now().After(s.deadline) {
		s.stop(OutOfTime)
	} else if err := s.ctx.Err(); err != nil {
		s.stop(causeOf(err))
	}
}

// causeOf takes the error of a context that has ended.
func causeOf(err error) Cause {
	if errors.Is(err, context.DeadlineExceeded) {
		return OutOfTime
	}
	return Cancelled
}
