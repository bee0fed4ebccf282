// Package library lists, searches and deletes the games that replay.Autosave
// has kept. They stay plain .gomoku files; the index beside them only saves
// time, and is rebuilt whenever it is missing or out of date.
package library

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"gomoku/replay"
)

// Library is the games in one data folder. It is safe for concurrent use.
type Library struct{ games, trash, index string }

// New returns the library inside dataDir. It does not touch the disk.
func New(dataDir string) *Library {
	return &Library{
		games: replay.NewAutosave(dataDir).Dir(),
		trash: filepath.Join(dataDir, "deleted"),
		index: filepath.Join(dataDir, "library.index"),
	}
}

// List returns every game, the newest first. A file that does not open is listed
// with its Err. Progress, unless nil, is told the share done, from any goroutine.
func (l *Library) List(ctx context.Context, progress func(done float64)) ([]Entry, error) {
	l.emptyOldTrash()
	names, err := l.names()
	if err != nil {
		return nil, err
	}
	known := readIndex(l.index)
	entries, stamps := make([]Entry, len(names)), make([]stamp, len(names))
	var next, added, kept atomic.Int64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for i := int(next.Add(1) - 1); i < len(names) && ctx.Err() == nil; i = int(next.Add(1) - 1) {
				var indexed bool
				if entries[i], stamps[i], indexed = l.entry(ctx, names[i], known); indexed {
					kept.Add(1)
				} else if entries[i].Err == nil {
					added.Add(1)
				}
				if progress != nil && i%100 == 0 {
					progress(float64(i) / float64(len(names)))
				}
			}
		})
	}
	if workers.Wait(); ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if added.Load() > 0 || int(kept.Load()) != len(known) {
		writeIndex(l.index, entries, stamps)
	}
	for i := range entries {
		if e := &entries[i]; e.Study && e.Title == "" { // not in the index, since it can change while the game's file does not
			e.Title = replay.StudyName(e.Path)
		}
	}
	slices.SortFunc(entries, func(a, b Entry) int { return cmp.Or(b.Started.Compare(a.Started), strings.Compare(b.Path, a.Path)) })
	return entries, nil
}

func (l *Library) names() ([]string, error) {
	files, err := os.ReadDir(l.games)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var names []string
	for _, file := range files {
		if name := file.Name(); !file.IsDir() && name[0] != '.' && strings.EqualFold(filepath.Ext(name), replay.Extension) {
			names = append(names, name)
		}
	}
	return names, err
}

// entry takes the stamp before it reads, so that a file which changes meanwhile is read again next time.
func (l *Library) entry(ctx context.Context, name string, known map[string]*row) (entry Entry, now stamp, indexed bool) {
	path := filepath.Join(l.games, name)
	info, err := os.Stat(path)
	if err != nil {
		return Entry{Path: path, Err: err}, now, false
	}
	now = stamp{info.Size(), info.ModTime().UnixNano()}
	if row := known[name]; row != nil && row.Stamp == now {
		entry, indexed = row.Entry, true
		entry.stones = row.Stones
	} else if record, err := replay.OpenContext(ctx, path); err != nil {
		entry.Err = err
	} else {
		entry = EntryOf(record)
	}
	if entry.Path = path; entry.Started.IsZero() {
		entry.Started = info.ModTime()
	}
	return entry, now, indexed
}
