//go:build linux

package realwindow

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"time"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/settings"
	"gomoku/replay"
	"gomoku/replay/library"
	"gomoku/replay/puzzle"
)

const draftPrefix = ".gomoku-"

func (d *desktop) dataDir() string  { return filepath.Join(d.home, ".local", "share", "gomoku") }
func (d *desktop) savesDir() string { return filepath.Join(d.home, "saves") }

func (d *desktop) settingsPath() string {
	return filepath.Join(d.home, ".config", "gomoku", "settings.json")
}

func (d *desktop) writtenFolders() []string {
	return []string{d.dataDir(), filepath.Join(d.dataDir(), "games"), d.savesDir(), filepath.Dir(d.settingsPath())}
}

func (d *desktop) glob(parts ...string) []string {
	paths, err := filepath.Glob(filepath.Join(parts...))
	d.must(err)
	return paths
}

func (d *desktop) drafts() (paths []string) {
	for _, dir := range d.writtenFolders() {
		paths = append(paths, d.glob(dir, draftPrefix+"*")...)
	}
	return paths
}

// watchDrafts returns a function that waits for the nth temporary file from now, or until the limit. An n of 0 never comes.
func (d *desktop) watchDrafts() (await func(n int, limit time.Duration)) {
	watcher, err := syscall.InotifyInit1(syscall.IN_NONBLOCK | syscall.IN_CLOEXEC)
	d.must(err)
	for _, dir := range d.writtenFolders() {
		_, err := syscall.InotifyAddWatch(watcher, dir, syscall.IN_CREATE)
		d.must(err)
	}
	events := os.NewFile(uintptr(watcher), "inotify")
	return func(n int, limit time.Duration) {
		defer func() { go events.Close() }() // closing takes longer than a write
		d.must(events.SetReadDeadline(time.Now().Add(limit)))
		names := make([]byte, 4096)
		for seen := 0; n == 0 || seen < n; {
			length, err := events.Read(names)
			if err != nil {
				return
			}
			seen += bytes.Count(names[:length], []byte(draftPrefix))
		}
	}
}

// storedTabs returns the games that the next launch should bring back, and the place of the one in front. It changes no file.
func (d *desktop) storedTabs() (records []*game.Record, front int) {
	d.t.Helper()
	type tab struct {
		Game  string
		Front bool
	}
	var file struct{ Tabs []tab }
	if text, err := os.ReadFile(filepath.Join(d.dataDir(), "tabs.json")); !errors.Is(err, fs.ErrNotExist) {
		d.must(json.Unmarshal(text, &file))
	}
	bookmark, _ := os.ReadFile(filepath.Join(d.dataDir(), "last-game")) // there may be none
	if last := strings.TrimSpace(string(bookmark)); last != "" && !slices.ContainsFunc(file.Tabs, func(t tab) bool { return t.Game == last }) {
		file.Tabs = append(file.Tabs, tab{last, true})
	}
	front = -1
	for _, tab := range file.Tabs {
		if tab.Game == "" {
			continue
		}
		record, err := replay.Open(filepath.Join(d.dataDir(), "games", tab.Game))
		d.must(err)
		if records = append(records, record); tab.Front {
			front = len(records) - 1
		}
	}
	return records, front
}

// lastRecord returns the game that the next launch should show.
func (d *desktop) lastRecord() *game.Record {
	d.t.Helper()
	if records, front := d.storedTabs(); front >= 0 {
		return records[front]
	}
	return game.New(game.Setup{Rules: core.Gomoku(boardSize), First: core.Black})
}

// setTabsAside makes the next launch start with a new game, until the function that it returns is called.
func (d *desktop) setTabsAside() (putBack func()) {
	move := func(from, to string) {
		for _, name := range []string{"tabs.json", "last-game"} {
			d.must(os.RemoveAll(filepath.Join(to, name)))
			_ = os.Rename(filepath.Join(from, name), filepath.Join(to, name)) // there may be none
		}
	}
	move(d.dataDir(), d.home)
	return func() { move(d.home, d.dataDir()) }
}

func (d *desktop) lastGame() game.State {
	d.t.Helper()
	record := d.lastRecord()
	state, err := record.StateAt(record.End)
	d.must(err)
	return state
}

// attempts counts the puzzles that were tried.
func (d *desktop) attempts() (n int) {
	d.t.Helper()
	progress, err := puzzle.NewStore(d.dataDir()).Load(d.t.Context())
	if err != nil || progress.SetAside != "" {
		d.t.Fatalf("the progress is unreadable: %v %s", err, progress.SetAside)
	}
	for _, p := range puzzle.Builtin() {
		if progress.History(p.ID) != (puzzle.Progress{}).History(p.ID) {
			n++
		}
	}
	return n
}

func (d *desktop) wantAllReadable() {
	d.t.Helper()
	games := d.glob(d.dataDir(), "games", "*"+replay.Extension)
	for _, path := range append(d.glob(d.savesDir(), "*"+replay.Extension), games...) {
		if _, err := replay.Open(path); err != nil {
			d.t.Fatalf("%s: %v", path, err)
		}
	}
	// Listing a copy leaves the app an index to bring up to date.
	copied := filepath.Join(d.home, "copy")
	d.must(errors.Join(os.RemoveAll(copied), os.CopyFS(filepath.Join(copied, "games"), os.DirFS(filepath.Join(d.dataDir(), "games")))))
	if index, err := os.ReadFile(filepath.Join(d.dataDir(), "library.index")); err == nil {
		d.must(os.WriteFile(filepath.Join(copied, "library.index"), index, 0o600))
	}
	if entries, err := library.New(copied).List(d.t.Context(), nil); err != nil || len(entries) != len(games) {
		d.t.Fatalf("the library lists %d of %d games: %v", len(entries), len(games), err)
	}
	if chosen, err := settings.Load(d.settingsPath()); err != nil || chosen.Alarm != settings.AlarmOff {
		d.t.Fatalf("the settings are lost: %v", err)
	}
}

var knownFile = regexp.MustCompile(`^([^.].*\.gomoku(\.json)?|last-game|tabs\.json|lock|library\.index|progress\.json|progress\.lock|results\.jsonl|settings\.json)$`)

// wantOnlyKnownFiles looks for litter, once no copy is running.
func (d *desktop) wantOnlyKnownFiles() {
	d.t.Helper()
	for _, dir := range []string{d.dataDir(), d.savesDir(), filepath.Dir(d.settingsPath())} {
		_ = filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() && !knownFile.MatchString(entry.Name()) {
				d.t.Errorf("%s is left", path)
			}
			return err
		})
	}
}
