package gui

import (
	"fmt"
	"slices"
	"strings"

	"go.uber.org/goleak"

	"gomoku/core/game"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/settings"
	"gomoku/replay"
)

// leftTab is a tab at the end of a launch.
type leftTab struct {
	stored string // its file in the library, if it has one
	record *game.Record
	// moving says that the computer, a clock or an open form may have changed the record at the last moment.
	moving, retracing, front bool
}

// leaveTabs lists the tabs that the next launch must bring back, once the window has heard the last from their games.
func (m *monkey) leaveTabs() (tabs []leftTab) {
	for heard := map[*document.Document]int{}; ; {
		open := m.app.Tabs.All()
		next := slices.IndexFunc(open, func(d *document.Document) bool { return heard[d] < 2 }) // an answer may lead to one more command
		if next < 0 {
			break
		}
		heard[open[next]]++
		equal(m.t, "flushing", open[next].Session.Flush(func([]*game.Record) {}).Wait(), nil)
		for n := len(m.queue); n > 0; n-- {
			(<-m.queue)()
		}
	}
	for _, d := range m.app.Tabs.All() {
		s := d.Timeline.Snapshot
		tabs = append(tabs, leftTab{
			stored: d.Autosave.Path(), record: s.Record, retracing: s.Retracing, front: d.InFront(),
			moving: s.Thinking || s.Ticking || s.Starting || m.dialogs.Unfinished() != nil,
		})
		equal(m.t, "a changed record has no file", d.Autosave.Path() == "" && !s.OnlyOpened && s.Record.Count() > 0 && !s.Thinking, false)
	}
	return tabs
}

// shutDown ends the window as the program does, and checks what it leaves behind.
func (m *monkey) shutDown() {
	m.trail.add("shut down")
	m.left = m.leaveTabs()
	if !m.app.Tabs.Restored() {
		m.left = nil
	}
	m.stop()
	for _, tab := range m.left {
		m.wantStored(tab)
	}
	_, err := settings.Load(m.path("settings.json"))
	equal(m.t, "reading the settings", err, nil)
	games, err := m.app.Library.List(m.t.Context(), nil)
	equal(m.t, "reading the library", err, nil)
	for _, stored := range games {
		equal(m.t, "reading "+stored.Path, stored.Err, nil)
	}
	const tries = 100 // of half a second each, for cancelled work to notice
	leak := goleak.Find(m.earlier)
	for try := 0; leak != nil && try < tries; try++ {
		leak = goleak.Find(m.earlier)
	}
	equal(m.t, "leaked goroutines", leak, nil)
}

func (m *monkey) wantStored(tab leftTab) {
	if tab.stored == "" {
		return
	}
	stored, err := replay.Open(tab.stored)
	equal(m.t, "reading a tab's game", err, nil)
	switch m.seen.tabsCompared++; {
	case tab.retracing: // the library keeps the game as it ended
	case tab.moving:
		equal(m.t, "the stored game has the tab's moves", strings.HasPrefix(playedLine(stored), playedLine(tab.record)), true)
	default:
		equal(m.t, "a tab's stored game", essenceOf(stored), essenceOf(tab.record))
	}
}

// wantTabsBack holds the tabs that have a file in the library to their order and their games. The others depend on files that may be gone.
func (m *monkey) wantTabsBack() {
	last := -1
	for _, tab := range m.left {
		if tab.stored == "" {
			continue
		}
		d := m.app.Tabs.Playing(tab.stored)
		place := slices.Index(m.app.Tabs.All(), d)
		equal(m.t, "the tab of "+tab.stored+" is back in its place", place > last, true)
		last, m.seen.tabsBack = place, m.seen.tabsBack+1
		if !tab.moving && !tab.retracing {
			equal(m.t, "its game", strings.HasPrefix(playedLine(d.Timeline.Snapshot.Record), playedLine(tab.record)), true)
			equal(m.t, "the tab in front is in front again", !tab.front || d.InFront(), true)
		}
	}
	equal(m.t, "no tab is added", m.left == nil || len(m.app.Tabs.All()) <= len(m.left)+1, true) // but for a study that keeps a last comment
}

func playedLine(record *game.Record) (line string) {
	for _, id := range record.Path(record.End) {
		line += record.Action(id).String() + " "
	}
	return line
}

func essenceOf(r *game.Record) string {
	return fmt.Sprintln(r.Rules, r.Study, r.Info.Title, r.Info.Event, r.Info.Date, r.Outcome(), r.Players[0].Name, r.Players[1].Name, playedLine(r), outlineOf(r))
}
