package gui

import (
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"gomoku/core/game"
	"gomoku/core/session"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/picker"
	"gomoku/gui/internal/settings"
	"gomoku/replay"
)

// document is the file that the game on screen belongs to.
type document struct {
	path   string // empty until the game is saved
	saved  int    // the revision that the file holds
	opened bool   // the game came from a file
	// arriving holds the paths of games that were handed to the session and have not come back yet.
	arriving []string
	request  int // only the newest wish to open a file counts
}

func (d *document) follow(s *session.Snapshot) {
	switch s.Cause {
	case session.Opened:
		d.path, d.saved, d.opened = d.arriving[0], s.Revision, true
		d.arriving = d.arriving[1:]
	case session.Started:
		d.path, d.opened = "", false
	default:
	}
}

func (w *window) title() string {
	switch {
	case w.document.path == "":
		return "Gomoku"
	case w.document.saved != w.timeline.snapshot.Revision:
		return "*" + filepath.Base(w.document.path) + " - Gomoku"
	default:
		return filepath.Base(w.document.path) + " - Gomoku"
	}
}

// firstGame shows the named file, else the game that was in play, else a new one.
func (w *window) firstGame(file string) {
	if file != "" {
		if absolute, err := filepath.Abs(file); err == nil {
			file = absolute
		}
		record, err := replay.Open(file)
		if w.opened(file, record, err); err == nil {
			return
		}
	}
	record, err := w.autosave.Resume()
	if err != nil {
		w.complain(w.T("The last game could not be resumed"), w.FileProblem(err))
	}
	if record == nil {
		w.newGame()
		return
	}
	w.findFileOf(record)
	record.Players = w.withKnownEngines(record.Players)
	w.session.Resume(record)
}

// findFileOf ties a resumed game to the file that it was last saved in, if any.
func (w *window) findFileOf(record *game.Record) {
	if len(w.settings.Recent) == 0 || record.Started.IsZero() {
		return
	}
	path := w.settings.Recent[0]
	saved, err := replay.Open(path)
	if err != nil || !saved.Started.Equal(record.Started) || saved.Len() > record.Len() {
		return
	}
	w.document.path = path
	if saved.Setup == record.Setup && saved.Len() == record.Len() && saved.End == record.End {
		w.document.saved = firstRevision
	}
}

const firstRevision = 1

func (w *window) open(path string) {
	w.document.request++
	request := w.document.request
	go func() {
		record, err := replay.Open(path)
		w.do(func() {
			if request == w.document.request {
				w.opened(path, record, err)
			}
		})
	}()
}

func (w *window) opened(path string, record *game.Record, err error) {
	if err != nil {
		if errors.Is(err, fs.ErrNotExist) && slices.Contains(w.settings.Recent, path) {
			w.changeMenus(func(s *settings.Settings) { s.Forget(path) })
		}
		w.complain(w.T("Could not open “{name}”", shorten(filepath.Base(path))), w.FileProblem(err))
		return
	}
	if w.isAutosave(path) {
		path = "" // Save must not write to a file that a running game may own
	} else {
		w.changeMenus(func(s *settings.Settings) { s.Remember(path) })
	}
	w.document.arriving = append(w.document.arriving, path)
	w.session.Open(record)
}

func (w *window) isAutosave(path string) bool { return filepath.Dir(path) == w.autosave.Dir() }

// changeMenus is change for the settings that menus list.
func (w *window) changeMenus(edit func(*settings.Settings)) {
	w.change(edit)
	w.buildMenus()
	w.menus.update()
}

func (w *window) dropped(_ fyne.Position, items []fyne.URI) {
	if len(items) > 0 && len(w.dialogs) == 0 {
		w.open(items[0].Path())
	}
}

func (w *window) save() {
	if w.document.path == "" {
		w.saveAs()
	} else {
		w.saveTo(w.document.path)
	}
}

func (w *window) saveTo(path string) {
	s := w.timeline.snapshot
	record := s.RecordAt(time.Now())
	w.disk.add(func() {
		err := replay.Save(path, record)
		w.do(func() {
			name := shorten(filepath.Base(path))
			if err != nil {
				w.complain(w.T("Could not save “{name}”", name), w.FileProblem(err))
				return
			}
			if s.Game == w.timeline.snapshot.Game {
				w.document.path, w.document.saved = path, s.Revision
			}
			w.tell(panel.Good, w.T("Saved"), name)
			w.changeMenus(func(s *settings.Settings) { s.Remember(path) })
		})
	})
}

func (w *window) saveAs() {
	dir, name := filepath.Split(w.document.path)
	if name == "" {
		dir, name = w.lastFolder(), time.Now().Format("2006-01-02 15.04")+replay.Extension
	}
	w.pick(picker.Options{
		Saving: true, Dir: dir, Name: name, Extensions: []string{replay.Extension}, Words: w.pickerWords(w.T("Save the game"), w.T("Save")),
	}, w.saveTo)
}

func (w *window) askToOpen(dir string) {
	w.pick(picker.Options{
		Dir: dir, Extensions: []string{replay.Extension}, Words: w.pickerWords(w.T("Open a game"), w.T("Open")),
		Places: []picker.Place{{Label: w.T("Earlier games"), Dir: w.autosave.Dir()}},
	}, w.open)
}

func (w *window) lastFolder() string {
	if len(w.settings.Recent) == 0 {
		return ""
	}
	return filepath.Dir(w.settings.Recent[0])
}

func (w *window) pick(options picker.Options, use func(path string)) {
	uncover := w.cover(&modal{})
	options.Do = w.do
	options.Done = func(path string) {
		uncover()
		if path != "" {
			use(path)
		}
	}
	picker.Show(w.frame, options)
}

func (w *window) pickerWords(title, accept string) picker.Words {
	return picker.Words{
		Title: title, Accept: accept, Cancel: w.T("Cancel"), Name: w.T("Name"), Up: w.T("Up"),
		NewFolder: w.T("New folder"), Create: w.T("Create"),
		Home: w.T("Home"), Desktop: w.T("Desktop"), Documents: w.T("Documents"), Downloads: w.T("Downloads"),
		AllFiles: w.T("All files"), Empty: w.T("No games here"), Replace: w.T("Replace"),
		AskReplace: func(name string) string { return w.T("“{name}” exists already. Replace it?", name) },
		NotFound:   func(name string) string { return w.T("“{name}” was not found.", name) },
		BadName:    w.T("That name cannot be used."),
		Problem:    w.FileProblem,
	}
}
