package gui

import (
	"path/filepath"
	"reflect"

	"gomoku/core/game"
	"gomoku/gui/internal/panel"
	"gomoku/replay"
)

// firstGame shows the named file, else the game that was in play, else a new one.
func (w *window) firstGame(file string) {
	if file == "" {
		w.ensureGame(func() {})
		return
	}
	if absolute, err := filepath.Abs(file); err == nil {
		file = absolute
	}
	w.open(file)
}

// ensureGame calls then once the session has been given a game, which at a launch is the one that was in play.
func (w *window) ensureGame(then func()) {
	if w.timeline.snapshot.Game > 0 || len(w.document.arriving) > 0 {
		then()
		return
	}
	// A game started meanwhile would be stored in the resumed one's file.
	uncover := w.cover(&modal{})
	w.noticeTimer.start(patience, func() {
		w.notice.Message = say(panel.Info, w.T("Opening the last game…"), "")
		w.draw()
	})
	recent := w.settings.Recent
	w.disk.add(func() {
		record, err := w.autosave.Resume()
		file := findFileOf(record, recent)
		w.do(func() {
			uncover()
			if err != nil {
				w.complain(w.T("The last game could not be resumed"), w.FileProblem(err))
			}
			if record == nil {
				w.newGame()
			} else {
				w.document = file
				record.Players = w.withKnownEngines(record.Players)
				w.session.Resume(record)
			}
			then()
		})
	})
}

// findFileOf ties a resumed game to the file that it was last saved in, if any.
func findFileOf(record *game.Record, recent []string) document {
	const firstRevision = 1
	if record == nil || len(recent) == 0 || record.Started.IsZero() || !hasOwnExtension(recent[0]) {
		return document{}
	}
	saved, err := replay.Open(recent[0])
	if err != nil || !saved.Started.Equal(record.Started) || saved.Count() > record.Count() || saved.Study != record.Study {
		return document{}
	}
	file := document{path: recent[0]}
	if !record.Study && saved.Setup == record.Setup && saved.Count() == record.Count() && saved.End == record.End &&
		saved.Help == record.Help && reflect.DeepEqual(saved.Review, record.Review) {
		file.saved = firstRevision
	}
	return file
}
