package database

import (
	"cmp"
	"context"
	"path/filepath"

	"gomoku/core/game"
)

// Report says what came of an import.
type Report struct {
	Added, Duplicates int
	Problems          []Problem
}

// Import adds the games in files, folders and zips. With an error, or if the program is killed, the database stays as it was.
func (s *Shelf) Import(ctx context.Context, id ID, paths []string, options ReadOptions) (report Report, err error) {
	err = s.locked(ctx, func() error {
		m, err := s.read(id)
		if err != nil {
			return err
		}
		im := &importer{manifest: m, dir: s.folder(id), known: map[identity]struct{}{}}
		defer im.close()
		if err := im.readParts(ctx); err != nil {
			return err
		}
		reading := &scan{ReadOptions: options, prepare: storedEntryOf, take: im.take}
		if err := reading.run(ctx, paths); err != nil {
			return err
		}
		if report = (Report{im.Games - m.Games, im.duplicates, reading.problems}); report.Added == 0 {
			return nil
		}
		if err := cmp.Or(im.finishPart(), ctx.Err()); err != nil {
			return err
		}
		return s.write(id, im.manifest)
	})
	return report, err
}

// CreateFrom is Create and Import. Unless some game is added, it leaves no database and returns no ID.
func (s *Shelf) CreateFrom(ctx context.Context, name string, paths []string, options ReadOptions) (ID, Report, error) {
	id, err := s.Create(ctx, name)
	if err != nil {
		return "", Report{}, err
	}
	report, err := s.Import(ctx, id, paths, options)
	if err != nil || report.Added == 0 {
		return "", report, cmp.Or(err, s.Delete(context.WithoutCancel(ctx), id))
	}
	return id, report, nil
}

func storedEntryOf(record *game.Record) (entry, error) {
	e := entryOf(record)
	e.identify(record)
	err := e.pack(record)
	return e, err
}

// importer writes new parts beside a database's own, and prepares the manifest that will name them.
type importer struct {
	manifest
	dir        string
	known      map[identity]struct{}
	duplicates int
	// small is the last part, if it is worth writing again with the new games, so that many small imports make few parts.
	small  *partFile
	writer *partWriter
}

func (im *importer) readParts(ctx context.Context) error {
	for _, name := range im.Parts {
		file, err := openPart(filepath.Join(im.dir, name))
		if err := cmp.Or(ctx.Err(), err); err != nil {
			return err
		}
		for i := range file.games {
			im.known[file.games[i].Identity] = struct{}{}
		}
		if im.small = nil; len(file.games) < partGames/4 && len(file.steps) < partSteps/4 {
			im.small = file
		}
	}
	return nil
}

func (im *importer) take(e *entry) error {
	if _, known := im.known[e.Identity]; known {
		im.duplicates++
		return nil
	}
	im.known[e.Identity] = struct{}{}
	im.Games++
	if im.writer == nil {
		if err := im.startPart(); err != nil {
			return err
		}
	}
	if err := im.writer.write(e); err != nil || !im.writer.full() {
		return err
	}
	return im.finishPart()
}

func (im *importer) startPart() (err error) {
	if im.writer, err = createPart(im.dir); err != nil || im.small == nil {
		return err
	}
	small := im.small
	im.small, im.Parts = nil, im.Parts[:len(im.Parts)-1]
	return small.copyTo(im.writer)
}

func (im *importer) finishPart() error {
	w := im.writer
	if w == nil {
		return nil
	}
	im.writer, im.Parts = nil, append(im.Parts, w.name)
	return w.finish()
}

// close leaves an unfinished part to the sweep.
func (im *importer) close() {
	if im.writer != nil {
		_ = im.writer.file.Close()
	}
}
