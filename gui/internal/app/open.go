package app

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"gomoku/core/game"
	"gomoku/core/session"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/remote"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/view"
	"gomoku/replay"
)

// Source is something to open.
type Source struct {
	Path     string
	Text     string          // pasted, where there is no path
	Encoding replay.Encoding // chosen just now, or empty
	// again is the game to go back to, and at the node, when a file is read once more.
	again *int
	at    game.NodeID
}

// Open opens a file of any format.
func (f *Files) Open(path string) { f.Load(Source{Path: path}) }

// OpenFromOutside takes a file or an invitation that was dropped or given to a launch, once the tabs are back and no dialog or job is in the way.
func (f *Files) OpenFromOutside(target string) {
	if remote.IsLink(target) {
		f.outside = append(f.outside, func() { f.app.Friends.AskToJoin(target) })
		return
	}
	if path, isFile := replay.PastedPath(target); isFile && strings.HasPrefix(target, "file:") { // as some desktops pass it
		target = path
	}
	if absolute, err := filepath.Abs(target); err == nil && target != "" {
		f.outside = append(f.outside, func() { f.Open(absolute) })
	}
}

func (f *Files) openNextFromOutside() {
	for a := f.app; len(f.outside) > 0 && a.Tabs.Restored() && !a.covered && !a.Jobs.Running(); {
		open := f.outside[0]
		f.outside = f.outside[1:]
		open()
	}
}

// Load shows a source's game in a tab, or else the list of its games.
func (f *Files) Load(source Source) {
	a := f.app
	d := a.Tabs.Playing(source.Path)
	if d == nil {
		f.startReading(source)
		return
	}
	// The tab may have begun another game, and its store not yet have let go of this one.
	flushed := d.Session.Flush(func([]*game.Record) {})
	a.Jobs.Start(a.Words.T("Opening “{name}”…", ShortName(source.Path)), func(context.Context, func(float64)) func() {
		_ = flushed.Wait() // a closed session holds no file
		return func() {
			if a.Tabs.Playing(source.Path) == d {
				a.Tabs.Show(d)
			} else {
				f.Load(source)
			}
		}
	})
}

func (f *Files) startReading(source Source) {
	a, name := f.app, ShortName(source.Path)
	if source.Path == "" {
		name = a.Words.T("Pasted text")
	}
	a.Jobs.Start(a.Words.T("Opening “{name}”…", name), func(ctx context.Context, progress func(float64)) func() {
		if show := a.Homework.read(source.Path); show != nil {
			return show
		}
		if offer := a.keptFiles.offer(ctx, source.Path, progress); offer != nil {
			return offer
		}
		if info, err := os.Stat(source.Path); err == nil && info.IsDir() {
			return func() { a.Databases.askForName(source.Path) }
		}
		collection, from, err := f.read(ctx, source, progress)
		if err != nil {
			return func() { f.failToOpen(source.Path, name, err) }
		}
		show := f.showing(collection, from, source)
		if source.Encoding == "" {
			return show
		}
		tell := f.rememberEncoding(source.Path, source.Encoding)
		return func() { show(); tell() }
	})
}

// read runs off the UI thread.
func (f *Files) read(ctx context.Context, source Source, progress func(float64)) (collection *replay.Collection, from document.Origin, err error) {
	var file game.File
	before, _ := os.Stat(source.Path)
	if document.HasOwnExtension(source.Path) {
		file, _ = replay.Identify(source.Path) // reading it fails for the same cause
	}
	if source.Path == "" { // UTF-8, whatever the text says of the file that it came from
		collection, err = replay.LoadBytes(ctx, []byte(source.Text), replay.LoadOptions{Encoding: replay.UTF8, Progress: progress})
	} else {
		collection, err = replay.Load(ctx, source.Path, replay.LoadOptions{Encoding: cmp.Or(source.Encoding, f.encodings().For(source.Path)), Progress: progress})
	}
	if err != nil {
		return nil, from, err
	}
	from = document.Origin{Path: source.Path, Text: source.Text, Digest: file.Digest, Format: collection.Format, Encoding: collection.Encoding}
	if len(collection.Games) > 1 {
		from.Games = collection
	}
	if filepath.Dir(from.Path) == replay.NewAutosave(f.app.DataDir).Dir() {
		from.InLibrary, from.Stored, from.Path = from.Path, before, "" // Save must not write to a file that a running game may own
	}
	return collection, from, nil
}

// showing runs off the UI thread, and returns the function that shows what was read.
func (f *Files) showing(collection *replay.Collection, from document.Origin, source Source) (show func()) {
	undecided := source.Encoding == "" && f.encodings().For(source.Path) == "" && slices.ContainsFunc(collection.Warnings, isMisfit)
	if source.again != nil {
		from.Index = *source.again
	}
	if source.again != nil || from.Games == nil {
		opened := takeGame(collection, from, source.at)
		return func() {
			if shown := f.show(opened); shown && undecided {
				f.offerEncodings()
			}
		}
	}
	var sample replay.TextSample
	if undecided {
		sample = collection.Sample()
	}
	return func() {
		f.Remember(from.Path)
		f.app.window.ShowGames(from, func() {
			if len(sample) > 0 {
				f.app.window.ChooseEncoding(sample, from.Encoding, func(chosen replay.Encoding) { f.Load(Source{Path: from.Path, Encoding: chosen}) })
			}
		})
	}
}

// OpenGame opens the game at from.Index of a file with several.
func (f *Files) OpenGame(from document.Origin) {
	f.app.Jobs.Start(f.app.Words.T("Opening the game…"), func(context.Context, func(float64)) func() {
		opened := takeGame(from.Games, from, game.Root)
		return func() { f.show(opened) }
	})
}

// opened is a record on its way to a document.
type opened struct {
	record *game.Record
	from   document.Origin
	at     game.NodeID // the position to show first, unless it is the root
}

// takeGame runs off the UI thread.
func takeGame(collection *replay.Collection, from document.Origin, at game.NodeID) opened {
	from.Index = max(0, min(from.Index, len(collection.Games)-1))
	record, warnings := collection.Game(from.Index)
	from.Warnings = slices.Concat(warnings, collection.Warnings)
	if int(at) >= record.Len() {
		at = game.Root
	}
	if at == game.Root && from.Format == replay.FormatLib {
		at = record.StartNode()
	}
	if from.OwnFile() {
		record.File = game.File{Path: from.Path, Digest: from.Digest}
	}
	return opened{record, from, at}
}

// lendTo keeps what a profile does with someone else's record out of that person's games.
func (o *opened) lendTo(id game.ProfileID) {
	if !o.record.BelongsTo(id) {
		o.record.LendTo(id)
		o.from.Stored = nil
	}
}

func (o opened) start() document.Start {
	return document.Start{Origin: o.from, Load: func(s *session.Session) *session.Answer { return s.Open(o.record) }}
}

func (o opened) seek(d *document.Document) {
	t := d.Timeline
	switch fork := t.FindFork(0, 1); {
	case o.at != game.Root:
		d.Visit(o.at)
	case fork >= 0 && o.from.Format == replay.FormatLib,
		fork >= 0 && o.from.Format != replay.FormatGomoku && t.Snapshot.Record.Outcome() == game.NoOutcome:
		d.Seek(fork) // a book of openings has no last move to speak of
	}
}

// show never displaces a game in play, nor anything that has been changed. It reports whether the record got a document.
func (f *Files) show(o opened) bool {
	tabs, say := f.app.Tabs, f.app.Words
	f.Remember(o.from.Path)
	o.lendTo(f.app.Profiles.Current().ID)
	if same := tabs.find(o.isSavedIn); same != nil {
		tabs.Show(same)
		return false
	}
	replaced := tabs.find(o.supersedes)
	if replaced == nil && isUntouched(tabs.front) {
		replaced = tabs.front
	}
	d := tabs.add(o.start(), replaced)
	if d == nil {
		return false
	}
	if o.seek(d); len(o.from.Warnings) > 0 {
		var more string
		if n := len(o.from.Warnings) - 1; n > 0 {
			more = say.T("{n} more under Game, This file.", strconv.Itoa(n))
		}
		d.Announce(view.Warning, say.T("Opened with a warning"), say.Warning(o.from.Warnings[0]), more)
	}
	return true
}

func isUntouched(d *document.Document) bool {
	s := d.Timeline.Snapshot
	return !s.Linked() && s.Record.IsBlank() && !s.CanRedo && !s.Record.Study && s.Record.Before == (game.Score{})
}

// isSavedIn reports whether a document is just what the file holds.
func (o opened) isSavedIn(d *document.Document) bool {
	return o.record.File.Path != "" && d.Timeline.Snapshot.File == o.record.File
}

// supersedes reports whether a document only shows the same file, or another game of it.
func (o opened) supersedes(d *document.Document) bool {
	s, from := d.Timeline.Snapshot, &d.Origin
	same := from.Path == o.from.Path && from.InLibrary == o.from.InLibrary && (from.Text == o.from.Text || from.Database != "" && o.from.Database != "")
	return same && d.Opened() && d.Parent == nil && s.OnlyOpened
}

func (f *Files) failToOpen(path, name string, err error) {
	a := f.app
	if errors.Is(err, fs.ErrNotExist) && slices.Contains(a.Prefs.Recent, path) {
		a.Prefs.Change(func(s *settings.Settings) { s.Forget(path) })
	}
	if path == "" {
		a.Complain(a.Words.T("Could not paste a game"), a.Words.PasteProblem(err))
	} else {
		a.Complain(a.Words.T("Could not open “{name}”", name), a.Words.TeachingProblem(err))
	}
}
