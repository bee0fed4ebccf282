package session

import (
	"context"
	"time"

	"gomoku/core"
	"gomoku/core/game"
)

// Player chooses the actions of a computer's seat. One that is an io.Closer is
// closed when it leaves its seat, after its last call has returned.
type Player interface {
	// Act returns an action for turn.State.Actor(). It returns soon after ctx
	// is cancelled. A session never has two calls under way at once.
	Act(ctx context.Context, turn Turn) (core.Action, error)
}

// DrawJudge is a Player that may accept a draw. Any other declines every offer.
type DrawJudge interface {
	// AcceptsDraw answers an offer from turn.State.Actor(), the judge's opponent.
	AcceptsDraw(ctx context.Context, turn Turn) bool
}

// Turn is what a Player is told. The Player may keep and change it.
type Turn struct {
	State game.State
	// Line is what led to State, set-up stones aside.
	Line []game.Step
	// Think is how long a player at full strength should take.
	Think time.Duration
	// Limit, unless 0, is the most that the clock allows any player to take.
	Limit time.Duration
	// MayResign allows a resignation in place of a move. See Session.PlayOut.
	MayResign bool
}
