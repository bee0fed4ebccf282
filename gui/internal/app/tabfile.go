package app

import (
	"cmp"
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"

	"gomoku/core/game"
	"gomoku/core/session"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/task"
	"gomoku/gui/internal/view"
	"gomoku/replay"
)

const (
	tabsVersion = 1
	// longestText keeps the file small, since it is written whenever another tab comes to the front.
	longestText = 1 << 20
)

// storedTabs is tabs.json.
type storedTabs struct {
	Version int         `json:"version"`
	Tabs    []storedTab `json:"tabs"`
}

// storedTab is a game of the library, or else the source of a record that is unchanged. With neither it is a new game.
type storedTab struct {
	Game  string `json:"game,omitempty"`
	Path  string `json:"path,omitempty"`
	Text  string `json:"text,omitempty"`
	Index int    `json:"index,omitempty"`
	// Owner is the profile that opened an unchanged record, as in game.Setup.
	Owner game.ProfileID `json:"owner,omitempty"`
	// Parent is the place, from 1, of the game that a study was made from.
	Parent int  `json:"parent,omitempty"`
	Front  bool `json:"front,omitempty"`
	// At is the position on screen, such as "/h8/h9". Only quitting writes it, since walking a record writes nothing.
	At string `json:"at,omitempty"`
}

// tabFile remembers the open tabs. Losing it loses no record.
type tabFile struct {
	path     string
	queue    *task.Queue
	restored bool // until then, the file knows more than the list
	newer    bool // a later release wrote it, and must find it as it was
	written  []storedTab
}

func newTabFile(a *App) *tabFile {
	return &tabFile{path: filepath.Join(a.DataDir, "tabs.json"), queue: a.Tasks.Queue()}
}

func describe(open []*document.Document, front *document.Document, quitting bool) (tabs []storedTab) {
	open = slices.DeleteFunc(slices.Clone(open), func(d *document.Document) bool {
		copied := d.Parent != nil || d.Timeline.Studying() && !d.Opened()
		unchanged := copied && d.Autosave.Path() == "" && d.Timeline.Snapshot.File.Path == ""
		if unchanged && d == front {
			front = d.Parent
		}
		return unchanged || d.Remote != nil && d.Autosave.Path() == "" // its link brings it back
	})
	for _, d := range open {
		tab := storedTab{Parent: slices.Index(open, d.Parent) + 1, Front: d == front}
		switch from, saved := &d.Origin, d.Timeline.Snapshot.File.Path; {
		case d.Autosave.Path() != "":
			tab.Game = filepath.Base(d.Autosave.Path())
		case saved != "":
			tab.Path = saved
		case len(from.Text) <= longestText:
			tab.Path, tab.Text, tab.Index = cmp.Or(from.Path, from.InLibrary), from.Text, from.Index
		}
		if tab.Path != "" || tab.Text != "" {
			tab.Owner = d.Timeline.Snapshot.Record.Owner
		}
		if quitting && d.Timeline.Snapshot.Idle {
			tab.At = d.Timeline.Bookmark()
		}
		tabs = append(tabs, tab)
	}
	return tabs
}

// follow writes the file if the tabs have changed.
func (f *tabFile) follow(open []*document.Document, front *document.Document) {
	if tabs := describe(open, front, false); !slices.Equal(tabs, f.written) {
		f.store(tabs)
	}
}

func (f *tabFile) store(tabs []storedTab) {
	if !f.restored || f.newer {
		return
	}
	f.written = tabs
	data, _ := json.Marshal(storedTabs{tabsVersion, f.written}) // it holds only text and numbers
	f.queue.Add(func() {
		if old, _ := os.ReadFile(f.path); !slices.Equal(old, data) && os.MkdirAll(filepath.Dir(f.path), 0o700) == nil {
			_ = replay.WriteFile(f.path, data) // automatic saving reports a failing folder
		}
	})
}

// read puts the game that was last in play in front, if the file lacks it: after a kill, or after a release without tabs.
func (f *tabFile) read(last string) []storedTab {
	var stored storedTabs
	if data, _ := os.ReadFile(f.path); json.Unmarshal(data, &stored) != nil || stored.Version != tabsVersion {
		stored.Tabs, f.newer = nil, stored.Version > tabsVersion
	}
	if last == "" || slices.ContainsFunc(stored.Tabs, func(tab storedTab) bool { return tab.Game == last }) {
		return stored.Tabs
	}
	if blank := slices.Index(stored.Tabs, storedTab{Front: true}); blank >= 0 {
		stored.Tabs[blank].Game = last
		return stored.Tabs
	}
	for i := range stored.Tabs {
		stored.Tabs[i].Front = false
	}
	return append(stored.Tabs, storedTab{Game: last, Front: true})
}

// restore opens the last launch's tabs, the one in front first. There is a document once that is done.
func (t *Tabs) restore() {
	a, tidier := t.app, t.newAutosave()
	slow := a.Tasks.Slot()
	withdraw := func() {}
	slow.After(patience, func() {
		withdraw = a.window.Ask(view.Question{Title: a.Words.T("Opening the last game…"), Progress: func() float64 { return 0 }})
	})
	t.file.queue.Run(a.People.load())
	t.file.queue.Run(a.Friends.resume)
	t.file.queue.Run(func(ctx context.Context) func() {
		stored := t.file.read(tidier.Tidy())
		restored := make([]*document.Document, len(stored))
		order := make([]int, len(stored))
		for i := range order {
			order[i] = i
		}
		if front := slices.IndexFunc(stored, func(tab storedTab) bool { return tab.Front }); front > 0 {
			order = slices.Concat([]int{front}, order[:front], order[front+1:])
		}
		for _, i := range order {
			if ctx.Err() != nil {
				break
			}
			reopen := t.reopen(ctx, stored[i])
			a.Tasks.Post(func() {
				slow.Stop()
				withdraw()
				place := len(slices.DeleteFunc(slices.Clone(restored[:i]), func(d *document.Document) bool { return !slices.Contains(t.open, d) }))
				d := reopen(place)
				if restored[i] = d; d == nil {
					return
				}
				if node, found := d.Timeline.Bookmarked(stored[i].At); found && d.Timeline.Snapshot.Idle {
					d.Visit(node)
				}
				if t.front == nil && t.isCurrents(d) {
					t.Show(d)
				}
			})
		}
		tidier.FinishJournals()
		a.Tasks.Go(tidier.Close)
		return func() {
			slow.Stop()
			withdraw()
			t.adopt(stored, restored)
			a.Friends.rejoinRest()
			if t.file.restored = true; t.front == nil {
				a.Games.newTab()
			}
			a.People.countOldGames()
		}
	})
}

// adopt ties the restored studies to their games.
func (t *Tabs) adopt(stored []storedTab, restored []*document.Document) {
	for i, tab := range stored {
		if d := restored[i]; d != nil && d.Timeline.Studying() && tab.Parent > 0 && tab.Parent <= len(restored) {
			if parent := restored[tab.Parent-1]; slices.Contains(t.everyones(), parent) && !parent.Timeline.Studying() {
				d.Parent = parent
			}
		}
	}
}

// reopen reads a tab's record off the UI thread. It returns the function that inserts its document, if it still has one.
func (t *Tabs) reopen(ctx context.Context, tab storedTab) func(place int) *document.Document {
	a := t.app
	switch {
	case tab.Game != "":
		autosave := t.newAutosave()
		record, err := autosave.Resume(tab.Game)
		from := document.Origin{StudyOf: replay.StudyName(filepath.Join(autosave.Dir(), tab.Game))}
		taken := make(chan struct{})
		a.Tasks.Go(func() { closeUnlessTaken(ctx, autosave, taken) })
		return func(place int) *document.Document {
			if close(taken); err != nil {
				a.Complain(a.Words.T("The last game could not be resumed"), a.Words.FileProblem(err))
			}
			if record == nil {
				return nil
			}
			record.Players = a.Engines.WithKnown(record.Players)
			start := document.Start{Autosave: autosave, Origin: from, Load: func(s *session.Session) *session.Answer { return s.Resume(record) }}
			return t.insert(place, a.Friends.rejoin(start, record))
		}
	case tab.Path != "" && !filepath.IsAbs(tab.Path):
		return func(int) *document.Document { return nil }
	case tab.Path != "" || tab.Text != "":
		collection, from, err := a.Files.read(ctx, Source{Path: tab.Path, Text: tab.Text}, nil)
		if err != nil { // the file has gone, and nothing of the person's with it
			return func(int) *document.Document { return nil }
		}
		from.Index = tab.Index
		opened := takeGame(collection, from, game.Root)
		opened.lendTo(cmp.Or(tab.Owner, game.FirstProfile))
		return func(place int) *document.Document {
			d := t.insert(place, opened.start())
			if d != nil {
				opened.seek(d)
			}
			return d
		}
	default:
		return func(place int) *document.Document { return a.Games.tellBenched(t.insert(place, a.Games.start())) }
	}
}

// closeUnlessTaken lets go of a game that was read for an app which ends before it has a tab.
func closeUnlessTaken(ctx context.Context, autosave *replay.Autosave, taken <-chan struct{}) {
	select {
	case <-taken:
	case <-ctx.Done():
	}
	select {
	case <-taken:
	default:
		autosave.Close()
	}
}
