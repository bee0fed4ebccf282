package database

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"gomoku/core/game"
	"gomoku/replay"
)

// ReadOptions steer the reading of files. The zero value will do.
type ReadOptions struct {
	// Encoding, unless empty, replaces the one that each file declares or implies.
	Encoding replay.Encoding
	// Progress, unless nil, is told the share done, from any goroutine.
	Progress func(done float64)
}

// Problem is a file that was left out for Err, or else one that was read with a Warning.
type Problem struct {
	File    string
	Err     error
	Warning replay.Warning
}

// scan reads the games of many files on all cores, and hands them on in their order.
type scan struct {
	ReadOptions
	// prepare runs on any goroutine, and take on the scan's own. An error of prepare costs one game, and one of take ends the scan.
	prepare  func(*game.Record) (entry, error)
	take     func(*entry) error
	problems []Problem
	done     float64
}

// loadingShare is how much of the work on a file is done once it is loaded.
const loadingShare = 0.3

// pending is a game of a file that is loaded.
type pending struct {
	source *replay.Source
	file   *replay.Collection
	index  int
}

func (s *scan) run(ctx context.Context, paths []string) error {
	const atOnce = 2048 // games
	if s.Progress == nil {
		s.Progress = func(float64) {}
	}
	for batch := range replay.Sources(ctx, paths) {
		games, err := s.load(ctx, batch)
		if err != nil {
			return err
		}
		for some := range slices.Chunk(games, atOnce) {
			if err := s.handOn(ctx, some); err != nil {
				return err
			}
		}
	}
	return ctx.Err()
}

func (s *scan) load(ctx context.Context, batch []replay.Source) (games []pending, err error) {
	options := replay.LoadOptions{Encoding: s.Encoding}
	if len(batch) == 1 {
		options.Progress = func(done float64) { s.Progress(s.done + done*loadingShare*batch[0].Share) }
	}
	files, errs := make([]*replay.Collection, len(batch)), make([]error, len(batch))
	inParallel(ctx, len(batch), func(i int) {
		if files[i], errs[i] = batch[i].Load(ctx, options); errs[i] == nil && !batch[i].Named && isStray(files[i]) {
			errs[i] = ErrStray
		}
	})
	for i, file := range files {
		source := &batch[i]
		if ctx.Err() != nil || errors.Is(errs[i], replay.ErrEncoding) {
			return nil, cmp.Or(ctx.Err(), errs[i])
		}
		if errs[i] != nil {
			s.problems, s.done = append(s.problems, Problem{File: source.Name, Err: errs[i]}), s.done+source.Share
			continue
		}
		for _, warning := range file.Warnings {
			s.note(source, warning)
		}
		for index := range file.Games {
			games = append(games, pending{source, file, index})
		}
		s.done += loadingShare * source.Share
	}
	s.Progress(s.done)
	return games, nil
}

// ErrStray leaves out a file that only mentions moves. It is read if it is asked for by its own path.
var ErrStray = errors.New("it looks like a log or a table of results; name it by itself to have it read")

// isStray tells the engines' logs and the lists of results that lie among a tournament's games.
func isStray(file *replay.Collection) bool {
	const sample, placeholder = 100, 2 // games, and moves
	if file.Format == replay.FormatPlayOK {
		return len(file.Games) >= 10 && !slices.ContainsFunc(file.Games, func(g replay.Summary) bool { return g.Moves > placeholder })
	}
	if file.Format != replay.FormatText {
		return false
	}
	doubts := func(w replay.Warning) bool { return w.Kind == replay.WarnSkipped || w.Kind == replay.WarnUnreadMove }
	looked, doubted := min(sample, len(file.Games)), 0
	for i := range looked {
		if _, warnings := file.Game(i * len(file.Games) / looked); slices.ContainsFunc(warnings, doubts) {
			doubted++
		}
	}
	return 10*doubted > looked
}

// note keeps only the first warning of a file, but all that name a member of a zip.
func (s *scan) note(source *replay.Source, warning replay.Warning) {
	switch last := len(s.problems) - 1; {
	case warning.Kind == replay.WarnBadMember:
		s.problems = append(s.problems, Problem{File: source.Name + "/" + warning.Text, Err: warning.Cause})
	case last < 0 || s.problems[last].File != source.Name:
		s.problems = append(s.problems, Problem{File: source.Name, Warning: warning})
	}
}

func (s *scan) handOn(ctx context.Context, games []pending) error {
	entries, errs, warnings := make([]entry, len(games)), make([]error, len(games)), make([][]replay.Warning, len(games))
	inParallel(ctx, len(games), func(i int) {
		var record *game.Record
		record, warnings[i] = games[i].file.Game(games[i].index)
		entries[i], errs[i] = s.prepare(record)
	})
	if ctx.Err() != nil {
		return ctx.Err()
	}
	for i, g := range games {
		s.done += (1 - loadingShare) * g.source.Share / float64(len(g.file.Games))
		if errs[i] != nil {
			s.problems = append(s.problems, Problem{File: g.source.Name, Err: errs[i]})
			continue
		}
		if len(warnings[i]) > 0 && len(g.file.Warnings) == 0 {
			s.note(g.source, warnings[i][0])
		}
		if err := s.take(&entries[i]); err != nil {
			return err
		}
	}
	s.Progress(min(s.done, 1))
	return nil
}

// inParallel does the work for each number below count, unless ctx ends first.
func inParallel(ctx context.Context, count int, work func(i int)) {
	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(count, runtime.GOMAXPROCS(0)) {
		workers.Go(func() {
			for i := int(next.Add(1) - 1); i < count && ctx.Err() == nil; i = int(next.Add(1) - 1) {
				work(i)
			}
		})
	}
	workers.Wait()
}
