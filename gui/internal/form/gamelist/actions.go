package gamelist

import (
	"context"
	"slices"

	"gomoku/core"
	"gomoku/replay"
	"gomoku/replay/library"
)

// action is a button of the list.
type action struct {
	label   string
	enabled func() bool
	run     func()
}

func (l *gameList) openChosen() {
	e, file, files := l.chosen(), l.games.file, l.u.App.Files
	if e.Err == nil { // otherwise opening says why not, over the list
		l.close()
	}
	if file.Index = e.Index; l.games.isLibrary() {
		files.Open(e.Path)
	} else {
		files.OpenGame(file)
	}
}

func (l *gameList) deleteChosen() {
	u, e := l.u, l.chosen()
	if other := keeper(u.App.Profiles, e); other != nil {
		l.status.Warn(u.T("Only {name} can delete that game.", other.Label(*u.Words)))
		return
	}
	if u.App.Tabs.Holds(e.Path) {
		l.status.Warn(u.T("That game is open. Close its tab first."))
		return
	}
	var deleted library.Deleted
	l.edit(func() (err error) {
		deleted, err = u.App.Library.Delete(e.Path)
		return err
	}, u.T("Could not delete the game"), func() {
		l.deleted = append(l.deleted, deleted)
		l.status.Set(u.T("The game was deleted."))
	})
}

func (l *gameList) declareCommands() {
	u := l.u
	some := func() bool { return l.chosen() != nil }
	l.open = &action{label: u.T("Open"), enabled: some, run: l.openChosen}
	l.export = &action{label: u.T("Export…"), enabled: func() bool { return some() && l.chosen().Err == nil }, run: l.exportChosen}
	l.review = &action{label: u.T("Review these…"), enabled: func() bool { return some() && !u.App.Front().HelpBarred() }, run: func() {
		l.lists.askToReview(l.games, l.found, l.close)
	}}
	l.remove = &action{label: u.T("Delete"), enabled: func() bool { return some() && l.games.isLibrary() }, run: l.deleteChosen}
	l.undo = &action{label: u.T("Undo delete"), enabled: func() bool { return len(l.deleted) > 0 }, run: l.restore}
}

// undoKey leaves Ctrl+Z to the search field while there is nothing to bring back.
func (l *gameList) undoKey() bool {
	taken := l.undo.enabled()
	l.perform(l.undo)
	return taken
}

func (l *gameList) exportChosen() {
	e, games := l.chosen(), l.games
	chosen := subject{from: games.file, exported: func(name string) { l.status.Set(l.u.T("Exported “{name}”.", name)) }}
	chosen.among = games.gamesOf(l.found)
	l.lists.export(func(ctx context.Context) (_ subject, err error) {
		if !games.isLibrary() {
			chosen.record, _ = games.file.Games.Game(e.Index)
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

func (l *gameList) restore() {
	u, last := l.u, len(l.deleted)-1
	deleted := l.deleted[last]
	l.edit(func() error { return u.App.Library.Restore(deleted) }, u.T("Could not bring the game back"), func() {
		l.deleted = slices.Delete(l.deleted, last, last+1)
		l.status.Set(u.T("The game is back."))
	})
}

// edit changes the library on the disk, and then lists it again. It allows one change at a time.
func (l *gameList) edit(change func() error, failure string, changed func()) {
	u, words, looking := l.u, l.games.Naming, l.games.viewer
	if l.editing {
		return
	}
	l.editing = true
	u.App.Disk.Run(func(context.Context) func() {
		var entries []library.Entry
		err := change()
		if err == nil {
			entries, err = u.App.Library.List(context.Background(), nil)
		}
		games := newCatalogue(words, looking, entries)
		return func() {
			if l.editing = false; err != nil {
				u.App.Complain(failure, u.FileProblem(err))
				return
			}
			changed()
			l.show(games, l.list.Chosen())
		}
	})
}
