package session

import (
	"context"
	"errors"
	"time"

	"gomoku/core"
)

// Starter is a Player that may have to start up before it can act. Its clock stands meanwhile.
// The calls are never under way together with each other or with Act.
type Starter interface {
	Ready(rules core.Rules) bool
	// Prepare makes it Ready, or fails. It returns soon after ctx is cancelled.
	Prepare(ctx context.Context, rules core.Rules) error
}

// ErrStartCancelled is the Err of the ComputerFailed that follows CancelStart.
var ErrStartCancelled = errors.New("the start was cancelled")

// CancelStart closes the Player that is starting up, and holds the game until PlayOn.
func (s *Session) CancelStart() *Answer {
	return s.askGame(func(t *table) error {
		if !t.starting {
			return ErrStale
		}
		t.stopThinking()
		t.dismiss(t.state.Actor())
		t.revision++ // its start may have ended just now
		t.hear(core.Action{}, ErrStartCancelled)
		return nil
	})
}

// startFirst returns think, or in its place the start of a Starter that needs one. The turn then begins anew.
func (t *table) startFirst(player Player, think func(context.Context) func(*table)) func(context.Context) func(*table) {
	starter, starts := player.(Starter)
	rules, send, revision := t.state.Rules, t.send, t.revision
	return func(ctx context.Context) func(*table) {
		if !starts || starter.Ready(rules) {
			return think(ctx)
		}
		send(func(t *table) {
			if revision == t.revision {
				t.awaitStart()
			}
		})
		if err := starter.Prepare(ctx, rules); err != nil {
			return func(t *table) { t.hear(core.Action{}, err) }
		}
		return func(t *table) { t.refresh(Held) }
	}
}

func (t *table) awaitStart() {
	t.starting = true
	t.stopClock()
	t.frozen, t.frozenAt = t.record.Clone(), time.Now()
	t.publish(Clocked, nil)
}
