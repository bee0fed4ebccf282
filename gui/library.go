package gui

import (
	"context"
	"slices"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/replay"
	"gomoku/replay/library"
)

func (w *window) showLibrary() {
	words := w.naming()
	w.startJob(w.T("Reading the library…"), func(ctx context.Context, progress func(float64)) func() {
		entries, err := w.library.List(ctx, progress)
		if err != nil {
			return func() { w.complain(w.T("Could not read the library"), w.FileProblem(err)) }
		}
		games := newCatalogue(words, entries)
		return func() { w.showGames(games) }
	})
}

// showFileAgain goes back to the list that the open game was chosen from.
func (w *window) showFileAgain() {
	words, file := w.naming(), w.document.origin
	w.startJob(w.T("Listing the games…"), func(context.Context, func(float64)) func() {
		games := fileCatalogue(words, file)
		return func() { w.showGames(games) }
	})
}

func (l *gameList) declareCommands() {
	w := l.w
	some := func() bool { return l.chosen() != nil }
	l.open = &command{label: w.T("Open"), enabled: some, run: l.openChosen}
	l.export = &command{label: w.T("Export…"), enabled: func() bool { return some() && l.chosen().Err == nil }, run: l.exportChosen}
	l.remove = &command{label: w.T("Delete"), enabled: func() bool { return some() && l.games.isLibrary() }, run: l.deleteChosen}
	l.undo = &command{label: w.T("Undo delete"), enabled: func() bool { return len(l.deleted) > 0 }, run: l.restore}
}

// undoKey leaves Ctrl+Z to the search field while there is nothing to bring back.
func (l *gameList) undoKey() bool {
	taken := l.undo.isEnabled()
	l.perform(l.undo)
	return taken
}

// inPlay reports whether the session is still storing its game in e's file.
func (w *window) inPlay(e *library.Entry) bool {
	return e.Path == w.autosave.Path() && !w.timeline.snapshot.OnlyOpened
}

func (l *gameList) openChosen() {
	w, e, file := l.w, l.chosen(), l.games.file
	if e.Err != nil {
		w.open(e.Path) // which says why not, over the list
		return
	}
	l.close()
	switch {
	case !l.games.isLibrary():
		file.index, file.at = e.Index, game.Root
		w.startJob(w.T("Opening the game…"), func(context.Context, func(float64)) func() { return w.gameOf(file.games, file) })
	case !w.inPlay(e):
		w.open(e.Path)
	}
}

func (l *gameList) exportChosen() {
	e, games := l.chosen(), l.games
	chosen := subject{from: games.file, exported: func(name string) { l.status.Set(l.w.T("Exported “{name}”.", name)) }}
	chosen.among = games.gamesOf(l.found)
	l.w.export(func(ctx context.Context) (_ subject, err error) {
		if !games.isLibrary() {
			chosen.record, _ = games.file.games.Game(e.Index)
		} else if chosen.record, err = replay.OpenContext(ctx, e.Path); err != nil {
			return chosen, err
		}
		chosen.position, chosen.end = chosen.record.End, chosen.record.End
		state, err := chosen.record.StateAt(chosen.end)
		for _, color := range []core.Color{core.Black, core.White} {
			chosen.names[state.SeatOf(color)] = games.name(e, color)
		}
		return chosen, err
	})
}

func (l *gameList) deleteChosen() {
	w, e := l.w, l.chosen()
	if w.inPlay(e) || e.Path == w.autosave.AsidePath() || e.Path == w.autosave.Path() && w.timeline.snapshot.CanReturn {
		l.status.Warn(w.T("That game is on the board. Start another first."))
		return
	}
	var deleted library.Deleted
	l.edit(func() (err error) {
		w.autosave.Release(e.Path) // the game before one that was only opened
		deleted, err = w.library.Delete(e.Path)
		return err
	}, w.T("Could not delete the game"), func() {
		l.deleted = append(l.deleted, deleted)
		l.status.Set(w.T("The game was deleted."))
	})
}

func (l *gameList) restore() {
	w, last := l.w, len(l.deleted)-1
	deleted := l.deleted[last]
	l.edit(func() error { return w.library.Restore(deleted) }, w.T("Could not bring the game back"), func() {
		l.deleted = slices.Delete(l.deleted, last, last+1)
		l.status.Set(w.T("The game is back."))
	})
}

// edit changes the library on the disk, and then lists it again. It allows one change at a time.
func (l *gameList) edit(change func() error, failure string, changed func()) {
	w, words := l.w, l.w.naming()
	if l.editing {
		return
	}
	l.editing = true
	w.disk.add(func() {
		var entries []library.Entry
		err := change()
		if err == nil {
			entries, err = w.library.List(context.Background(), nil)
		}
		games := newCatalogue(words, entries)
		w.do(func() {
			if l.editing = false; err != nil {
				w.complain(failure, w.FileProblem(err))
				return
			}
			changed()
			l.show(games, l.list.Chosen())
		})
	})
}
