package session

import (
	"context"
	"slices"
	"time"

	"gomoku/core"
)

// computer is a seat's Player, kept from game to game while its level stays.
type computer struct {
	level  int
	player Player
}

// thought is one request to a Player.
type thought struct {
	cancel context.CancelFunc
	ended  chan struct{}
}

func (t *table) computerAt(seat core.Seat) Player {
	who, known := t.record.Players[seat], &t.computers[seat]
	if known.level != who.Level {
		*known = computer{who.Level, t.config.Computer(who)}
	}
	return known.player
}

func (t *table) startThinking() {
	ctx, cancel := context.WithCancel(context.Background())
	previous, current := t.thought, &thought{cancel, make(chan struct{})}
	t.thought = current
	player, revision := t.computerAt(t.state.Actor()), t.revision
	turn := Turn{State: t.state, Line: slices.Clone(t.line), Think: t.pace.Think}
	pause, send := time.NewTimer(t.pace.Pause), t.send

	go func() {
		defer close(current.ended)
		defer pause.Stop()
		if previous != nil {
			<-previous.ended
		}
		if ctx.Err() != nil {
			return
		}
		action, err := player.Act(ctx, turn)
		select {
		case <-ctx.Done():
		case <-pause.C:
			send(func(t *table) { t.hear(revision, action, err) })
		}
	}()
}

func (t *table) stopThinking() {
	if t.thought != nil {
		t.thought.cancel()
	}
}

// hear takes a Player's reply, unless the game has changed since it was asked.
func (t *table) hear(revision int, action core.Action, err error) {
	if revision != t.revision {
		return
	}
	if err == nil {
		err = t.act(action)
	}
	if err != nil {
		t.held = true
		t.publish(ComputerFailed, err)
	}
}
