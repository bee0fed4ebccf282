package gui

import (
	"context"
	"errors"

	"gomoku/core"
	"gomoku/gui/internal/panel"
	"gomoku/replay/puzzle"
)

// progress is what the player has done in puzzles and lessons. A change shows at once, and the disk follows.
type progress struct {
	puzzle.Progress
	store   *puzzle.Store
	pending int   // calls of the store that have not answered yet
	unsaved error // why the last change was not stored
	unread  error
	// owed holds the changes that are not stored yet, in order. It belongs to the disk's queue.
	owed []storeCall
	// setAside outlasts the one answer of the store that names a damaged file.
	setAside string

	// proofs has the missed wins to itself, because each may take a second or two.
	proofs     *diskQueue
	proving    context.Context
	stopProofs context.CancelFunc
}

type storeCall func(context.Context) (puzzle.Progress, error)

func newProgress(dataDir string) progress {
	ctx, cancel := context.WithCancel(context.Background())
	return progress{store: puzzle.NewStore(dataDir), proofs: newDiskQueue(), proving: ctx, stopProofs: cancel}
}

func (p *progress) close() {
	p.stopProofs()
	p.proofs.close()
}

// askStore runs call off the UI thread, takes over the progress that it returns, and hands its error to then.
func (w *window) askStore(call storeCall, then func(error)) {
	p := &w.progress
	p.pending++
	w.disk.add(func() {
		stored, err := call(context.Background())
		puzzle.Builtin() // the first call parses them all
		w.do(func() {
			p.pending--
			p.noteSetAside(stored.SetAside)
			// An answer knows nothing of later changes, nor of those that could not be stored.
			if err == nil && p.pending == 0 && p.unsaved == nil {
				p.Progress = stored
			}
			then(err)
			w.draw()
		})
	})
}

func (p *progress) noteSetAside(path string) {
	if path != "" {
		p.setAside = path
	}
}

// loadProgress calls then even if the file cannot be read.
func (w *window) loadProgress(then func()) {
	w.askStore(w.progress.store.Load, func(err error) {
		w.progress.unread = err
		then()
	})
}

// saveProgress shows changed at once, and has the store make the same change.
func (w *window) saveProgress(changed puzzle.Progress, change storeCall) {
	w.progress.Progress = changed
	w.storeProgress(change)
}

// storeProgress makes the changes that the disk has refused so far, and then these.
func (w *window) storeProgress(changes ...storeCall) {
	p := &w.progress
	w.askStore(func(ctx context.Context) (stored puzzle.Progress, err error) {
		if p.owed = append(p.owed, changes...); len(p.owed) == 0 {
			return p.store.Load(ctx)
		}
		for len(p.owed) > 0 && err == nil {
			if stored, err = p.owed[0](ctx); err == nil {
				p.owed = p.owed[1:]
			}
		}
		return stored, err
	}, func(err error) {
		if p.unsaved, p.unread = err, nil; err != nil {
			w.retryStoring()
		}
	})
}

// addMissedWins makes the player's own puzzles of positions in which the side to move had a forced win.
// It returns at once. A position that is a puzzle already, or whose win cannot be proven, is left out.
func (w *window) addMissedWins(positions ...core.Position) {
	store, ctx := w.progress.store, w.progress.proving
	for _, position := range positions {
		w.progress.proofs.add(func() {
			stored, _, err := store.Add(ctx, position)
			if ctx.Err() != nil || errors.Is(err, puzzle.ErrDuplicate) || errors.Is(err, puzzle.ErrNoWin) || errors.Is(err, puzzle.ErrNotPlayable) {
				return
			}
			w.do(func() {
				if err != nil {
					w.tell(panel.Warning, w.T("A missed win could not be saved as a puzzle"), w.ProgressProblem(err))
					w.draw()
					return
				}
				w.progress.noteSetAside(stored.SetAside)
				w.loadProgress(func() {})
			})
		})
	}
}
