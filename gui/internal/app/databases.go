package app

import (
	"cmp"
	"context"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"

	"gomoku/gui/internal/command"
	"gomoku/gui/internal/explorer"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/mode/explore"
	"gomoku/gui/internal/view"
	"gomoku/replay"
	"gomoku/replay/database"
)

// Databases makes, fills, renames and deletes the game databases, and opens their games.
type Databases struct {
	app        *App
	lastFolder string // that games were added from
}

func newDatabases(a *App) *Databases {
	a.Explorer = explorer.New(a.DataDir, a.Library, a.Prefs, a.Profiles, a.Tasks)
	return &Databases{app: a}
}

// inSight returns the named database that the explorer shows, or else one with the ID explorer.OwnGames.
func (b *Databases) inSight() database.Info {
	if opened := b.app.Explorer.Opened(); opened != nil && b.app.Front().AtWorkbench(explore.Page) {
		return opened.Info
	}
	return database.Info{}
}

func (b *Databases) commands(list *command.List) {
	say, shown := b.app.Words, b.inSight()
	named := shown.ID != explorer.OwnGames
	add := command.Command{ID: command.AddGames, Label: say.T("Add games…"), Helps: true, Run: func() { b.askForGames(b.askForName) }}
	if named {
		add.Label, add.Short = say.T("Add games to “{name}”…", i18n.Shorten(shown.Name)), add.Label
		add.Run = func() { b.askForGames(func(path string) { b.add(path, shown) }) }
	}
	list.AddSubmenu(command.StudyDatabaseFile, say.T("Game database"), add,
		command.Command{Label: say.T("New database…"), Helps: true, Run: func() { b.askForGames(b.askForName) }},
		command.Command{Label: say.T("Rename the database…"), Helps: true, Disabled: !named, Run: func() { b.askToRename(shown) }},
		command.Command{Label: say.T("Delete the database…"), Helps: true, Disabled: !named, Run: func() { b.askToDelete(shown) }})
}

func (b *Databases) askForGames(chosen func(path string)) {
	a, say := b.app, b.app.Words
	a.window.PickFile(view.FileQuestion{
		Title: say.T("Add a file, a zip or a folder of games"), Accept: say.T("Add"), Folder: say.T("Add this whole folder"), Empty: say.T("No games here"),
		Dir: cmp.Or(b.lastFolder, a.Files.LastFolder()), Extensions: replay.ReadableExtensions(),
		Chosen: func(path string) {
			b.lastFolder = filepath.Dir(path)
			chosen(path)
		},
	})
}

// askForName makes a database of what lies at path, or adds that to the one which has the name already.
func (b *Databases) askForName(path string) {
	a, say := b.app, b.app.Words
	a.Jobs.Start(say.T("Reading the database…"), func(context.Context, func(float64)) func() {
		named, _ := a.Explorer.Shelf.List() // making one fails for the same cause
		return func() {
			base := []rune(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
			field := b.nameField(string(base[:min(len(base), database.MaxName)]), explorer.OwnGames, nil)
			a.window.Ask(view.Question{
				Title: say.T("Add “{name}” to a database", ShortName(path)), Field: field,
				Text: say.T("A new name makes a new database. The games are copied, and their files stay as they are."),
				Answers: []view.Answer{{Label: say.T("Add"), Run: func() {
					to := database.Info{Name: field.Text}
					if at := slices.IndexFunc(named, func(info database.Info) bool { return info.IsCalled(field.Text) }); at >= 0 {
						to = named[at]
					}
					b.add(path, to)
				}}},
			})
		}
	})
}

func (b *Databases) nameField(name string, id database.ID, others []database.Info) *view.Field {
	say := b.app.Words
	field := &view.Field{Label: say.T("Name"), Text: name, Focused: true}
	field.Check = func() string {
		if _, err := database.CheckName(field.Text, id, append(slices.Clip(others), database.Info{ID: "own", Name: say.T("My games")})); err != nil {
			return say.DatabaseProblem(err)
		}
		return ""
	}
	return field
}

// add imports into a database, which is made first if it has no ID.
func (b *Databases) add(path string, to database.Info) {
	a, say, shelf := b.app, b.app.Words, b.app.Explorer.Shelf
	a.Jobs.Start(say.T("Adding the games of “{name}”…", ShortName(path)), func(ctx context.Context, progress func(float64)) func() {
		var report database.Report
		var err error
		options := database.ReadOptions{Encoding: a.Files.encodings().For(path), Progress: progress}
		if to.ID == explorer.OwnGames {
			to.ID, report, err = shelf.CreateFrom(ctx, to.Name, []string{path}, options)
		} else {
			report, err = shelf.Import(ctx, to.ID, []string{path}, options)
		}
		debug.FreeOSMemory() // an idle program would keep what the import has taken for minutes
		return func() {
			if err != nil {
				a.Complain(say.T("Could not add the games"), say.DatabaseProblem(err))
				return
			}
			if d := a.Front(); to.ID != explorer.OwnGames {
				a.Explorer.Shape = nil
				if a.Explorer.Choose(to.ID); !d.HelpBarred() && (!d.Underway() || d.Timeline.Snapshot.Record.IsBlank()) { // help that was not asked for must not cost a rating
					d.OpenWorkbench(explore.Page)
				}
			}
			b.tell(path, report)
		}
	})
}

// tell lists the files that were left out or read with a warning, if there are any.
func (b *Databases) tell(path string, report database.Report) {
	const mostListed = 100 // that a dialog lays out without a wait
	a, say := b.app, b.app.Words
	title, duplicates := say.T("Games added: {n}", strconv.Itoa(report.Added)), ""
	if report.Duplicates > 0 {
		duplicates = say.T("Duplicates skipped: {n}", strconv.Itoa(report.Duplicates))
	}
	if len(report.Problems) == 0 && report.Added > 0 {
		a.Tell(view.Good, title, duplicates)
		return
	}
	question := view.Question{Title: title, Text: view.Lines(duplicates, say.ImportProblems(report.Problems, filepath.Dir(path), mostListed))}
	if len(report.Problems) > 0 {
		question.Aside = &view.Answer{Label: say.T("Copy the list"), Run: func() {
			a.Clipboard().SetContent(say.ImportProblems(report.Problems, filepath.Dir(path), len(report.Problems)))
			a.Tell(view.Good, say.T("Copied"))
		}}
	}
	question.Text = cmp.Or(question.Text, say.T("No games here"))
	a.window.Ask(question)
}

func (b *Databases) askToRename(info database.Info) {
	a, say := b.app, b.app.Words
	field := b.nameField(info.Name, info.ID, a.Explorer.Named)
	rename := func(ctx context.Context) error { return a.Explorer.Shelf.Rename(ctx, info.ID, field.Text) }
	a.window.Ask(view.Question{Title: say.T("Rename the database"), Field: field, Answers: []view.Answer{{Label: say.T("OK"), Run: func() { b.change(rename) }}}})
}

func (b *Databases) askToDelete(info database.Info) {
	a, say := b.app, b.app.Words
	remove := func(ctx context.Context) error { return a.Explorer.Shelf.Delete(ctx, info.ID) }
	a.window.Ask(view.Question{
		Title:   say.T("Delete “{name}”?", info.Name),
		Text:    view.Lines(say.T("Games: {n}", strconv.Itoa(info.Games)), say.T("This cannot be undone. The files that the games came from stay.")),
		Answers: []view.Answer{{Label: say.T("Delete"), Run: func() { b.change(remove) }}},
	})
}

func (b *Databases) change(change func(context.Context) error) {
	a, say := b.app, b.app.Words
	a.Jobs.Start(say.T("Changing the database…"), func(ctx context.Context, _ func(float64)) func() {
		err := change(ctx)
		return func() {
			if a.Explorer.Refresh(); err != nil {
				a.Complain(say.T("Could not change the database"), say.DatabaseProblem(err))
			}
		}
	})
}
