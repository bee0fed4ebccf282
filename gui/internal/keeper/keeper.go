// Package keeper is the window's way to the kept analysis: it does the store's work off the UI thread, and tells of its failures.
package keeper

import (
	"context"
	"errors"
	"sync"

	"gomoku/ai/proof"
	"gomoku/core"
	"gomoku/gui/internal/task"
	"gomoku/replay/kept"
)

// Keeper belongs to the UI thread, but for Use. All documents share one.
type Keeper struct {
	tasks    *task.Runner
	queue    *task.Queue
	failed   func(error)
	revision int
	told     map[string]bool // the failures that the player has heard of

	using sync.Mutex
	store *kept.Store

	handing sync.Mutex
	waiting []kept.Search // all go into one write
}

// New opens nothing. failed hears of each kind of failure once.
func New(dataDir string, tasks *task.Runner, failed func(error)) *Keeper {
	return &Keeper{tasks: tasks, queue: tasks.Queue(), failed: failed, told: map[string]bool{}, store: kept.New(dataDir)}
}

// Use waits for the store, and so must not be called on the UI thread.
func (k *Keeper) Use(work func(*kept.Store) error) error {
	k.using.Lock()
	defer k.using.Unlock()
	return work(k.store)
}

// Revision counts the changes to the verdicts and to the imported entries.
func (k *Keeper) Revision() int { return k.revision }

// KeepSearch takes every depth of a search, and never waits.
func (k *Keeper) KeepSearch(search kept.Search) {
	if search.Barred || len(search.Moves) == 0 {
		return
	}
	k.handing.Lock()
	defer k.handing.Unlock()
	if k.waiting = append(k.waiting, search); len(k.waiting) == 1 {
		k.queue.Add(k.writeSearches)
	}
}

func (k *Keeper) writeSearches() {
	k.handing.Lock()
	searches := k.waiting
	k.waiting = nil
	k.handing.Unlock()
	k.report(k.Use(func(s *kept.Store) error { return s.KeepSearches(searches...) }))
}

// KeepProof takes a win for the side to move, and never waits. Nothing is kept unless the checker accepts it.
func (k *Keeper) KeepProof(position core.Position, win *proof.Proof) {
	k.queue.Add(func() { k.report(k.Change(func(s *kept.Store) error { return s.KeepProof(position, win) })) })
}

// Change is Use for work that what is on screen must follow, even if it fails halfway.
func (k *Keeper) Change(work func(*kept.Store) error) error {
	defer k.tasks.Post(func() { k.revision++ })
	return k.Use(work)
}

// Clear comes after all that was handed over before it. done hears where a damaged file was put.
func (k *Keeper) Clear(done func(aside string, err error)) {
	k.queue.Run(func(context.Context) func() {
		var aside string
		err := k.Change(func(s *kept.Store) (err error) {
			aside, err = s.Clear()
			return err
		})
		return func() {
			clear(k.told)
			done(aside, err)
		}
	})
}

// Read runs in slot, after all that was handed over before it. Each function that read passes to show runs on the UI thread.
func (k *Keeper) Read(slot *task.Slot, read func(ctx context.Context, s *kept.Store, show func(func())) error) {
	slot.StartIn(k.queue, func(ctx context.Context) func() {
		k.report(k.Use(func(s *kept.Store) error { return read(ctx, s, func(f func()) { k.tasks.PostWhile(ctx, f) }) }))
		return func() {}
	})
}

// report may be called from any goroutine.
func (k *Keeper) report(err error) {
	if err == nil || errors.Is(err, context.Canceled) {
		return
	}
	kind := err // without a temporary file's name, which differs each time
	for errors.Unwrap(kind) != nil {
		kind = errors.Unwrap(kind)
	}
	k.tasks.Post(func() {
		if !k.told[kind.Error()] {
			k.told[kind.Error()] = true
			k.failed(err)
		}
	})
}

// Close follows the end of all tasks.
func (k *Keeper) Close() { _ = k.Use((*kept.Store).Close) } // every write has been synced
