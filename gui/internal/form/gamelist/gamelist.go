// Package gamelist holds the list of the library's games, or of one file's, and the export of games.
package gamelist

import (
	"context"

	"gomoku/gui/internal/command"
	"gomoku/gui/internal/dialog"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/mode/explore"
	"gomoku/gui/internal/narrator"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/view"
)

// Lists shows one list at a time.
type Lists struct {
	u          *dialog.Stack
	open       *gameList // or nil
	lastExport int       // the target chosen last
}

// New returns the lists of a window.
func New(u *dialog.Stack) *Lists { return &Lists{u: u} }

// Commands adds the library and the export.
func (s *Lists) Commands(list *command.List) {
	list.Add(command.GameLibrary, command.Command{
		ID: command.Library, Label: s.u.T("Library…"), Short: s.u.T("Library"), Key: command.ControlShift("O"), Anywhere: true, Run: s.showLibrary,
	})
	list.Add(command.GameExport, command.Command{Label: s.u.T("Export…"), Key: command.Control("E"), Run: s.exportShown})
	list.Add(command.NoMenu, command.Command{ID: command.ExportProof, Label: s.u.T("Export…"), Helps: true, Run: s.exportProof})
	found := explore.Found(s.u.App.Front())
	list.AddSubmenu(command.StudyDatabase, s.u.T("Game database"), command.Command{
		ID: command.ExportFound, Label: s.u.T("Export the games found…"), Short: s.u.T("Export…"), Helps: true, Disabled: found == nil || found.Games == 0,
		Run: func() {
			exportAll(s.u, subject{among: found.DB.Games(found.Hits), exported: func(name string) { s.u.App.Tell(view.Good, s.u.T("Exported"), name) }})
		},
	})
	s.addEngineWorkCommands(list)
}

func (s *Lists) naming() narrator.Naming {
	return narrator.NamingOf(*s.u.Words, &s.u.App.Prefs.Settings)
}

func (s *Lists) showLibrary() { s.readLibrary(func(games *catalogue) { s.show(games, func() {}) }) }

func (s *Lists) readLibrary(use func(*catalogue)) {
	u, words, looking := s.u, s.naming(), s.u.App.Profiles.Viewer(*s.u.Words)
	u.App.Jobs.Start(u.T("Reading the library…"), func(ctx context.Context, progress func(float64)) func() {
		entries, err := u.App.Library.List(ctx, progress)
		if err != nil {
			return func() { u.App.Complain(u.T("Could not read the library"), u.FileProblem(err)) }
		}
		games := newCatalogue(words, looking, entries)
		return func() { use(games) }
	})
}

// ShowFile lists the games of a file, and then calls shown.
func (s *Lists) ShowFile(file document.Origin, shown func()) {
	words := s.naming()
	s.u.App.Jobs.Start(s.u.T("Listing the games…"), func(context.Context, func(float64)) func() {
		games := fileCatalogue(words, file)
		return func() { s.show(games, shown) }
	})
}

// Rows returns what the open list has found, for tests: its widget holds only the rows in sight.
func (s *Lists) Rows() (rows []panel.Game) {
	if s.open != nil {
		for _, entry := range s.open.found {
			rows = append(rows, s.open.row(entry))
		}
	}
	return rows
}

// CloseIfOnTop makes way for a file that arrives from outside.
func (s *Lists) CloseIfOnTop() {
	if s.open != nil && s.u.Top() == s.open.modal {
		s.open.close()
	}
}

// show puts the list over the window, in place of any other.
func (s *Lists) show(games *catalogue, shown func()) {
	u := s.u
	if old := s.open; old != nil {
		u.WhenOnTop(old.modal, func() {
			old.close()
			s.show(games, shown)
		})
		return
	}
	l := &gameList{u: u, lists: s, games: games, buttons: map[*panel.Button]*action{}}
	s.open = l
	l.declareCommands()
	l.modal = &dialog.Modal{Accept: func() { l.perform(l.open) }, Cancel: l.close, Key: l.typedKey, Undo: l.undoKey}
	l.uncover = u.Cover(l.modal)
	l.popUp = u.NewPage(l.build())
	l.popUp.Show()
	l.show(games, games.file.Index)
	if !games.isLibrary() && len(games.file.Games.Warnings) > 0 {
		l.status.Set(u.Warning(games.file.Games.Warnings[0]))
	}
	u.Frame.Canvas().Focus(l.search)
	shown()
}
