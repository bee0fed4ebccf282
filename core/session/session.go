// Package session runs one live game: commands go in, snapshots and answers come out.
// One goroutine owns the game, so commands may come from anywhere, and none
// of them waits.
package session

import (
	"sync"
	"time"

	"gomoku/core/game"
)

// Config connects a session to the rest of the program.
type Config struct {
	// Computer makes the Player for a computer's seat.
	Computer func(game.Player) Player
	// Publish receives every snapshot in order, on the session's goroutine.
	Publish func(*Snapshot)
	// Store keeps the game after each change. It may be nil.
	Store Store
}

// Store keeps the game in play safe. It has a goroutine to itself, and while it
// is slow it is spared all but the last of a game's changes. A Write that failed is repeated.
type Store interface {
	// Begin says that the next Write is of a different game.
	Begin()
	// Expect gives the Store time to prepare for a record that it will get if that is changed.
	Expect(*game.Record)
	// Write returns nil only if it has stored this game and all those before it. See ErrEarlierGame.
	Write(*game.Record) error
}

// Pace sets how fast the computer plays.
type Pace struct {
	Pause time.Duration // the least time before its move appears
	Think time.Duration // its time for a move at full strength
}

// Session is one table at which games are played, one after another.
type Session struct {
	mutex  sync.Mutex
	queue  []func(*table)
	closed bool
	wake   chan struct{}
	done   chan struct{}
}

// Start returns a session with no game yet. Until NewGame, Resume or Open,
// the commands that need one are refused.
func Start(config Config) *Session {
	s := &Session{wake: make(chan struct{}, 1), done: make(chan struct{})}
	t := &table{config: config, send: func(event func(*table)) { s.send(event) }}
	if config.Store != nil {
		t.keeper = startKeeper(config.Store, func(err error) {
			cause := StoreFailed
			if err == nil {
				cause = StoreRecovered
			}
			s.send(func(t *table) { t.publish(cause, err) })
		})
	}
	go s.run(t)
	return s
}

// Close carries out the commands already given, stops the computer, and
// returns when the last write is done. Later commands are refused.
func (s *Session) Close() {
	s.mutex.Lock()
	s.closed = true
	s.mutex.Unlock()
	signal(s.wake)
	<-s.done
}

// send queues work for the session's goroutine, unless that is closed. The queue has no bound, so the window never waits.
func (s *Session) send(work func(*table)) (sent bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if !s.closed {
		s.queue = append(s.queue, work)
		signal(s.wake)
	}
	return !s.closed
}

func (s *Session) ask(command func(*table) error) *Answer {
	answer := &Answer{}
	if sent := s.send(func(t *table) { answer.give(command(t)) }); !sent {
		answer.give(ErrClosed)
	}
	return answer
}

// askGame is for a command that needs a game, and that a remote one refuses.
func (s *Session) askGame(command func(*table) error) *Answer {
	return s.ask(withGame(unlinked(command)))
}

// askAbout is askGame for a command about a node of the game that seen showed.
func (s *Session) askAbout(seen *Snapshot, at game.NodeID, command func(*table) error) *Answer {
	return s.askGame(about(seen, at, command))
}

func withGame(command func(*table) error) func(*table) error {
	return func(t *table) error {
		if t.record == nil {
			return ErrNoGame
		}
		return command(t)
	}
}

func about(seen *Snapshot, at game.NodeID, command func(*table) error) func(*table) error {
	return func(t *table) error {
		if seen.Game != t.game || !t.record.Shares(seen.Record, at) {
			return ErrStale
		}
		return command(t)
	}
}

func signal(wake chan<- struct{}) {
	select {
	case wake <- struct{}{}:
	default:
	}
}

func (s *Session) run(t *table) {
	defer close(s.done)
	for closed := false; !closed; {
		<-s.wake
		s.mutex.Lock()
		commands := s.queue
		s.queue, closed = nil, s.closed
		s.mutex.Unlock()
		for _, command := range commands {
			command(t)
		}
	}
	t.close()
}
