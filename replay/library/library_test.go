package library_test

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/replay"
	"gomoku/replay/library"
)

const (
	blackWins = "f8 f10 g8 g10 h8 h10 i8 i10 j8"
	whiteWins = "a1 " + blackWins
)

type shelf struct {
	*library.Library
	t     *testing.T
	dir   string
	count int
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newShelf(t *testing.T) *shelf {
	dir := t.TempDir()
	must(t, os.Mkdir(filepath.Join(dir, "games"), 0o700))
	return &shelf{Library: library.New(dir), t: t, dir: dir}
}

func (s *shelf) path(name string) string { return filepath.Join(s.dir, "games", name+replay.Extension) }

// add stores a game that is newer than those before it.
func (s *shelf) add(name string, black, white game.Player, actions string) core.Board {
	s.t.Helper()
	record := game.New(game.Setup{Rules: core.Gomoku(15), First: core.Black, Players: [2]game.Player{black, white}})
	s.count++
	record.Started = time.Date(2020, 3, s.count, 9, 0, 0, 0, time.UTC)
	for text := range strings.FieldsSeq(actions) {
		action, err := core.ParseAction(text)
		must(s.t, errors.Join(err, record.Play(action)))
	}
	must(s.t, replay.Save(s.path(name), record))
	state, _ := record.StateAt(record.End)
	return state.Board
}

func (s *shelf) list() []library.Entry {
	s.t.Helper()
	entries, err := s.List(s.t.Context(), nil)
	must(s.t, err)
	return entries
}

func nameOf(e *library.Entry) string {
	return strings.TrimSuffix(filepath.Base(e.Path), replay.Extension)
}

// want compares the list with each game's name and number of moves, or "!" if it is damaged.
func (s *shelf) want(want string) {
	s.t.Helper()
	var got []string
	for _, e := range s.list() {
		if e.Err != nil {
			got = append(got, nameOf(&e)+"!")
		} else {
			got = append(got, fmt.Sprint(nameOf(&e), e.Moves))
		}
	}
	if strings.Join(got, " ") != want {
		s.t.Fatalf("listed %q, want %q", got, want)
	}
}

var nobody game.Player

func TestAnEntryIsTheSameFromTheFileAndFromTheIndex(t *testing.T) {
	s := newShelf(t)
	board := s.add("a", game.Player{Name: "梅"}, game.Player{Level: 4}, "o15 a15 "+blackWins)
	want := replay.Summary{Rules: core.Gomoku(15), Black: "梅", Outcome: game.BlackWon, Moves: 11}
	for range 2 {
		if e := s.list()[0]; e.Summary != want || e.Level() != 4 || e.Board() != board || e.Started.Year() != 2020 {
			t.Fatalf("got %+v", e)
		}
	}
}

func TestTheListFollowsTheFolderWhateverTheIndexHolds(t *testing.T) {
	s := newShelf(t)
	s.want("")
	s.add("a", nobody, nobody, "h8")
	s.add("b", nobody, nobody, "h8 h9")
	s.want("b2 a1")
	s.add("a", nobody, nobody, "h8 h9 h10")
	must(t, os.WriteFile(s.path("cut"), []byte(`{"format": "gomoku-record", "ver`), 0o600))
	must(t, os.WriteFile(filepath.Join(s.dir, "games", "notes.txt"), nil, 0o600))
	s.want("cut! a3 b2")
	must(t, os.Remove(s.path("b")))
	s.want("cut! a3")

	path := filepath.Join(s.dir, "library.index")
	index, err := os.ReadFile(path)
	must(t, err)
	for i := 0; i < len(index); i += 29 {
		flipped := slices.Clone(index)
		flipped[i] ^= 1
		for _, damaged := range [][]byte{index[:i], flipped} {
			must(t, os.WriteFile(path, damaged, 0o600))
			s.want("cut! a3")
		}
	}
	before, _ := os.Stat(path)
	s.list()
	if after, _ := os.Stat(path); !os.SameFile(before, after) {
		t.Error("an index that was up to date was written again")
	}
}

func TestListingCanBeCancelled(t *testing.T) {
	s := newShelf(t)
	s.add("a", nobody, nobody, "h8")
	ctx, cancel := context.WithCancel(t.Context())
	if _, err := s.List(ctx, func(float64) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestDeleteAndRestore(t *testing.T) {
	s := newShelf(t)
	s.add("a", nobody, nobody, "h8")
	first, err := s.Delete(s.path("a"))
	must(t, err)
	s.want("")
	s.add("a", nobody, nobody, "h8 h9")
	if err := s.Restore(first); !errors.Is(err, fs.ErrExist) {
		t.Fatalf("restoring over a namesake: %v", err)
	}
	second, err := s.Delete(s.path("a"))
	must(t, errors.Join(err, s.Restore(first)))
	s.want("a1")
	if _, err := s.Delete(filepath.Join(s.dir, "library.index")); err == nil {
		t.Error("deleted a file that is not in the library")
	}

	_, err = s.Delete(s.path("a"))
	must(t, err)
	folders, _ := filepath.Glob(filepath.Join(s.dir, "deleted", "*"))
	for _, folder := range folders {
		must(t, os.Chtimes(folder, time.Time{}, time.Now().AddDate(0, 0, -31)))
	}
	s.want("")
	if err := s.Restore(second); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("restoring after a month: %v", err)
	}
}

func played(t *testing.T) []library.Entry {
	s := newShelf(t)
	s.add("won", game.Player{Name: "Õie"}, game.Player{Level: 3}, blackWins)
	s.add("wonAsWhite", game.Player{Level: 3}, nobody, whiteWins)
	s.add("lost", game.Player{Level: 5}, nobody, blackWins)
	s.add("drawn", nobody, game.Player{Level: 5}, "h8 draw")
	s.add("open", nobody, game.Player{Level: 5}, "h8")
	s.add("engine", nobody, game.Player{Name: "Rapfi", Level: 10, External: true}, whiteWins)
	s.add("watched", game.Player{Level: 3}, game.Player{Level: 5}, blackWins)
	s.add("people", game.Player{Name: "Õie"}, game.Player{Name: "小明"}, whiteWins)
	return s.list()
}

func TestStandingsCountOnlyAPersonsFinishedGamesAgainstALevel(t *testing.T) {
	want := map[int]library.Standing{3: {Won: 2}, 5: {Lost: 1, Drawn: 1}}
	if got := library.StandingsOf(played(t), game.FirstProfile).All; !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestFind(t *testing.T) {
	finder := library.NewFinder(played(t), game.FirstProfile, func(e *library.Entry) string { return e.Black + " " + e.White + " 15×15" })
	for _, c := range []struct {
		text   string
		result library.Result
		keep   func(*library.Entry) bool
		want   string
	}{
		{text: "oie", want: "people won"},
		{text: "明 ＯＩＥ 15x15", want: "people"},
		{text: "nobody"},
		{result: library.Won, want: "wonAsWhite won"},
		{result: library.Lost, want: "engine lost"},
		{result: library.BlackWon, want: "watched lost won"},
		{result: library.Drawn, want: "drawn"},
		{result: library.NoResult, want: "open"},
		{keep: func(e *library.Entry) bool { return e.Level() == 5 }, want: "open drawn lost"},
	} {
		var got []string
		for _, e := range finder.Find(c.text, c.result, c.keep) {
			got = append(got, nameOf(e))
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%q, result %d: got %v, want %s", c.text, c.result, got, c.want)
		}
	}
}

func TestEntriesOfAFile(t *testing.T) {
	s := newShelf(t)
	board := s.add("a", game.Player{Name: "Mei"}, nobody, blackWins)
	collection, err := replay.Load(t.Context(), s.path("a"), replay.LoadOptions{})
	must(t, err)
	if e := library.EntriesOf(collection)[0]; e.Black != "Mei" || e.Board() != board {
		t.Errorf("got %+v", e)
	}
}

func TestAGameThatAWindowHoldsIsNotDeleted(t *testing.T) {
	s := newShelf(t)
	window, record := replay.NewAutosave(s.dir), game.New(game.Setup{Rules: core.Gomoku(15), First: core.Black})
	defer window.Close()
	must(t, errors.Join(record.Play(core.PlaceAt(core.Point{})), window.Write(record)))
	tab := replay.NewAutosave(s.dir)
	defer tab.Close()
	must(t, tab.Write(record))
	played, study := window.Path(), tab.Path()
	for _, path := range []string{played, study} {
		if _, err := s.Delete(path); !errors.Is(err, replay.ErrInPlay) || len(s.list()) != 2 {
			t.Fatalf("deleting %s: %v", path, err)
		}
	}
	window.Begin()
	tab.Close()
	for _, path := range []string{played, study} {
		_, err := s.Delete(path)
		must(t, err)
	}
}

func TestTheListFollowsAHugeGamesJournal(t *testing.T) {
	s := newShelf(t)
	window, record := replay.NewAutosave(s.dir), game.New(game.Setup{Rules: core.Gomoku(15), First: core.Black})
	defer window.Close()
	record.SetComment(game.Root, strings.Repeat("long ", 1<<20))
	for moves := 1; moves <= 2; moves++ {
		must(t, errors.Join(record.Play(core.PlaceAt(core.Point{X: moves})), window.Write(record)))
		if entry := s.list()[0]; entry.Err != nil || entry.Moves != moves {
			t.Fatalf("listed with %d moves, want %d: %v", entry.Moves, moves, entry.Err)
		}
	}
}

func TestATypedResultIsListedButIsNoPartOfTheRecord(t *testing.T) {
	s := newShelf(t)
	window, record := replay.NewAutosave(s.dir), game.New(game.Setup{Rules: core.Gomoku(15), First: core.Black, Players: [2]game.Player{{}, {Level: 10}}})
	defer window.Close()
	must(t, record.Play(core.PlaceAt(core.Point{})))
	record.Amend(game.Details{}, game.Details{Title: "Final", Result: game.BlackWon})
	must(t, window.Write(record))
	for range 2 { // the second time from the index
		entries := s.list()
		if e, all := entries[0], library.StandingsOf(entries, game.FirstProfile).All; e.Outcome != game.BlackWon || e.Title != "Final" || len(all) > 0 {
			t.Errorf("listed as %+v, counted as %v", e, all)
		}
	}
}

func TestAStudyIsListedUnderItsTitleOrItsFilesName(t *testing.T) {
	s := newShelf(t)
	window, record := replay.NewAutosave(s.dir), game.New(game.Setup{Rules: core.Gomoku(15), First: core.Black})
	defer window.Close()
	window.MadeFrom, record.Study = "books/openings.lib", true
	record.SetComment(game.Root, "note")
	for _, c := range []struct{ file, title, want string }{{"", "", "openings.lib"}, {"a/mine.gomoku", "", "mine.gomoku"}, {"a/mine.gomoku", "Traps", "Traps"}} {
		record.File.Path, record.Info.Title = c.file, c.title
		must(t, window.Write(record))
		if got := s.list()[0].Title; got != c.want {
			t.Errorf("listed as %q, want %q", got, c.want)
		}
	}
}
