// Package explorer holds the game database that is chosen, its filter and its last search, which all tabs share.
// It belongs to the UI thread, and reads and searches off it.
package explorer

import (
	"context"
	"slices"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/narrator"
	"gomoku/gui/internal/prefs"
	"gomoku/gui/internal/profile"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/task"
	"gomoku/replay/database"
	"gomoku/replay/library"
)

// OwnGames stands for the current profile's games in the library.
const OwnGames database.ID = ""

// Explorer reads nothing until Refresh is called.
type Explorer struct {
	Shelf *database.Shelf
	// Named lists the databases on the shelf, as they were last read.
	Named  []database.Info
	Filter database.Filter
	// Shape, unless it is nil, is searched for instead of the position.
	Shape *Shape
	// Scores puts each move's score on the board, instead of the number of its games.
	Scores bool

	prefs           *prefs.Store
	profiles        *profile.Family
	own             *database.OwnGames
	reading, search *task.Slot
	wanted          source
	opened          *Opened
	asked           question
	answer          *Answer
}

// source is all that calls for another database when it changes.
type source struct {
	id       database.ID
	profile  game.ProfileID
	language string
}

// Opened is a database that has been read, or else the reason why it could not be.
type Opened struct {
	database.Info
	DB              *database.Database
	Players, Events database.Names
}

// New does not touch the disk.
func New(dataDir string, games *library.Library, chosen *prefs.Store, profiles *profile.Family, tasks *task.Runner) *Explorer {
	return &Explorer{
		Shelf: database.NewShelf(dataDir), prefs: chosen, profiles: profiles, own: database.NewOwnGames(games),
		reading: tasks.Slot(), search: tasks.Slot(),
	}
}

// Chosen names the database in use.
func (e *Explorer) Chosen() database.ID { return database.ID(e.prefs.Database) }

// Choose changes to a database, also for the next launch.
func (e *Explorer) Choose(id database.ID) {
	e.prefs.Change(func(s *settings.Settings) { s.Database = string(id) })
	e.Refresh()
}

// Opened returns the chosen database, or nil until it has been read.
func (e *Explorer) Opened() *Opened { return e.opened }

func (e *Explorer) source() source {
	if id := e.Chosen(); id != OwnGames {
		return source{id: id}
	}
	return source{OwnGames, e.profiles.Current().ID, e.prefs.Language}
}

// Refresh lists the databases again, and reads the chosen one if it has changed.
func (e *Explorer) Refresh() {
	if now := e.source(); now != e.wanted {
		e.search.Stop()
		e.wanted, e.opened, e.asked, e.answer = now, nil, question{}, nil
	}
	id, before := e.wanted.id, e.opened
	words, viewer := narrator.NamingOf(e.prefs.Words, &e.prefs.Settings), e.profiles.Viewer(e.prefs.Words)
	e.reading.Start(func(ctx context.Context) func() {
		named, err := e.Shelf.List()
		now := &Opened{Info: database.Info{ID: id, Err: err}}
		switch at := slices.IndexFunc(named, func(info database.Info) bool { return info.ID == id }); {
		case id == OwnGames:
			now.DB, now.Err = e.own.Database(ctx, viewer.ID, func(entry *library.Entry, color core.Color) string { return words.PlayerOf(entry, color, viewer) })
		case at >= 0:
			now = e.open(ctx, named[at], before)
		case err == nil:
			return func() { e.Choose(OwnGames) } // it has been deleted
		}
		if now.DB != nil {
			now.Players, now.Events = now.DB.Players(), now.DB.Events()
		}
		return func() { e.Named, e.opened = named, now }
	})
}

// open keeps what was read before, unless games have been added since.
func (e *Explorer) open(ctx context.Context, info database.Info, before *Opened) *Opened {
	now := &Opened{Info: info}
	if info.Err == nil && before != nil && before.DB != nil && before.Games == info.Games {
		now.DB = before.DB
	} else {
		now.DB, now.Err = e.Shelf.Open(ctx, info.ID)
	}
	return now
}
