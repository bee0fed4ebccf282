// Package enginework runs the long work of engines while the window stays in use: the review of many games, and a match
// between two engines. The work belongs to the app, and any tab can show its table on the workbench page.
package enginework

import (
	"path/filepath"

	"gomoku/core/game"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/task"
	"gomoku/gui/internal/view"
	"gomoku/replay"
)

// The window declares these commands, since they open its form.
const (
	ExportBatch command.ID = "export the batch"
	ExportMatch command.ID = "export the engine match"
)

// Host is what the work needs of the app.
type Host interface {
	// OpenStored opens a game of a file in a tab, and OpenListed one of a file that has been read.
	OpenStored(path string, index int)
	OpenListed(from document.Origin)
	// Remember lists a file among the recent ones.
	Remember(path string)
	// KeepReview adds a record's review to its file in the library.
	KeepReview(path string, reviewed *game.Record, done func(error))
}

// Work holds the latest batch and the latest match.
type Work struct {
	host     Host
	services *document.Services
	tasks    *task.Runner
	// The archives are written in folder, on a queue of their own, since a large one would hold up the settings.
	folder   string
	writes   *task.Queue
	archives []*archive

	batch *batchRun // or nil
	match *matchRun // or nil
	// opening is the game that was picked in the table of a page, which follows it to its tab.
	opening place
	follows view.WorkbenchID
}

// place is where a game is stored.
type place struct {
	path  string
	index int
}

// New starts nothing, and does not touch the disk.
func New(host Host, services *document.Services, tasks *task.Runner, dataDir string) *Work {
	return &Work{host: host, services: services, tasks: tasks, folder: filepath.Join(dataDir, "engine-work"), writes: tasks.Queue()}
}

// StoreOwed starts the writes that were waiting for their turn.
func (w *Work) StoreOwed() {
	for _, a := range w.archives {
		a.write()
	}
}

// HasBatch reports whether a batch has been started.
func (w *Work) HasBatch() bool { return w.batch != nil }

// BatchGames returns the games of that batch, with their reviews so far.
func (w *Work) BatchGames() replay.Games { return w.batch.games() }

// MatchGames returns the finished games of the match, if any.
func (w *Work) MatchGames() replay.Games {
	if w.match == nil {
		return replay.Games{}
	}
	return w.match.records()
}

// open shows a stored game, with page beside it.
func (w *Work) open(at place, page view.WorkbenchID) {
	w.opening, w.follows = at, page
	w.host.OpenStored(at.path, at.index)
}

// mode shows the work in one tab.
type mode struct {
	document.Passive
	*Work
	doc *document.Document
}

// Open makes the mode.
func (w *Work) Open(d *document.Document) document.Mode { return &mode{Work: w, doc: d} }

// shows reports whether the tab has a stored game.
func (m *mode) shows(at place) bool {
	from := &m.doc.Origin
	if at.path != "" && (from.InLibrary == at.path || m.doc.Autosave.Path() == at.path) {
		return true
	}
	return m.doc.Opened() && from.InLibrary == "" && at == place{from.Path, from.Index}
}

func (m *mode) Settle() {
	if m.follows != "" && m.doc.InFront() && m.shows(m.opening) {
		m.doc.OpenWorkbench(m.follows)
		m.follows = ""
	}
}

func (m *mode) Handle(event view.Event) bool {
	picked, is := event.(view.RowPicked)
	switch {
	case is && picked.Table == batchTable && m.batch != nil:
		m.batch.open(picked.Row)
	case is && picked.Table == matchTable && m.match != nil:
		m.match.open(picked.Row)
	default:
		return false
	}
	return true
}

func (m *mode) Commands(list *command.List) {
	m.addBatchCommands(list)
	m.addMatchCommands(list)
}

func (m *mode) Show(s *view.Screen) {
	if m.batch != nil {
		m.doc.ShowWorkbench(s, batchPage, m.doc.Say.T("Batch"), m.batchParts)
	}
	if m.match != nil {
		m.doc.ShowWorkbench(s, matchPage, m.doc.Say.T("Engines"), m.matchParts)
	}
}

// scores give Black's first.
var scores = [...]string{game.NoOutcome: "", game.BlackWon: "1–0", game.WhiteWon: "0–1", game.Drawn: "½–½"}
