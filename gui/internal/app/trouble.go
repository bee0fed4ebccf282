package app

import (
	"errors"
	"path/filepath"

	"gomoku/gui/internal/document"
	"gomoku/gui/internal/profile"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/view"
)

// trouble reports a failing disk. Each kind of failure gets one dialog a run, however often it comes back.
type trouble struct {
	app                            *App
	settingsPath                   string
	unreadSettings                 error
	warnedOfGame, warnedOfSettings bool
	warnedOfResults                bool
}

func (t *trouble) storeChanged(d *document.Document) {
	a, say := t.app, t.app.Words
	switch {
	case d.StoreErr == nil:
		d.Tell(view.Good, say.T("The game is being saved again"))
	case !t.warnedOfGame:
		t.warnedOfGame = true
		detail := t.playOn(d.StoreErr, a.DataDir)
		if a.DataDir == Nowhere {
			detail = say.T("There is no home folder, because HOME is not set. You can play on.")
		}
		a.Complain(say.T("This game is not being saved automatically"),
			detail+"\n\n"+say.T("To keep the game, choose “{command}” and another folder.", say.T("Save as…")))
	}
}

func (t *trouble) settingsFailed(err error) {
	if !t.warnedOfSettings && t.app.DataDir != Nowhere {
		t.warnedOfSettings = true
		t.app.Complain(t.app.Words.T("The settings could not be saved"), t.playOn(err, filepath.Dir(t.settingsPath)))
	}
}

// resultsFailed is silent about a data folder that is known to fail.
func (t *trouble) resultsFailed(err error) {
	if a := t.app; !t.warnedOfResults && !t.warnedOfGame && a.DataDir != Nowhere {
		t.warnedOfResults = true
		a.Complain(a.Words.T("The results could not be saved"), t.playOn(err, a.Profiles.Dir()))
	}
}

func (t *trouble) reportProfileFaults(faults []profile.Fault) {
	if len(faults) == 0 {
		return
	}
	say := t.app.Words
	details := []string{say.T("No game, puzzle or lesson is lost, and ratings are worked out again from the library. A profile may need its name again.")}
	for _, fault := range faults {
		if fault.Err == nil {
			details = append(details, say.T("The file is damaged. It is kept here:"), fault.Path)
		} else {
			details = append(details, say.FileProblem(fault.Err), fault.Path)
		}
	}
	t.app.Complain(say.T("A profile could not be read in full"), details...)
}

func (t *trouble) playOn(err error, folder string) string {
	say := t.app.Words
	return view.Lines(say.FileProblem(err), say.T("You can play on. Saving starts again by itself once this folder can be written:"), folder)
}

func (t *trouble) reportUnreadSettings() {
	if t.unreadSettings == nil {
		return
	}
	say := t.app.Words
	detail := view.Lines(say.FileProblem(t.unreadSettings), t.settingsPath)
	if damaged, ok := errors.AsType[*settings.DamagedError](t.unreadSettings); ok {
		detail = view.Lines(say.T("The file is damaged. It is kept here:"), damaged.KeptAs)
	}
	t.app.Complain(say.T("Some settings could not be read, and were reset"), detail)
}
