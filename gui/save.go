package gui

import (
	"errors"
	"path/filepath"
	"time"

	"gomoku/core/game"
	"gomoku/core/session"
	"gomoku/gui/internal/panel"
	"gomoku/replay"
)

// lastSave is newer than the snapshot of a Save that was asked for while it was being written. It belongs to the disk's queue.
type lastSave struct {
	document int
	file     game.File
}

func (l *lastSave) fileOf(s *session.Snapshot) game.File {
	if l.document == s.Document {
		return l.file
	}
	return s.File
}

func (w *window) save() {
	if path := w.timeline.snapshot.File.Path; path == "" {
		w.saveAs()
	} else {
		w.saveTo(path)
	}
}

func (w *window) saveAs() {
	s := w.timeline.snapshot
	path := s.File.Path
	if path == "" {
		path = w.suggestPath(s.Record, w.document.origin, replay.Extension)
	}
	w.askWhere(path, w.T("Save the game"), w.T("Save"), w.saveTo)
}

// saveTo does not write over a change that someone else has made to the record's own file.
func (w *window) saveTo(path string) {
	s := w.timeline.snapshot
	w.saveWith(s, path, func(record *game.Record) (game.File, error) {
		if known := w.lastSave.fileOf(s); known.Path == path {
			return replay.Revise(known, record)
		}
		return replay.SaveAs(path, record)
	})
}

// saveWith calls store on the disk's queue.
func (w *window) saveWith(s *session.Snapshot, path string, store func(*game.Record) (game.File, error)) {
	record := s.RecordAt(time.Now())
	var file game.File
	var changed bool
	w.write(path, replay.FormatGomoku, w.document.origin, func() (err error) {
		file, err = store(record)
		if changed = errors.Is(err, replay.ErrChanged); changed {
			return nil
		}
		if err == nil {
			w.lastSave = lastSave{s.Document, file}
			w.session.Saved(s, file)
		}
		return err
	}, func(string) {
		if changed {
			w.offerToKeepBoth(s, path)
			return
		}
		w.tell(panel.Good, w.T("Saved"), shorten(filepath.Base(file.Path)))
		w.remember(file.Path)
	})
}

func (w *window) offerToKeepBoth(s *session.Snapshot, path string) {
	saving := func(store func(string, *game.Record) (game.File, error)) func() bool {
		return func() bool {
			w.saveWith(s, path, func(record *game.Record) (game.File, error) { return store(path, record) })
			return true
		}
	}
	w.ask(question{
		title:   w.T("“{name}” was changed by another program or window", shorten(filepath.Base(path))),
		content: paragraph(w.T("Keep both saves yours beside it, under a numbered name. Replace loses the other change.")),
		width:   dialogWidth, accept: w.T("Keep both"), onAccept: saving(replay.SaveBeside),
		other: w.T("Replace"), onOther: saving(replay.SaveAs),
	})
}
