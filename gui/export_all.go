package gui

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2/container"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/wrap"
	"gomoku/replay"
	"gomoku/replay/library"
)

// gamesOf returns those of the listed games that open.
func (c *catalogue) gamesOf(listed []*library.Entry) replay.Games {
	listed = slices.DeleteFunc(slices.Clone(listed), func(e *library.Entry) bool { return e.Err != nil })
	return replay.Games{Count: len(listed), Game: func(ctx context.Context, index int) (*game.Record, error) {
		if c.isLibrary() {
			return replay.OpenContext(ctx, listed[index].Path)
		}
		record, _ := c.file.games.Game(listed[index].Index)
		return record, nil
	}}
}

// exportAll offers the formats for the list that a subject is one of, each with what it would leave out.
func (w *window) exportAll(chosen subject) {
	w.startJob(w.T("Preparing to export…"), func(ctx context.Context, progress func(float64)) func() {
		losses, err := replay.CollectionLosses(ctx, chosen.among, progress, replay.CollectionFormats()...)
		if err != nil {
			return func() { w.complain(w.T("Could not export the games"), w.FileProblem(err)) }
		}
		return func() { w.showExportAll(chosen, losses) }
	})
}

func (w *window) showExportAll(chosen subject, losses map[replay.Format][]replay.Loss) {
	choices, note := panel.NewSelect(), paragraph("")
	formats, title := replay.CollectionFormats(), w.T("Export {n} games", strconv.Itoa(chosen.among.Count))
	for _, format := range formats {
		choices.Options = append(choices.Options, w.Format(format)+" ("+format.Extension()+")")
	}
	accepted := false
	refit := w.ask(question{
		title: title, content: container.NewVBox(choices, note), width: dialogWidth, accept: w.T("Export…"), focus: choices,
		onAccept: func() bool {
			accepted = true
			return true
		},
		onClosed: func() {
			if format := formats[choices.SelectedIndex()]; accepted {
				w.askWhere(w.suggestListPath(chosen.from, format), title, w.T("Export"), func(path string) {
					store := func() error { return replay.ExportAll(context.Background(), path, chosen.among, format, nil) }
					w.guardCollection(path, chosen.from, chosen.among, func() { w.write(path, format, chosen.from, store, chosen.exported) })
				})
			}
		},
	})
	choices.OnChanged = func(string) {
		text := w.T("This format holds all of each game.")
		if lost := losses[formats[choices.SelectedIndex()]]; len(lost) > 0 {
			text = w.Losses(lost, w.colorName(core.Black))
		}
		note.SetText(wrap.Breakable(text))
		refit()
	}
	choices.SetSelectedIndex(0)
}

// suggestListPath never suggests the file that the games came from.
func (w *window) suggestListPath(from origin, format replay.Format) string {
	dir, name := filepath.Split(from.path)
	if name == "" || strings.EqualFold(filepath.Ext(name), format.Extension()) {
		name = time.Now().Format(time.DateOnly) + " games"
	}
	return filepath.Join(cmp.Or(dir, w.lastFolder()), strings.TrimSuffix(name, filepath.Ext(name))+format.Extension())
}

// guardCollection asks before write replaces a file of several games with others. The picker has only said that it exists.
func (w *window) guardCollection(path string, from origin, games replay.Games, write func()) {
	name := shorten(filepath.Base(path))
	w.startJob(w.T("Preparing to export…"), func(ctx context.Context, _ func(float64)) func() {
		if from.games != nil && from.harmedBy(path, from.format) {
			return write // which refuses
		}
		harm, err := replay.WouldOverwrite(ctx, path, games)
		if err != nil || !harm.Harmful() {
			return write // which reports a file that cannot be reached
		}
		return func() {
			text := w.T("It may hold games that do not open here. They would be lost.")
			if harm.Lost > 0 {
				text = w.T("It holds {total} games, and {n} of them would be lost.", strconv.Itoa(harm.Held), strconv.Itoa(harm.Lost))
			}
			// Enter keeps the file, as the picker's question has just been answered with that key.
			replace := false
			w.ask(question{
				title: w.T("Replace “{name}”?", name), content: paragraph(text), width: dialogWidth, accept: w.T("Cancel"),
				other: w.T("Replace"), onOther: func() bool {
					replace = true
					return true
				},
				onClosed: func() {
					if replace {
						write()
					}
				},
			})
		}
	})
}
