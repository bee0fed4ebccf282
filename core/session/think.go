package session

import (
	"context"
	"io"
	"slices"
	"time"

	"gomoku/core"
	"gomoku/core/game"
)

// computer is a seat's Player, kept from game to game while the same one sits there.
type computer struct {
	who    game.Player
	player Player
}

// playsAlike reports whether two occupants of a seat differ only in how they are shown.
func playsAlike(a, b game.Player) bool {
	return a.Level == b.Level && a.Strength == b.Strength && a.External == b.External && (!a.External || a.Name == b.Name)
}

// thought is one request to a Player.
type thought struct {
	cancel context.CancelFunc
	ended  chan struct{}
}

func (t *table) computerAt(seat core.Seat) Player {
	who, known := t.record.Players[seat], &t.computers[seat]
	if known.player == nil {
		*known = computer{who, t.config.Computer(who)}
	}
	return known.player
}

// keepComputers lets go of each Player whose seat has gone to someone else.
func (t *table) keepComputers(players [2]game.Player) {
	for seat, known := range t.computers {
		if !playsAlike(known.who, players[seat]) {
			t.dismiss(core.Seat(seat))
		}
	}
}

// dismiss does not wait for the Player to close, which may be slow.
func (t *table) dismiss(seat core.Seat) {
	closer, closes := t.computers[seat].player.(io.Closer)
	t.computers[seat] = computer{}
	if last := t.thought; closes {
		t.leaving.Go(func() {
			<-last.ended
			_ = closer.Close() // nothing more is wanted of it
		})
	}
}

func (t *table) startThinking() {
	player, turn, pause := t.computerAt(t.state.Actor()), t.turn(), t.pace.Pause
	turn.MayResign = mayResign(t)
	if budget := t.budget(); budget > 0 {
		turn.Think, turn.Limit, pause = budget, budget, min(pause, budget)
	}
	t.ask(pause, t.startFirst(player, func(ctx context.Context) func(*table) {
		action, err := player.Act(ctx, turn)
		return func(t *table) { t.hear(action, err) }
	}))
}

func (t *table) turn() Turn {
	return Turn{State: t.state, Line: slices.Clone(t.line), Think: t.pace.Think}
}

// ask runs think on its own goroutine, after the previous one has ended. The
// reply is carried out no sooner than wait, and only if the game is unchanged.
func (t *table) ask(wait time.Duration, think func(context.Context) (reply func(*table))) {
	t.stopThinking()
	ctx, cancel := context.WithCancel(context.Background())
	previous, current := t.thought, &thought{cancel, make(chan struct{})}
	t.thought = current
	pause, send, revision := time.NewTimer(wait), t.send, t.revision

	go func() {
		defer close(current.ended)
		defer pause.Stop()
		if previous != nil {
			<-previous.ended
		}
		if ctx.Err() != nil {
			return
		}
		reply := think(ctx)
		select {
		case <-ctx.Done():
		case <-pause.C:
			send(func(t *table) {
				if revision == t.revision {
					reply(t)
				}
			})
		}
	}()
}

func (t *table) stopThinking() {
	if t.thought != nil {
		t.thought.cancel()
	}
}

// hear takes a Player's reply.
func (t *table) hear(action core.Action, err error) {
	if err == nil {
		err = t.act(action)
	}
	if err != nil {
		t.idle, t.starting = true, false
		t.stopClock()
		t.frozen = t.record.Clone()
		t.publish(ComputerFailed, err)
	}
}
