package gui

import (
	"path/filepath"

	"gomoku/gui/internal/panel"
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
	w.disk.add(func() {
		record, err := w.autosave.Resume()
		w.do(func() {
			uncover()
			if err != nil {
				w.complain(w.T("The last game could not be resumed"), w.FileProblem(err))
			}
			if record == nil {
				w.newGame()
			} else {
				record.Players = w.withKnownEngines(record.Players)
				w.session.Resume(record)
			}
			then()
		})
	})
}
