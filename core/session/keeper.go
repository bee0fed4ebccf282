package session

import (
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"gomoku/core/game"
)

const (
	// diskPatience is the longest that a change waits for those before it to be stored.
	diskPatience = 2 * time.Second
	// A failed write is tried again at growing intervals.
	firstRetry, slowestRetry = time.Second, 30 * time.Second
)

// ErrEarlierGame is a Store's word for a Write that went well, while a game that was left before is still not stored.
var ErrEarlierGame = errors.New("an earlier game is not stored")

// keeper calls the Store on a goroutine of its own, so that a stalled disk does not stop the game.
// Of the changes that one game makes while a write is under way, only the last is written.
type keeper struct {
	store  Store
	report func(error)

	mutex   sync.Mutex
	waiting []write
	backlog *backlog // nil while every write has been tried
	// The Store's games are numbered from 0.
	current  int
	unstored map[int]*game.Record // the latest version of each game, until the Store has it

	// These belong to the keeper's goroutine.
	tried   map[int]*game.Record // what the Store was given and has not confirmed
	last    write
	failure error

	wake, closing, done chan struct{}
}

// turn says which of the Store's games a write is of.
type turn uint8

const (
	sameGame turn = iota
	newGame
	expected // no write, but word of one to come
)

type write struct {
	turn   turn
	game   int
	record *game.Record
}

type backlog struct {
	since   time.Time
	cleared chan struct{}
}

// Flush carries out the commands already given, tries failed writes again, and waits a moment for a slow Store.
// It then calls done, on the session's goroutine, with the games that the Store does not hold as they stand.
func (s *Session) Flush(done func(unstored []*game.Record)) *Answer {
	return s.ask(func(t *table) error {
		var unstored []*game.Record
		if t.keeper != nil {
			t.keeper.queue(func() {})
			t.keeper.catchUp()
			unstored = t.keeper.unstoredGames()
		}
		done(unstored)
		return nil
	})
}

// startKeeper reports a failure once, not at every move while it lasts, and reports nil when it is over.
func startKeeper(store Store, report func(error)) *keeper {
	k := &keeper{
		store: store, report: report, unstored: map[int]*game.Record{}, tried: map[int]*game.Record{},
		wake: make(chan struct{}, 1), closing: make(chan struct{}), done: make(chan struct{}),
	}
	go k.run()
	return k
}

func (k *keeper) keep(next turn, record *game.Record) {
	k.queue(func() {
		if next == newGame {
			k.current++
		}
		k.unstored[k.current] = record
		if n := len(k.waiting); n > 0 && next == sameGame && k.waiting[n-1].turn != expected {
			k.waiting[n-1].record = record
		} else {
			k.waiting = append(k.waiting, write{turn: next, game: k.current, record: record})
		}
	})
}

func (k *keeper) expect(record *game.Record) {
	k.queue(func() { k.waiting = append(k.waiting, write{turn: expected, record: record}) })
}

// queue calls add under the mutex, and wakes the keeper.
func (k *keeper) queue(add func()) {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	add()
	if k.backlog == nil {
		k.backlog = &backlog{time.Now(), make(chan struct{})}
	}
	signal(k.wake)
}

// catchUp waits for the writes so far, so that a kill can lose only the change that is shown next.
func (k *keeper) catchUp() {
	k.mutex.Lock()
	behind := k.backlog
	k.mutex.Unlock()
	if behind != nil {
		select {
		case <-behind.cleared:
		case <-time.After(diskPatience - time.Since(behind.since)):
		}
	}
}

// unstoredGames lists the oldest first, and leaves out those with nothing to lose.
func (k *keeper) unstoredGames() (games []*game.Record) {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	for _, number := range slices.Sorted(maps.Keys(k.unstored)) {
		if record := k.unstored[number]; !record.IsBlank() {
			games = append(games, record)
		}
	}
	return games
}

// close returns when the last write is done.
func (k *keeper) close() {
	close(k.closing)
	<-k.done
}

func (k *keeper) run() {
	defer close(k.done)
	var retry <-chan time.Time
	for closed, interval := false, firstRetry; !closed; {
		select {
		case <-k.wake:
		case <-retry:
			interval = min(2*interval, slowestRetry)
		case <-k.closing:
			closed = true
		}
		writes := k.take()
		if len(writes) == 0 && k.failure != nil {
			writes = []write{{game: k.last.game, record: k.last.record}}
		}
		for _, next := range writes {
			k.write(next)
		}
		k.clearBacklog()
		if k.failure != nil {
			retry = time.After(interval)
		} else {
			retry, interval = nil, firstRetry
		}
	}
}

func (k *keeper) take() []write {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	writes := k.waiting
	k.waiting = nil
	return writes
}

func (k *keeper) write(next write) {
	if next.turn == expected {
		k.store.Expect(next.record)
		return
	}
	if next.turn == newGame {
		k.store.Begin()
	}
	err := k.store.Write(next.record)
	onlyEarlier := errors.Is(err, ErrEarlierGame)
	k.tried[next.game] = next.record
	for number := range k.tried {
		if err == nil || onlyEarlier && number == next.game {
			k.confirm(number)
		}
	}
	if (err == nil) != (k.failure == nil) || onlyEarlier != errors.Is(k.failure, ErrEarlierGame) {
		k.report(err)
	}
	k.last, k.failure = next, err
}

func (k *keeper) confirm(number int) {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	if k.unstored[number] == k.tried[number] {
		delete(k.unstored, number)
	}
	delete(k.tried, number)
}

func (k *keeper) clearBacklog() {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	if k.backlog != nil && len(k.waiting) == 0 && len(k.wake) == 0 {
		close(k.backlog.cleared)
		k.backlog = nil
	}
}
