package gui

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"time"

	"gomoku/core/session"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/settings"
	"gomoku/replay"
)

// nowhere stands in for a folder that the user does not have. Nothing can be made below it.
const nowhere = os.DevNull

const storageRetry = 5 * time.Second

// diskTrouble is what the window knows of a failing disk.
type diskTrouble struct {
	game, settings error // why each is not being stored
	// Each kind of failure gets one dialog a run, however often it comes back.
	warnedOfGame, warnedOfSettings bool
	retry                          timer // for the settings and the progress; the session has its own
}

// followStore takes the session's news of the automatic saving: a failure, or nil once that is over.
func (w *window) followStore(err error) {
	s := &w.trouble
	switch s.game = err; {
	case err == nil:
		w.tell(panel.Good, w.T("The game is being saved again"), "")
	case !s.warnedOfGame:
		s.warnedOfGame = true
		detail := lines(w.FileProblem(err), w.T("You can play on. Saving starts again by itself once this folder can be written:"), w.dataDir)
		if w.dataDir == nowhere {
			detail = w.T("There is no home folder, because HOME is not set. You can play on.")
		}
		w.complain(w.T("This game is not being saved automatically"), detail+"\n\n"+w.saveElsewhere())
	}
	w.draw()
}

func (w *window) saveElsewhere() string {
	return w.T("To keep the game, choose “{command}” and another folder.", w.T("Save as…"))
}

// unsavedLine is the banner's reminder, for as long as the failure lasts.
func (w *window) unsavedLine() string {
	switch {
	case w.trouble.game == nil:
		return ""
	case errors.Is(w.trouble.game, session.ErrEarlierGame):
		return w.T("An earlier game is not saved yet.")
	default:
		return w.T("{sentence}.", w.T("This game is not being saved automatically"))
	}
}

// storeSettings writes all that has changed since the last write that went well.
func (w *window) storeSettings() {
	chosen := w.settings
	w.disk.add(func() {
		err := chosen.Save(w.settingsPath, w.stored)
		if err == nil {
			w.stored = chosen
		}
		w.do(func() { w.followSettingsStore(err) })
	})
}

func (w *window) followSettingsStore(err error) {
	s := &w.trouble
	if s.settings = err; err == nil {
		return
	}
	w.retryStoring()
	if !s.warnedOfSettings && w.dataDir != nowhere {
		s.warnedOfSettings = true
		w.complain(w.T("The settings could not be saved"), lines(w.FileProblem(err),
			w.T("You can play on. Saving starts again by itself once this folder can be written:"), filepath.Dir(w.settingsPath)))
	}
}

func (w *window) retryStoring() { w.trouble.retry.start(storageRetry, w.storeOwed) }

// storeOwed repeats the writes that have failed.
func (w *window) storeOwed() {
	if w.trouble.settings != nil {
		w.storeSettings()
	}
	if w.progress.unsaved != nil {
		w.storeProgress()
	}
}

func (w *window) reportUnreadSettings(err error) {
	detail := lines(w.FileProblem(err), w.settingsPath)
	if damaged, ok := errors.AsType[*settings.DamagedError](err); ok {
		detail = lines(w.T("The file is damaged. It is kept here:"), damaged.KeptAs)
	}
	w.complain(w.T("Some settings could not be read, and were reset"), detail)
}

// sweep clears away the temporary files of saves that were killed. The autosave sweeps the data folder.
func (w *window) sweep() {
	folders := []string{filepath.Dir(w.settingsPath), w.lastFolder()}
	for _, path := range w.settings.Recent {
		if hasOwnExtension(path) && !slices.Contains(folders, filepath.Dir(path)) {
			folders = append(folders, filepath.Dir(path))
		}
	}
	w.disk.add(func() {
		for _, folder := range folders {
			replay.Sweep(folder)
		}
	})
}
