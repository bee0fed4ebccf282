package gamelist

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
	"gomoku/gui/internal/app"
	"gomoku/gui/internal/dialog"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/view"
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
		record, _ := c.file.Games.Game(listed[index].Index)
		return record, nil
	}}
}

// exportAll offers the formats for the list that a subject is one of, each with what it would leave out.
func exportAll(u *dialog.Stack, chosen subject) {
	u.App.Jobs.Start(u.T("Preparing to export…"), func(ctx context.Context, progress func(float64)) func() {
		losses, err := replay.CollectionLosses(ctx, chosen.among, progress, replay.CollectionFormats()...)
		if err != nil {
			return func() { u.App.Complain(u.T("Could not export the games"), u.FileProblem(err)) }
		}
		return func() { showExportAll(u, chosen, losses) }
	})
}

func showExportAll(u *dialog.Stack, chosen subject, losses map[replay.Format][]replay.Loss) {
	choices, note := panel.NewSelect(), dialog.Paragraph("")
	formats, title := replay.CollectionFormats(), u.T("Export {n} games", strconv.Itoa(chosen.among.Count))
	for _, format := range formats {
		choices.Options = append(choices.Options, u.Format(format)+" ("+format.Extension()+")")
	}
	refit := u.Show(dialog.Form{
		Title: title, Content: container.NewVBox(choices, note), Accept: u.T("Export…"), Focus: choices,
		OnAccept: func() {
			format := formats[choices.SelectedIndex()]
			u.App.Files.AskWhere(suggestListPath(u, chosen.from, format), title, u.T("Export"), func(path string) {
				store := func() error { return replay.ExportAll(context.Background(), path, chosen.among, format, nil) }
				guardCollection(u, path, chosen.from, chosen.among, func() {
					u.App.Files.Write(path, format, chosen.from, store, func() { chosen.exported(app.ShortName(path)) })
				})
			})
		},
	}).Refit
	choices.OnChanged = func(string) {
		text := u.T("This format holds all of each game.")
		if lost := losses[formats[choices.SelectedIndex()]]; len(lost) > 0 {
			text = u.Losses(lost, u.App.Front().Say.ColorName(core.Black))
		}
		note.SetText(wrap.Breakable(text))
		refit()
	}
	choices.SetSelectedIndex(0)
}

// suggestListPath never suggests the file that the games came from.
func suggestListPath(u *dialog.Stack, from document.Origin, format replay.Format) string {
	dir, name := filepath.Split(from.Path)
	if name == "" || strings.EqualFold(filepath.Ext(name), format.Extension()) {
		name = time.Now().Format(time.DateOnly) + " games"
	}
	return filepath.Join(cmp.Or(dir, u.App.Files.LastFolder()), strings.TrimSuffix(name, filepath.Ext(name))+format.Extension())
}

// guardCollection asks before write replaces a file of several games with others. The picker has only said that it exists.
func guardCollection(u *dialog.Stack, path string, from document.Origin, games replay.Games, write func()) {
	name := i18n.Shorten(filepath.Base(path))
	u.App.Jobs.Start(u.T("Preparing to export…"), func(ctx context.Context, _ func(float64)) func() {
		if from.Games != nil && from.HarmedBy(path, from.Format) {
			return write // which refuses
		}
		harm, err := replay.WouldOverwrite(ctx, path, games)
		if err != nil || !harm.Harmful() {
			return write // which reports a file that cannot be reached
		}
		return func() {
			text := u.T("It may hold games that do not open here. They would be lost.")
			if harm.Lost > 0 {
				text = u.T("It holds {total} games, and {n} of them would be lost.", strconv.Itoa(harm.Held), strconv.Itoa(harm.Lost))
			}
			// Enter keeps the file, as the picker's question has just been answered with that key.
			u.Show(dialog.Form{
				Title: u.T("Replace “{name}”?", name), Content: dialog.Paragraph(text), Accept: u.T("Cancel"),
				Others: []view.Answer{{Label: u.T("Replace"), Run: write}},
			})
		}
	})
}
