package app

import (
	"context"
	"errors"
	"path/filepath"
	"strings"

	"gomoku/core/game"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/keeper"
	"gomoku/gui/internal/mode/keptanalysis"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/view"
	"gomoku/replay"
	"gomoku/replay/kept"
	"gomoku/replay/yixindb"
)

// keptFiles imports, exports and clears the kept analysis.
type keptFiles struct{ app *App }

func newKeptFiles(a *App) *keptFiles {
	a.Kept = keeper.New(a.DataDir, a.Tasks, func(err error) { a.Complain(a.Words.T("Kept analysis"), a.Words.KeptProblem(err)) })
	return &keptFiles{a}
}

func (k *keptFiles) commands(list *command.List) {
	say := k.app.Words
	list.AddSubmenu(command.StudyKeptFile, say.T("Kept analysis"),
		command.Command{Label: say.T("Import a Yixin or Rapfi database…"), Helps: true, Run: k.askToImport},
		command.Command{Label: say.T("Export for Yixin or Rapfi…"), Helps: true, Run: k.askToExport},
		command.Command{Label: say.T("Clear the kept analysis…"), Helps: true, Run: k.askToClear})
}

func (k *keptFiles) askToImport() {
	a, say := k.app, k.app.Words
	a.window.PickFile(view.FileQuestion{
		Title: say.T("Import a Yixin or Rapfi database"), Accept: say.T("Open"), Empty: say.T("No files of this kind here"),
		Dir: a.Files.LastFolder(), Extensions: []string{yixindb.Extension},
		Chosen: func(path string) {
			a.Jobs.Start(say.T("Opening “{name}”…", ShortName(path)), func(ctx context.Context, progress func(float64)) func() {
				file, err := yixindb.Open(ctx, path, progress)
				return k.asking(path, file, err)
			})
		},
	})
}

// offer runs off the UI thread. It returns nil unless the file that is being opened is a database.
func (k *keptFiles) offer(ctx context.Context, path string, progress func(float64)) (ask func()) {
	if !strings.EqualFold(filepath.Ext(path), yixindb.Extension) {
		return nil
	}
	file, err := yixindb.Open(ctx, path, progress)
	if errors.Is(err, yixindb.ErrForeign) {
		return nil
	}
	return k.asking(path, file, err)
}

// asking runs off the UI thread, and returns the function that says what the file holds and asks whether to import it.
func (k *keptFiles) asking(path string, file *yixindb.File, err error) (ask func()) {
	a, say := k.app, k.app.Words
	if err != nil {
		return func() { a.Complain(say.T("Could not open “{name}”", ShortName(path)), say.KeptProblem(err)) }
	}
	boards, unreadable := file.Boards(), file.Unreadable()
	start := func(encoding replay.Encoding) { k.startImport(path, file, encoding) }
	return func() {
		if len(boards) == 0 {
			a.Complain(say.T("Could not open “{name}”", ShortName(path)), say.T("The database holds no positions."), say.SkippedEntries(file))
			return
		}
		a.window.Ask(view.Question{
			Title: say.T("Add “{name}” to the kept analysis?", ShortName(path)),
			Text: view.Lines(say.DatabaseBoards(boards), say.SkippedEntries(file),
				say.T("Its verdicts, comments and board texts will show wherever those positions come up in a study. They prove nothing.")),
			Answers: []view.Answer{{Label: say.T("Add and show"), Run: func() {
				if len(unreadable) > 0 {
					a.window.ChooseEncoding(unreadable, replay.UTF8, start)
				} else {
					start(replay.UTF8)
				}
			}}},
		})
	}
}

func (k *keptFiles) startImport(path string, file *yixindb.File, encoding replay.Encoding) {
	a, say, name := k.app, k.app.Words, ShortName(path)
	a.Jobs.Start(say.T("Adding “{name}” to the kept analysis…", name), func(ctx context.Context, progress func(float64)) func() {
		err := file.Decode(encoding)
		if err == nil {
			err = a.Kept.Change(func(s *kept.Store) error { return s.Import(ctx, file.Entries, progress) })
		}
		if kept.Failed(err) {
			return func() { a.Complain(say.T("Could not open “{name}”", name), say.KeptProblem(err)) }
		}
		count := len(file.Entries)
		study, refused := game.FromPosition(new(file.Boards()[0].Start()))
		return func() {
			if a.Files.Remember(path); refused == nil {
				study.Study = true
				a.Prefs.Change(func(s *settings.Settings) { s.HideResults = false })
				a.Files.show(opened{record: study})
				a.Front().OpenWorkbench(keptanalysis.Page)
			}
			a.Tell(view.Good, say.T("Added to the kept analysis"), say.Positions(count))
		}
	})
}

func (k *keptFiles) askToExport() {
	a, say := k.app, k.app.Words
	suggested := filepath.Join(a.Files.LastFolder(), "gomoku"+yixindb.Extension)
	a.Files.AskWhere(suggested, say.T("Export for Yixin or Rapfi"), say.T("Export"), k.export)
}

func (k *keptFiles) export(path string) {
	a, say, name := k.app, k.app.Words, ShortName(path)
	a.Jobs.Start(say.T("Saving “{name}”…", name), func(ctx context.Context, _ func(float64)) func() {
		var exported kept.Exported
		err := a.Kept.Use(func(s *kept.Store) (err error) {
			exported, err = s.Export(ctx, path)
			return err
		})
		return func() {
			switch omitted := say.NotExported(exported, err); {
			case kept.Failed(err):
				a.Complain(say.T("Could not save “{name}”", name), say.KeptProblem(err), omitted)
			case omitted != "":
				a.Complain(say.T("Saved"), name, say.Positions(exported.Entries), omitted)
			default:
				a.Tell(view.Good, say.T("Saved"), name, say.Positions(exported.Entries))
			}
		}
	})
}

func (k *keptFiles) askToClear() {
	a, say := k.app, k.app.Words
	cleared := func(aside string, err error) {
		switch {
		case err != nil:
			a.Complain(say.T("Could not clear the kept analysis"), say.KeptProblem(err))
		case aside != "":
			a.Complain(say.T("The kept analysis is cleared"), say.T("The damaged file is now “{name}”, in the data folder.", filepath.Base(aside)))
		default:
			a.Tell(view.Good, say.T("The kept analysis is cleared"))
		}
	}
	a.window.Ask(view.Question{
		Title:   say.T("Clear the kept analysis?"),
		Text:    say.T("All kept searches, proven results and imported databases are forgotten, for every profile. This cannot be undone. Games and studies stay."),
		Answers: []view.Answer{{Label: say.T("Clear it all"), Run: func() { a.Kept.Clear(cleared) }}},
	})
}
