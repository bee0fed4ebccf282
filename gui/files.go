package gui

import (
	"cmp"
	"path/filepath"
	"strings"

	"gomoku/core/game"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/picker"
	"gomoku/gui/internal/settings"
	"gomoku/replay"
)

// changeMenus is change for the settings that menus list.
func (w *window) changeMenus(edit func(*settings.Settings)) {
	w.change(edit)
	w.buildMenus()
	w.menus.update()
}

// write runs store off the UI thread, unless that would harm the file that the game came from.
func (w *window) write(path string, format replay.Format, from origin, store func() error, done func(name string)) {
	name := shorten(filepath.Base(path))
	slow := &timer{do: w.do}
	slow.start(patience, func() {
		w.notice = notice{Message: say(panel.Info, w.T("Saving “{name}”…", name), "")}
		w.draw()
	})
	w.disk.add(func() {
		var err error
		harmful := from.harmedBy(path, format)
		if !harmful {
			err = store()
			replay.Sweep(filepath.Dir(path))
		}
		w.do(func() {
			if !slow.running() {
				w.clearNotice()
				w.draw()
			}
			slow.stop()
			switch title := w.T("Could not save “{name}”", name); {
			case harmful:
				w.complain(title, w.T("The game was opened from that file, which holds more or is in another format. Choose another name."))
			case err != nil:
				w.complain(title, w.FileProblem(err))
			default:
				done(name)
			}
		})
	})
}

// suggestPath keeps the name of a file that held this game alone, but never suggests that very file.
func (w *window) suggestPath(record *game.Record, from origin, extension string) string {
	dir, name := filepath.Split(from.path)
	if name == "" || from.games != nil || strings.EqualFold(filepath.Ext(name), extension) {
		return filepath.Join(cmp.Or(dir, w.lastFolder()), replay.SuggestName(record)+extension)
	}
	return filepath.Join(dir, strings.TrimSuffix(name, filepath.Ext(name))+extension)
}

// askWhere asks for a file to write, of the same kind as the suggested one.
func (w *window) askWhere(suggested, title, accept string, use func(path string)) {
	dir, name := filepath.Split(suggested)
	words := w.pickerWords(title, accept)
	words.Empty = w.T("No files of this kind here")
	w.pick(picker.Options{Saving: true, Dir: dir, Name: name, Extensions: []string{filepath.Ext(name)}, Words: words}, use)
}

func (w *window) lastFolder() string {
	if len(w.settings.Recent) == 0 {
		return ""
	}
	return filepath.Dir(w.settings.Recent[0])
}

func (w *window) pick(options picker.Options, use func(path string)) {
	m := &modal{}
	uncover := w.cover(m)
	// An answer from the disk may close the picker, so it waits while a dialog lies over that.
	options.Do = func(f func()) { w.do(func() { w.whenOnTop(m, f) }) }
	options.Covered = func() bool { return w.topDialog() != m }
	options.Root = w.confined.folder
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
		Date:       w.Moment,
		Problem:    w.FileProblem,
	}
}
