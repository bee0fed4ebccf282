// Package progress keeps what the player has done in puzzles and lessons. A change shows at once, and the disk follows.
package progress

import (
	"context"
	"errors"
	"path/filepath"
	"time"

	"gomoku/core"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/task"
	"gomoku/gui/internal/view"
	"gomoku/replay/puzzle"
)

const retryTime = 5 * time.Second

// Keeper belongs to the UI thread.
type Keeper struct {
	puzzle.Progress
	Store *puzzle.Store
	// Unsaved is why the last change was not stored.
	Unsaved error

	pending int // calls of the store that have not answered yet
	unread  error
	owed    []Call // the changes that are not stored yet, in order; it belongs to the disk's queue
	// setAside outlasts the one answer of the store that names a damaged file.
	setAside string

	disk   *task.Queue
	proofs *task.Queue // the missed wins have their own, because each may take a second or two
	retry  *task.Slot
}

// Call is a call of the Store.
type Call func(context.Context) (puzzle.Progress, error)

// New does not touch the disk.
func New(dataDir string, tasks *task.Runner, disk *task.Queue) *Keeper {
	return &Keeper{Store: puzzle.NewStore(dataDir), disk: disk, proofs: tasks.Queue(), retry: tasks.Slot()}
}

// ask runs call off the UI thread, takes over the progress that it returns, and hands its error to then.
func (k *Keeper) ask(call Call, then func(error)) {
	k.pending++
	k.disk.Run(func(context.Context) func() {
		stored, err := call(context.Background()) // quitting must not cancel a write
		return func() {
			k.pending--
			k.noteSetAside(stored.SetAside)
			// An answer knows nothing of later changes, nor of those that could not be stored.
			if err == nil && k.pending == 0 && k.Unsaved == nil {
				k.Progress = stored
			}
			then(err)
		}
	})
}

func (k *Keeper) noteSetAside(path string) {
	if path != "" {
		k.setAside = path
	}
}

// ForgetSetAside stops Trouble from naming a damaged file, once that has been seen.
func (k *Keeper) ForgetSetAside() { k.setAside = "" }

// Load calls then even if the file cannot be read.
func (k *Keeper) Load(then func()) {
	k.ask(k.Store.Load, func(err error) {
		k.unread = err
		then()
	})
}

// Save shows a change at once, and has the store make it too.
func (k *Keeper) Save(change puzzle.Change) {
	k.Progress = k.After(change)
	k.store(func(ctx context.Context) (puzzle.Progress, error) { return k.Store.Apply(ctx, change) })
}

// StoreOwed repeats the writes that have failed.
func (k *Keeper) StoreOwed() {
	if k.Unsaved != nil {
		k.store()
	}
}

// store makes the changes that the disk has refused so far, and then these.
func (k *Keeper) store(changes ...Call) {
	k.ask(func(ctx context.Context) (stored puzzle.Progress, err error) {
		if k.owed = append(k.owed, changes...); len(k.owed) == 0 {
			return k.Store.Load(ctx)
		}
		for len(k.owed) > 0 && err == nil {
			if stored, err = k.owed[0](ctx); err == nil {
				k.owed = k.owed[1:]
			}
		}
		return stored, err
	}, func(err error) {
		if k.Unsaved, k.unread = err, nil; err != nil {
			k.retry.After(retryTime, k.StoreOwed)
		}
	})
}

// AddMissedWins makes the player's own puzzles of positions in which the side to move had a forced win.
// It returns at once. A position that is a puzzle already, or whose win cannot be proven, is left out.
func (k *Keeper) AddMissedWins(positions []core.Position, failed func(error)) {
	for _, position := range positions {
		k.proofs.Run(func(ctx context.Context) func() {
			stored, _, err := k.Store.Add(ctx, position)
			return func() {
				switch {
				case errors.Is(err, puzzle.ErrDuplicate), errors.Is(err, puzzle.ErrNoWin), errors.Is(err, puzzle.ErrNotPlayable):
				case err != nil:
					failed(err)
				default:
					k.noteSetAside(stored.SetAside)
					k.Load(func() {})
				}
			}
		})
	}
}

// Trouble is the zero message while the file is in order.
func (k *Keeper) Trouble(w i18n.Words) view.Message {
	switch {
	case k.Unsaved != nil:
		return view.Say(view.Warning, w.T("Your progress is not being saved"), w.ProgressProblem(k.Unsaved))
	case k.unread != nil:
		return view.Say(view.Warning, w.T("Your progress could not be read"), w.ProgressProblem(k.unread))
	case k.setAside != "":
		return view.Say(view.Warning, w.T("Your earlier progress cannot be used"),
			w.T("It is damaged or from a newer version, and is kept as “{name}”.", filepath.Base(k.setAside)))
	default:
		return view.Message{}
	}
}
