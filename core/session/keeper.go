package session

import (
	"sync"
	"time"

	"gomoku/core/game"
)

const (
	// slowWrite is far longer than an ordinary game takes to write.
	slowWrite = 500 * time.Millisecond
	// restFactor keeps the writing of a huge record to a fifth of the time.
	restFactor = 4
)

// keeper calls the Store on a goroutine of its own, so that neither a slow disk
// nor a record with millions of moves holds the game up. Of the changes that
// one game makes while a write is under way, only the last is written.
type keeper struct {
	store  Store
	report func(error)

	mutex   sync.Mutex
	waiting []write

	wake, begun, closing, done chan struct{}
}

type write struct {
	begin  bool // the record is of a different game than the one before
	record *game.Record
}

// startKeeper reports a failure once, not at every move while it lasts.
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
	if n := len(k.waiting); n > 0 && !next.begin {
		k.waiting[n-1].record = next.record
	} else {
		k.waiting = append(k.waiting, next)
	}
	k.mutex.Unlock()
	if signal(k.wake); next.begin {
		signal(k.begun)
	}
}

// close returns when the last write is done.
func (k *keeper) close() {
	close(k.closing)
	<-k.done
}

func (k *keeper) run() {
	defer close(k.done)
	for closed, failing := false, false; !closed; {
		select {
		case <-k.wake:
		case <-k.closing:
			closed = true
		}
		select {
		case <-k.begun:
		default:
		}
		k.mutex.Lock()
		writes := k.waiting
		k.waiting = nil
		k.mutex.Unlock()

		start := time.Now()
		for _, next := range writes {
			if next.begin {
				k.store.Begin()
			}
			err := k.store.Write(next.record)
			if err != nil && !failing {
				k.report(err)
			}
			failing = err != nil
		}
		if took := time.Since(start); took > slowWrite {
			select {
			case <-time.After(restFactor * took):
			case <-k.begun: // a new game is as safe as ever
			case <-k.closing:
			}
		}
	}
}
