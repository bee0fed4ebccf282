package session

import (
	"sync"
	"time"

	"gomoku/core/game"
)

const (
	// hugeRecord is the number of nodes from which writing takes noticeable work.
	hugeRecord = 20_000
	// restFactor keeps the writing of a huge record to a fifth of the time.
	restFactor = 4
	// diskPatience is the longest that a change waits for those before it to be stored.
	diskPatience = 2 * time.Second
	// A failed write is tried again at growing intervals.
	firstRetry, slowestRetry = time.Second, 30 * time.Second
)

// keeper calls the Store on a goroutine of its own, so that neither a stalled disk
// nor a record with millions of moves stops the game. Of the changes that
// one game makes while a write is under way, only the last is written.
type keeper struct {
	store  Store
	report func(error)

	mutex   sync.Mutex
	waiting []write
	backlog *backlog // nil while every write has been tried

	wake, begun, closing, done chan struct{}
}

// turn says which of the Store's games a write is of.
type turn uint8

const (
	sameGame turn = iota
	newGame
	setAside // a new game, for which the one before waits
	takenUp  // the game that waited
)

type write struct {
	turn   turn
	record *game.Record
}

type backlog struct {
	since   time.Time
	cleared chan struct{}
}

// startKeeper reports a failure once, not at every move while it lasts, and reports nil when it is over.
func startKeeper(store Store, report func(error)) *keeper {
	k := &keeper{
		store: store, report: report,
		wake: make(chan struct{}, 1), begun: make(chan struct{}, 1), closing: make(chan struct{}), done: make(chan struct{}),
	}
	go k.run()
	return k
}

func (k *keeper) keep(next write) {
	k.mutex.Lock()
	if n := len(k.waiting); n > 0 && next.turn == sameGame {
		k.waiting[n-1].record = next.record
	} else {
		k.waiting = append(k.waiting, next)
	}
	if k.backlog == nil && next.record.Len() < hugeRecord {
		k.backlog = &backlog{time.Now(), make(chan struct{})}
	}
	k.mutex.Unlock()
	if signal(k.wake); next.turn != sameGame {
		signal(k.begun)
	}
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

// close returns when the last write is done.
func (k *keeper) close() {
	close(k.closing)
	<-k.done
}

func (k *keeper) run() {
	defer close(k.done)
	var failed *game.Record // the last one written, unless that went well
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
		if len(writes) == 0 && failed != nil {
			writes = []write{{record: failed}}
		}
		start := time.Now()
		for _, next := range writes {
			failed = k.write(next, failed != nil)
		}
		k.clearBacklog()
		if len(writes) > 0 && writes[len(writes)-1].record.Len() >= hugeRecord {
			k.rest(restFactor * time.Since(start))
		}
		if failed != nil {
			retry = time.After(interval)
		} else {
			retry, interval = nil, firstRetry
		}
	}
}

func (k *keeper) take() []write {
	select {
	case <-k.begun:
	default:
	}
	k.mutex.Lock()
	defer k.mutex.Unlock()
	writes := k.waiting
	k.waiting = nil
	return writes
}

// write returns the record if it could not be stored.
func (k *keeper) write(next write, wasFailing bool) *game.Record {
	switch next.turn {
	case newGame:
		k.store.Begin()
	case setAside:
		k.store.SetAside()
	case takenUp:
		k.store.TakeUp()
	case sameGame:
	}
	err := k.store.Write(next.record)
	if (err != nil) != wasFailing {
		k.report(err)
	}
	if err != nil {
		return next.record
	}
	return nil
}

func (k *keeper) clearBacklog() {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	if k.backlog != nil && len(k.waiting) == 0 {
		close(k.backlog.cleared)
		k.backlog = nil
	}
}

func (k *keeper) rest(length time.Duration) {
	select {
	case <-time.After(length):
	case <-k.begun: // a new game is as safe as ever
	case <-k.closing:
	}
}
