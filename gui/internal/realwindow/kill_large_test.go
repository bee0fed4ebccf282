//go:build linux

package realwindow

import (
	"bytes"
	"context"
	"hash/maphash"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/replay"
)

// largeLibrary is a RenLib file that is too large to be stored whole after each edit.
type largeLibrary struct {
	path   string
	record *game.Record
}

// openLarge takes the sample of 1.8 million moves if there is reference data, and otherwise makes one of 150,000.
func (k *killer) openLarge() *largeLibrary {
	path := filepath.Join(os.Getenv("GOMOKU_TESTDATA"), "samples", "lib", "taiwan_D1I3-2.lib")
	if os.Getenv("GOMOKU_TESTDATA") == "" {
		path = filepath.Join(k.home, "large.lib")
		made := game.New(game.Setup{Rules: core.Gomoku(boardSize), First: core.Black})
		grow(made, game.Root, nil)
		k.must(replay.Export(path, made, replay.FormatLib))
	}
	file, err := replay.Load(k.t.Context(), path, replay.LoadOptions{})
	k.must(err)
	record, _ := file.Game(0)
	return &largeLibrary{path, record}
}

// grow adds every line of four moves on 21 points.
func grow(record *game.Record, from game.NodeID, taken []int) {
	for n := 0; n < 21 && len(taken) < 4; n++ {
		if !slices.Contains(taken, n) {
			grow(record, record.Add(from, core.PlaceAt(core.Point{X: 4 + n%7, Y: 6 + n/7})), append(taken, n))
		}
	}
}

// edit is some keys, and the study that they lead to.
type edit struct {
	keys   []string
	record *game.Record
	at     game.NodeID
}

// edits starts with the study as it was opened. Only a comment leaves the stones on screen as they were.
func (k *killer) edits() []edit {
	all := []edit{{record: k.large.record}}
	add := func(change func(*game.Record, game.NodeID) game.NodeID, keys ...string) {
		last := all[len(all)-1]
		record := last.record.Clone()
		all = append(all, edit{keys, record, change(record, last.at)})
	}
	move := func(p core.Point) {
		add(func(record *game.Record, at game.NodeID) game.NodeID {
			next, err := record.Branch(at, core.PlaceAt(p))
			k.must(err)
			return next
		}, append(strings.Split(p.String(), ""), "Return")...)
	}
	for n := range 4 {
		move(core.Point{X: 2 + n, Y: 1})
		add(func(record *game.Record, at game.NodeID) game.NodeID { record.SetComment(at, "ok"); return at }, "ctrl+k", "o", "k", "ctrl+Return")
		move(core.Point{X: 3 + n, Y: 2})
		add(func(record *game.Record, at game.NodeID) game.NodeID { record.Turn(core.RotateRight); return at }, "ctrl+bracketright")
		add((*game.Record).Cut, "Delete")
		undone := all[len(all)-2]
		all = append(all, edit{[]string{"ctrl+z"}, undone.record, undone.at})
	}
	return all
}

var treeSeed = maphash.MakeSeed()

// fingerprint stands for every move and comment of a record.
func fingerprint(record *game.Record) uint64 {
	var hash maphash.Hash
	hash.SetSeed(treeSeed)
	for id := range record.Walk(game.Root) {
		_, goesOn := record.Next(id)
		maphash.WriteComparable(&hash, record.Action(id))
		maphash.WriteComparable(&hash, goesOn)
		hash.WriteString(record.Note(id).Comment)
	}
	return hash.Sum64()
}

// largeRound kills the app as it edits a library that it has just opened. It then
// has the study resumed and made whole, and removes it, so that later rounds stay quick.
func (k *killer) largeRound(round int) {
	if k.large == nil {
		k.large = k.openLarge()
	}
	defer k.setTabsAside()()
	games := k.glob(k.dataDir(), "games", "*"+replay.Extension)
	added := func() []string {
		return slices.DeleteFunc(k.glob(k.dataDir(), "games", "*"+replay.Extension), func(path string) bool { return slices.Contains(games, path) })
	}
	a, edits := k.launch(k.large.path), k.edits()
	k.await("the library", func() bool { return strings.Contains(a.title(), ".lib") })
	k.xdotool("key", "--delay", "100", "ctrl+d", "Home")
	if len(added()) > 0 {
		k.t.Fatal("opening a library has stored it")
	}

	shown := 0
	editUpTo := func(typing context.Context, last int) {
		for shown < last && a.makeEdit(typing, edits[shown], edits[shown+1], added) {
			shown++
		}
	}
	if k.largeKills%2 == 0 { // or a busy machine would always be killed before its first edit
		patience, stop := context.WithTimeout(k.t.Context(), time.Minute)
		defer stop()
		if editUpTo(patience, 2); shown < 2 {
			k.t.Fatalf("kill %d: the edits do not show; the screen is in %s", round+1, k.keepScreenshot())
		}
	}
	k.freezeDuring(a, 2*time.Second, 1, func(typing context.Context) { editUpTo(typing, len(edits)-1) })
	a.kill()
	k.midWrite += min(1, len(k.glob(k.dataDir(), "games", draftPrefix+"*")))
	k.largeKills, k.editsShown = k.largeKills+1, k.editsShown+shown

	stored := fingerprint(edits[0].record)
	for _, path := range added() {
		record, err := replay.Open(path)
		k.must(err)
		stored = fingerprint(record)
	}
	holds := func(n int) bool { return n >= 0 && n < len(edits) && fingerprint(edits[n].record) == stored }
	switch {
	case holds(shown), holds(shown + 1):
	case holds(shown - 1):
		k.lostInFlight++
	default:
		k.t.Fatalf("kill %d: %d edits were shown, and %q holds another study", round+1, shown, added())
	}
	if shown > 1 {
		k.wantResumedAndWhole(added()[0], stored)
	}
	for _, path := range added() {
		k.must(os.Remove(path))
	}
}

// makeEdit reports whether the app had shown the edit before it was stopped. A comment counts once the file has grown.
func (a *app) makeEdit(typing context.Context, before, next edit, files func() []string) bool {
	was, _ := before.record.StateAt(before.at)
	want, _ := next.record.StateAt(next.at)
	size := func() (sum int64) {
		for _, path := range files() {
			if info, err := os.Stat(path); err == nil {
				sum += info.Size()
			}
		}
		return sum
	}
	old := size()
	a.xdotool(append([]string{"key"}, next.keys...)...)
	for ; typing.Err() == nil; time.Sleep(10 * time.Millisecond) {
		if a.stones() == want.Board && (want.Board != was.Board || size() != old) {
			return true
		}
	}
	return false
}

func (k *killer) wantResumedAndWhole(path string, want uint64) {
	a := k.launch()
	k.await("the resumed study", func() bool { return a.stones() != core.NewBoard(boardSize) })
	a.terminate()
	text, err := os.ReadFile(path)
	k.must(err)
	if !bytes.HasPrefix(text, []byte("{")) || fingerprint(k.lastRecord()) != want {
		k.t.Fatalf("after a clean end, %s starts with %q or holds another study", path, text[:20])
	}
}
