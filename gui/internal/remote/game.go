// Package remote keeps a game with someone on another device going: it joins the link to the referee or the guest,
// and stores what a relaunch needs. Nothing listens or dials before a Game is made, or after it has ended.
package remote

import (
	"context"
	"sync"
	"time"

	"gomoku/core/game"
	"gomoku/core/session"
	"gomoku/gui/internal/remote/link"
)

// farewellTime is how long a side that leaves tries to say so.
const farewellTime = 3 * time.Second

// side is a referee or a guest.
type side interface {
	Start(*session.Session, *game.Record) *session.Answer
	Leave()
	Done() <-chan struct{}
	Close()
}

// Game is one invitation, and the games that are played through it. Start or Close must follow its making.
type Game struct {
	// Host is nil on the other side.
	Host *Host

	side    side
	file    *file
	started time.Time   // of the game that was stored, in one that is resumed
	secret  link.Secret // a guest's

	leaving, closing context.Context
	leave, close     context.CancelFunc
	running          sync.WaitGroup
	release          func()
}

func newGame(f *file) *Game {
	g := &Game{file: f}
	g.leaving, g.leave = context.WithCancel(context.Background())
	g.closing, g.close = context.WithCancel(context.Background())
	g.release = sync.OnceFunc(func() {
		g.side.Close()
		select {
		case <-g.side.Done(): // asked only now, since the link may end while it is being closed
			g.file.forget()
		default:
		}
		if g.Host != nil {
			g.Host.close()
		}
		g.file.close()
	})
	return g
}

// Continues reports whether a stored record is the game that a resumed link had reached.
func (g *Game) Continues(record *game.Record) bool {
	return record.HasRemoteSeat() && !record.Study && record.Started.Equal(g.started)
}

// Start gives a session the game. Stored is what its Store holds of that, or nil.
func (g *Game) Start(s *session.Session, stored *game.Record) *session.Answer {
	answer := g.side.Start(s, stored)
	if g.Host != nil {
		g.running.Go(g.Host.admit)
	}
	g.running.Go(g.endInTime)
	return answer
}

func (g *Game) endInTime() {
	defer g.release()
	select {
	case <-g.side.Done():
		return
	case <-g.leaving.Done():
	case <-g.closing.Done():
	}
	if g.leaving.Err() != nil {
		g.side.Leave()
		g.file.forget()
		select {
		case <-g.side.Done():
		case <-time.After(farewellTime):
		}
	}
}

// Leave ends the link for good, or withdraws the invitation. It does not wait.
func (g *Game) Leave() { g.leave() }

// Close returns when nothing listens or dials any more. Unless the link has ended for good, the next launch resumes it.
func (g *Game) Close() {
	g.close()
	g.running.Wait()
	g.release()
}
