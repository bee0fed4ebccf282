package app

import (
	"context"
	"errors"
	"strconv"

	"gomoku/core/game"
	"gomoku/core/merge"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/view"
	"gomoku/replay"
)

// branches brings moves into a study from another place: a copied branch of any tab, or a file.
type branches struct {
	app *App
	// copied is the version of a record that was on screen, which later edits do not reach, or nil.
	copied *game.Record
	node   game.NodeID
	// unpasted says that the copy was cut, and is nowhere else unless the cut is undone.
	unpasted bool
}

var errStudyChanged = errors.New("the study has changed during the merge")

func (b *branches) commands(list *command.List) {
	say, d := b.app.Words, b.app.Front()
	t := d.Timeline
	list.AddSubmenu(command.StudyBranch, say.T("Branch"),
		command.Command{
			Label: say.T("Copy the branch"), Key: command.ControlShift("C"), Helps: true, Disabled: t.At == 0,
			Run: func() { b.copy(d, t.Node()) },
		},
		command.Command{
			Label: say.T("Cut the branch"), Key: command.ControlShift("X"), Helps: true, Disabled: t.At == 0,
			Run: func() { b.cut(d.Study()) },
		},
		command.Command{
			Label: say.T("Copy the whole record"), Helps: true, Disabled: t.Snapshot.Record.IsBlank(),
			Run: func() { b.copy(d, game.Root) },
		},
		command.Command{Label: say.T("Paste the branch"), Key: command.ControlShift("V"), Helps: true, Disabled: b.copied == nil, Run: func() { b.paste(d) }},
		command.Command{Label: say.T("Merge a file…"), Helps: true, Run: b.askForFile})
}

func (b *branches) copy(d *document.Document, node game.NodeID) {
	say := d.Say
	b.unpasted = false
	if b.copied, b.node = d.Timeline.Snapshot.Record, node; node == game.Root {
		d.Tell(view.Good, say.T("Copied the whole record"), say.T("Paste the branch in another tab to merge the two."))
	} else {
		d.Tell(view.Good, say.T("Copied the branch from {move}", say.ActionName(b.copied.Action(node))), say.T("Paste it here or in another tab."))
	}
}

func (b *branches) cut(d *document.Document) {
	say, node := d.Say, d.Timeline.Node()
	b.copy(d, node)
	name := say.ActionName(b.copied.Action(node))
	d.Edit(func(record *game.Record, at game.NodeID) (game.NodeID, error) { return record.Cut(at), nil }, func() {
		b.unpasted = true
		d.Tell(view.Info, say.T("Cut the branch from {move}", name), say.T("Paste it here or in another tab."))
	})
}

// costOfQuitting names a branch that was cut and never pasted, or returns "".
func (b *branches) costOfQuitting() string {
	holdsIt := func(d *document.Document) bool {
		return d.Timeline.Studying() && d.Timeline.Snapshot.Record.SameAs(&b.copied.Tree)
	}
	if !b.unpasted || b.app.Tabs.find(holdsIt) != nil {
		return ""
	}
	say := b.app.Front().Say
	return view.Lines(say.T("Cut the branch from {move}", say.ActionName(b.copied.Action(b.node))), say.T("Paste it here or in another tab."))
}

func (b *branches) paste(d *document.Document) {
	say, from, node := b.app.Words, b.copied, b.node
	b.merge(d, say.T("Pasting the branch…"), say.T("Could not paste the branch"),
		func(_ context.Context, merger *merge.Merger, at game.NodeID, _ func(float64)) (done merged, err error) {
			done.focus, err = merger.Branch(at, from, node)
			done.pasted = true
			return done, err
		})
}

func (b *branches) askForFile() {
	say := b.app.Words
	b.app.window.PickFile(view.FileQuestion{
		Title: say.T("Merge a file into the study"), Accept: say.T("Merge"), Empty: say.T("No games here"),
		Dir: b.app.Files.LastFolder(), Extensions: replay.ReadableExtensions(), Chosen: b.mergeFile,
	})
}

func (b *branches) mergeFile(path string) {
	a, name := b.app, ShortName(path)
	size := a.Front().Timeline.Snapshot.Record.Rules.Size
	b.merge(a.Front(), a.Words.T("Merging “{name}”…", name), a.Words.T("Could not merge “{name}”", name),
		func(ctx context.Context, merger *merge.Merger, at game.NodeID, progress func(float64)) (merged, error) {
			file, _, err := a.Files.read(ctx, Source{Path: path}, func(share float64) { progress(share / 2) })
			if err != nil {
				return merged{}, err
			}
			done, games := merged{focus: at, warnings: file.Warnings}, file.All()
			games.Game = func(_ context.Context, index int) (*game.Record, error) {
				record, warnings := file.Game(index)
				if len(done.warnings) == 0 {
					done.warnings = warnings
				}
				return record, nil
			}
			done.otherSize, err = replay.MergeAll(ctx, merger, games, func(share float64) { progress((1 + share) / 2) })
			if done.otherSize == games.Count {
				err = &merge.SizeError{From: file.Games[0].Rules.Size, Into: size}
			}
			return done, err
		})
}

// merged is what a merge has to tell beside its report.
type merged struct {
	focus     game.NodeID
	pasted    bool
	otherSize int // games that were left out
	warnings  []replay.Warning
}

// merging runs off the UI thread.
type merging func(ctx context.Context, merger *merge.Merger, at game.NodeID, progress func(float64)) (merged, error)

// merge works on a copy of d's record, so that it can be cancelled, and opens a study only once there is something to put in it.
func (b *branches) merge(d *document.Document, doing, failure string, work merging) {
	a, before, at := b.app, d.Timeline.Snapshot.Record, d.Timeline.Node()
	a.Jobs.Start(doing, func(ctx context.Context, progress func(float64)) func() {
		after := before.Clone()
		merger := merge.Into(ctx, after)
		done, err := work(ctx, merger, at, progress)
		if err == nil && merger.Count() > replay.MaxMoves {
			err = &replay.FileError{Fault: replay.FaultTooMany}
		}
		if err != nil {
			return func() { a.Complain(failure, a.Words.MergeProblem(err)) }
		}
		report := merger.Finish()
		return func() {
			switch {
			case a.Front() != d || d.HelpBarred() || !sameContent(d.Timeline.Snapshot.Record, before):
				a.Complain(failure, a.Words.T("The record has changed meanwhile. Try again."))
			case after.SameAs(&before.Tree):
				d.Visit(done.focus)
				b.tell(d, a.Words.T("All of that is here already"), report, done)
			default:
				b.keep(d.Study(), before, after, report, done)
			}
		}
	})
}

func sameContent(a, b *game.Record) bool {
	return a.SameAs(&b.Tree) && a.Rules == b.Rules && a.Info == b.Info
}

func (b *branches) keep(study *document.Document, before, after *game.Record, report merge.Report, done merged) {
	study.Edit(func(record *game.Record, _ game.NodeID) (game.NodeID, error) {
		if !sameContent(record, before) {
			return game.Root, errStudyChanged
		}
		record.Tree, record.Lenient, record.Info = after.Tree, after.Lenient, after.Info
		return done.focus, nil
	}, func() { b.tell(study, study.Say.T("Moves added: {n}", strconv.Itoa(report.Added)), report, done) })
}

// tell uses the banner, but a dialog for what was left out or might surprise.
func (b *branches) tell(d *document.Document, title string, report merge.Report, done merged) {
	say := b.app.Words
	b.unpasted = b.unpasted && !done.pasted
	facts, cautions := say.MergeFacts(report), say.MergeCautions(report, done.otherSize)
	if len(done.warnings) > 0 {
		cautions = view.Lines(cautions, say.Warning(done.warnings[0]))
	}
	if d.Announce(view.Good, title, i18n.Join(facts...)); cautions != "" {
		b.app.window.Ask(view.Question{Title: title, Text: cautions})
	}
}
