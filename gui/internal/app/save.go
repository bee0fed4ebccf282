package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"weak"

	"gomoku/core/game"
	"gomoku/core/session"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/view"
	"gomoku/replay"
)

// saving is one request to save a document as it was seen.
type saving struct {
	doc    *document.Document
	seen   *session.Snapshot
	origin document.Origin
	path   string
}

// savedFiles is newer than the snapshot of a Save that was asked for while another was being written. It belongs to the disk's queue.
type savedFiles map[savedRecord]game.File

type savedRecord struct {
	session  weak.Pointer[session.Session] // so that a closed tab is freed
	document int
}

func (s saving) key() savedRecord { return savedRecord{weak.Make(s.doc.Session), s.seen.Document} }

func (f *Files) save() {
	d := f.app.Front()
	if path := d.Timeline.Snapshot.File.Path; path == "" {
		f.saveAs()
	} else {
		f.SaveTo(d, path)
	}
}

func (f *Files) saveAs() {
	d, say := f.app.Front(), f.app.Words
	s := d.Timeline.Snapshot
	path := cmp.Or(s.File.Path, f.SuggestPath(s.Record, d.Origin, replay.Extension))
	f.AskWhere(path, say.T("Save the game"), say.T("Save"), func(path string) { f.SaveTo(d, path) })
}

// SaveTo does not write over a change that someone else has made to the document's own file.
func (f *Files) SaveTo(d *document.Document, path string) {
	s := saving{d, d.Timeline.Snapshot, d.Origin, path}
	f.saveWith(s, func(path string, record *game.Record) (game.File, error) {
		if known := cmp.Or(f.saved[s.key()], s.seen.File); known.Path == path {
			return d.Autosave.Revise(known, record)
		}
		return d.Autosave.SaveAs(path, record)
	})
}

// saveWith calls store on the disk's queue.
func (f *Files) saveWith(s saving, store func(string, *game.Record) (game.File, error)) {
	record, say := s.seen.ToSave(time.Now()), f.app.Words
	var file game.File
	var noted *session.Answer
	f.Write(s.path, replay.FormatGomoku, s.origin, func() (err error) {
		if file, err = store(s.path, record); err == nil {
			f.saved[s.key()], noted = file, s.doc.Session.Saved(s.seen, file)
		} else if errors.Is(err, replay.ErrChanged) {
			return nil
		}
		return err
	}, func() {
		if noted == nil {
			f.offerToKeepBoth(s)
			return
		}
		f.Remember(file.Path)
		s.doc.Await(noted, func() { s.doc.Tell(view.Good, say.T("Saved"), ShortName(file.Path)) })
	})
}

func (f *Files) offerToKeepBoth(s saving) {
	say := f.app.Words
	f.app.window.Ask(view.Question{
		Title: say.T("“{name}” was changed by another program or window", ShortName(s.path)),
		Text:  say.T("Keep both saves yours beside it, under a numbered name. Replace loses the other change."),
		Answers: []view.Answer{
			{Label: say.T("Replace"), Run: func() { f.saveWith(s, s.doc.Autosave.SaveAs) }},
			{Label: say.T("Keep both"), Run: func() { f.saveWith(s, replay.SaveBeside) }},
		},
	})
}

// Write runs store off the UI thread and then done, unless that fails or would harm the file that the record came from.
func (f *Files) Write(path string, format replay.Format, from document.Origin, store func() error, done func()) {
	a, d, name := f.app, f.app.Front(), ShortName(path)
	slow := a.Tasks.Slot()
	slow.After(patience, func() { d.Announce(view.Info, a.Words.T("Saving “{name}”…", name)) })
	a.Disk.Run(func(context.Context) func() {
		var err error
		harmful := from.HarmedBy(path, format)
		if !harmful {
			err = store()
			replay.Sweep(filepath.Dir(path))
		}
		return func() {
			if !slow.Running() {
				d.ClearNotice()
			}
			slow.Stop()
			switch title := a.Words.T("Could not save “{name}”", name); {
			case harmful:
				a.Complain(title, a.Words.T("The game was opened from that file, which holds more or is in another format. Choose another name."))
			case err != nil:
				a.Complain(title, a.Words.FileProblem(err))
			default:
				done()
			}
		}
	})
}

// SuggestPath keeps the name of a file that held this game alone, but never suggests that very file or another recent one.
func (f *Files) SuggestPath(record *game.Record, from document.Origin, extension string) string {
	dir, name := filepath.Split(from.Path)
	stem := filepath.Join(dir, strings.TrimSuffix(name, filepath.Ext(name)))
	if name == "" || from.Games != nil || strings.EqualFold(filepath.Ext(name), extension) {
		stem = filepath.Join(cmp.Or(dir, f.LastFolder()), replay.SuggestName(record))
	}
	path := stem + extension
	for n := 2; slices.Contains(f.app.Prefs.Recent, path); n++ { // a study has its game's players and date
		path = fmt.Sprintf("%s (%d)%s", stem, n, extension)
	}
	return path
}

// AskWhere asks for a file to write, of the same kind as the suggested one.
func (f *Files) AskWhere(suggested, title, accept string, use func(path string)) {
	dir, name := filepath.Split(suggested)
	f.app.window.PickFile(view.FileQuestion{
		Title: title, Accept: accept, Saving: true, Dir: dir, Name: name, Extensions: []string{filepath.Ext(name)},
		Empty: f.app.Words.T("No files of this kind here"), Chosen: use,
	})
}

// ShortName is a file's name for a menu or a message.
func ShortName(path string) string { return i18n.Shorten(filepath.Base(path)) }
