package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"slices"
	"strings"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/merge"
	"gomoku/replay"
)

// merging is what -merge asks for.
type merging struct {
	out   string
	ins   []string
	size  int // of the games to take, or 0 for all
	force bool
}

// mergingOf returns what is wrong with a command line that has -merge, or else its job.
func mergingOf(flags *flag.FlagSet, size int, force bool) (job merging, err error) {
	flags.Visit(func(f *flag.Flag) {
		switch {
		case f.Name == "size" && (size < core.MinSize || size > core.MaxSize):
			err = fmt.Errorf("-size %d: %w", size, core.ErrSize)
		case f.Name == "size":
			job.size = size
		case !slices.Contains([]string{"merge", "force", "encoding"}, f.Name):
			err = fmt.Errorf("-merge does not go with -%s", f.Name)
		}
	})
	files := flags.Args()
	if late := slices.IndexFunc(files, func(name string) bool { return strings.HasPrefix(name, "-") }); late > 0 {
		return job, fmt.Errorf("%s must come before the files", files[late])
	}
	if len(files) < 2 {
		return job, errors.New("-merge needs OUT and at least one IN")
	}
	job.out, job.ins, job.force = files[0], files[1:], force
	return job, err
}

// merge writes one tree of all the games of the inputs, or else nothing.
func (c *converter) merge(job merging) error {
	single, holdsOne := replay.FormatFor(job.out)
	many, holdsMany := replay.CollectionFormatFor(job.out)
	switch {
	case !holdsOne && !holdsMany:
		return fmt.Errorf("%s: unknown format: the name must end in .gomoku, .sgf, .lib or another that -help lists", job.out)
	case !job.force && slices.ContainsFunc(job.ins, func(in string) bool { return sameFile(in, job.out) }):
		return fmt.Errorf("%s: the output would replace an input; -force allows that", job.out)
	}
	var tree mergedTree
	for _, in := range job.ins {
		if err := c.mergeFile(job, in, &tree); err != nil {
			return err
		}
	}
	if tree.record == nil {
		return fmt.Errorf("no game is on %d×%[1]d", job.size)
	}
	c.warnOfMerge(job.out, tree.record, tree.finish())
	written := conversion{in: job.ins[0], out: job.out, force: job.force}
	if holdsOne {
		return c.writeOne(written, tree.record, single)
	}
	return c.writeAll(written, replay.OneGame(tree.record), many)
}

func (c *converter) mergeFile(job merging, in string, tree *mergedTree) error {
	file, err := c.load(in)
	if err != nil {
		return err
	}
	for index, summary := range file.Games {
		if job.size != 0 && summary.Rules.Size != job.size {
			continue
		}
		if tree.record != nil && summary.Rules.Size != tree.record.Rules.Size {
			misfit := &merge.SizeError{From: summary.Rules.Size, Into: tree.record.Rules.Size}
			return fmt.Errorf("%s: game %d: %w; -size takes the games of one size", in, index+1, misfit)
		}
		if err := tree.add(c.game(in, file, index)); err != nil {
			return fmt.Errorf("%s: game %d: %w", in, index+1, err)
		}
	}
	return nil
}

func (c *converter) warnOfMerge(out string, record *game.Record, report merge.Report) {
	if report.OtherRule > 0 {
		c.warn(out, fmt.Sprintf("the tree has the rule of the first game, %v; games under another: %d", record.Rules.Variant, report.OtherRule))
	}
	if report.SetUps > 0 {
		c.warn(out, fmt.Sprintf("variations that start with set-up stones of their own: %d", report.SetUps))
	}
}

// mergedTree is the first game until a second one comes.
type mergedTree struct {
	record *game.Record
	merger *merge.Merger
}

func (t *mergedTree) add(record *game.Record) error {
	if t.record == nil {
		t.record = record
		return nil
	}
	if t.merger == nil {
		if err := t.start(); err != nil {
			return err
		}
	}
	if err := t.merger.Game(record); err != nil {
		return err
	}
	if t.merger.Count() > replay.MaxMoves {
		return &replay.FileError{Fault: replay.FaultTooMany}
	}
	return nil
}

// start goes on in a library or a study. A plain game is only one of the lines, and its players are not the tree's.
func (t *mergedTree) start() error {
	first := t.record
	plain := !first.Study && first.Count() == len(first.Path(first.MainEnd()))
	if plain {
		t.record = game.New(game.Setup{Rules: first.Rules, Opening: first.Opening, First: first.First, Clock: first.Clock})
	}
	t.record.Study, t.record.Spent = true, 0
	if t.merger = merge.Into(context.Background(), t.record); plain {
		return t.merger.Game(first)
	}
	return nil
}

func (t *mergedTree) finish() merge.Report {
	if t.merger == nil {
		return merge.Report{}
	}
	return t.merger.Finish()
}
