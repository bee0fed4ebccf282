package replay

import (
	"flag"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"
	"time"

	"gomoku/core"
	"gomoku/core/game"
)

// A fixed seed makes the property tests repeatable; -rapid.seed overrides it.
func init() { _ = flag.Set("rapid.seed", "1") }

// samplePath is frozen: every later version must read it as it is.
const samplePath = "testdata/version1.gomoku"

// failer is what *testing.T and *rapid.T share.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func check(t failer, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("unexpected error: %v", err)
	}
}

func contents(t failer, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	check(t, err)
	return string(data)
}

func fileWith(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "game"+Extension)
	check(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func action(text string) core.Action {
	parsed, err := core.ParseAction(text)
	if err != nil {
		panic(err)
	}
	return parsed
}

func played(t failer, actions ...string) *game.Record {
	t.Helper()
	record := game.New(game.Setup{Rules: core.Gomoku(15), First: core.Black})
	for _, text := range actions {
		check(t, record.Play(action(text)))
	}
	return record
}

// sample is what the frozen file means.
func sample() *game.Record {
	r := game.New(game.Setup{
		Rules: core.Gomoku(15), First: core.White,
		Players: [2]game.Player{{Name: "小明 & Zoë", Mark: "明"}, {Name: "Robot", Level: 3, External: true}},
		Clock:   game.Clock{Main: 5 * time.Minute, Increment: 2500 * time.Millisecond},
	})
	r.Before = game.Score{Wins: [2]int{2, 1}, Draws: 4}
	r.Started = time.Date(2026, time.March, 14, 9, 30, 0, 0, time.FixedZone("", 8*60*60))
	d4 := action("d4").Point
	r.SetNote(game.Root, game.Note{Comment: "A handicap game.", Setup: []game.Stone{{Point: d4, Color: core.Black}}})
	h8 := r.Add(game.Root, action("h8"))
	r.Add(game.Root, action("a1"))
	r.SetNote(h8, game.Note{Left: [2]time.Duration{298250 * time.Millisecond, 5 * time.Minute}})
	i9, h9 := r.Add(h8, action("i9")), r.Add(h8, action("h9"))
	r.SetNote(i9, game.Note{Comment: "Two\nlines", Labels: []game.Label{{Point: action("g7").Point, Text: "A"}}})
	r.SetNote(h9, game.Note{Setup: []game.Stone{{Point: d4}}, ToMove: core.Black})
	r.Add(h9, action("o15"))
	r.End = r.Add(i9, action("g8"))
	r.Add(r.End, action("resign B"))
	return r
}

// sameGame compares all but the nodes' ids, which a file does not keep.
func sameGame(t failer, got, want *game.Record) {
	t.Helper()
	if got == nil {
		t.Fatalf("got no game")
		return
	}
	if got.Setup != want.Setup || got.Info != want.Info || got.Spent != want.Spent || got.Before != want.Before || !got.Started.Equal(want.Started) {
		t.Fatalf("got %+v, want %+v", got, want)
	}
	for pairs := [][2]game.NodeID{{game.Root, game.Root}}; len(pairs) > 0; pairs = pairs[1:] {
		g, w := pairs[0][0], pairs[0][1]
		if got.Action(g) != want.Action(w) || !reflect.DeepEqual(got.Note(g), want.Note(w)) {
			t.Fatalf("got %v %+v, want %v %+v", got.Action(g), got.Note(g), want.Action(w), want.Note(w))
		}
		if (g == got.End) != (w == want.End) {
			t.Fatalf("the game ends at %v, want %v", got.Action(got.End), want.Action(want.End))
		}
		gs, ws := slices.Collect(got.Children(g)), slices.Collect(want.Children(w))
		if len(gs) != len(ws) {
			t.Fatalf("%v has %d continuations, want %d", got.Action(g), len(gs), len(ws))
		}
		for i := range gs {
			pairs = append(pairs, [2]game.NodeID{gs[i], ws[i]})
		}
	}
}

func opensAs(t failer, path string, want *game.Record) {
	t.Helper()
	got, err := Open(path)
	check(t, err)
	sameGame(t, got, want)
}

func TestVersion1StillOpens(t *testing.T) { opensAs(t, samplePath, sample()) }

func TestSaveWritesTheSamplesLayout(t *testing.T) {
	path := fileWith(t, "")
	check(t, Save(path, sample()))
	if got := contents(t, path); got != contents(t, samplePath) {
		t.Errorf("saved:\n%s", got)
	}
}
