package database

import (
	"bytes"
	"context"
	"io"
	"os"
	"slices"
	"sync"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/replay"
	"gomoku/replay/library"
)

// OwnGames makes a database of a profile's games in the library. It stores nothing, and reads only the files that have changed.
// It is safe for concurrent use.
type OwnGames struct {
	library *library.Library

	mutex   sync.Mutex
	entries map[ownFile]*entry
	files   []ownFile // of db
	db      *Database
}

// ownFile is equal for as long as a game's entry is.
type ownFile struct {
	path           string
	size, modified int64
	black, white   string
}

// NewOwnGames does not touch the disk.
func NewOwnGames(l *library.Library) *OwnGames { return &OwnGames{library: l} }

// Database returns the profile's games as they are now, without its studies. name says who played a colour.
func (o *OwnGames) Database(ctx context.Context, profile game.ProfileID, name func(*library.Entry, core.Color) string) (*Database, error) {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	listed, err := o.library.List(ctx, nil)
	if err != nil {
		return nil, err
	}
	var files []ownFile
	for i := range listed {
		if e := &listed[i]; e.Err == nil && !e.Study && e.Moves > 0 && e.BelongsTo(profile) {
			if info, err := os.Stat(e.Path); err == nil {
				files = append(files, ownFile{e.Path, info.Size(), info.ModTime().UnixNano(), name(e, core.Black), name(e, core.White)})
			}
		}
	}
	if o.db != nil && slices.Equal(files, o.files) {
		return o.db, nil
	}
	entries := make([]*entry, len(files))
	inParallel(ctx, len(files), func(i int) { entries[i] = o.entry(ctx, files[i]) })
	o.entries = make(map[ownFile]*entry, len(files))
	for i, e := range entries {
		o.entries[files[i]] = e
	}
	if ctx.Err() != nil {
		return nil, ctx.Err() // the next call goes on from here
	}
	o.files, o.db = files, newDatabase(ownParts(files, entries))
	return o.db, nil
}

// entry returns nil for a file that has just gone or been damaged.
func (o *OwnGames) entry(ctx context.Context, file ownFile) *entry {
	if known := o.entries[file]; known != nil {
		return known
	}
	record, err := replay.OpenContext(ctx, file.path)
	if err != nil {
		return nil
	}
	e := entryOf(record)
	e.black, e.white = label(file.black), label(file.white)
	return &e
}

func ownParts(files []ownFile, entries []*entry) (parts []*part) {
	var games catalogue
	var paths []string
	for i, e := range entries {
		if e != nil {
			games.add(e)
			paths = append(paths, files[i].path)
		}
		if games.full() || i == len(entries)-1 && len(paths) > 0 {
			parts = append(parts, newPart(games, &ownStore{games.index(), paths}))
			games, paths = catalogue{}, nil
		}
	}
	return parts
}

// ownStore has its index in memory, and its records in the library's files.
type ownStore struct {
	index []byte
	paths []string
}

func (s *ownStore) readIndex(read func(io.ReaderAt, int64) error) error {
	return read(bytes.NewReader(s.index), int64(len(s.index)))
}

func (s *ownStore) record(ctx context.Context, index int) (*game.Record, error) {
	return replay.OpenContext(ctx, s.paths[index])
}

// LibraryPath returns the file of a game of OwnGames, and "" for any other.
func (db *Database) LibraryPath(id GameID) string {
	p, index := db.find(id)
	if own, is := p.store.(*ownStore); is {
		return own.paths[index]
	}
	return ""
}
