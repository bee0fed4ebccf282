package settings

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"testing"
)

func load(t *testing.T, content string) (Settings, string, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "settings.json")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	loaded, err := Load(path)
	return loaded, path, err
}

// The sample is frozen: later versions must read it as it is.
func TestVersion1OpensWholeAndSavesBack(t *testing.T) {
	want := Settings{
		Version: version,
		Game: Game{TwoPlayers: true, Level: 7, Side: White, First: Black, Size: 19, Line: 5,
			Rule: "standard", Opening: "swap2", Clock: Clock{Main: 600_000, Increment: 5000},
			People: [2]Person{{"小明", "明"}, {"Ada", "A"}},
			Engine: "Rapfi", Watching: true, Watched: [2]Computer{{Level: 4}, {10, "Rapfi"}}},
		Puzzles: Puzzles{Theme: "four-three", Rule: "renju"},
		Solver:  Default().Solver,
		Threads: 2, Engines: []Engine{{"Rapfi", "/engines/pbrain-rapfi"}},
		Language: "zh-Hans", Theme: ThemeDark, Stones: StonesCharacters, MoveNumbers: true, Alarm: AlarmBeginner,
		Width: 800, Height: 600, Mute: true, ConfirmMoves: true, Pause: 250, Think: 5000, ReplayStep: 500, Recent: []string{"/games/a.gomoku"},
	}
	got, err := Load("testdata/v1.json")
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Fatalf("got %+v, %v", got, err)
	}
	path := filepath.Join(t.TempDir(), "new", "settings.json")
	if err := want.Save(path, Default()); err != nil {
		t.Fatal(err)
	}
	if got, err := Load(path); err != nil || !reflect.DeepEqual(got, want) {
		t.Fatalf("after saving: got %+v, %v", got, err)
	}
}

func TestUnusableValuesAreResetAndTheRestKept(t *testing.T) {
	got, _, err := load(t, "\ufeff"+`{"mute": true, "theme": "pink", "puzzles": {"theme": "gone", "rule": "caro"}, "pause_ms": -1, "game": {"level": 99, "engine": "gone", "size": 4, "line": 5}}`)
	want := Default()
	want.Mute = true
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Fatalf("got %+v, %v", got, err)
	}
}

func TestAddedEnginesKeepDistinctNames(t *testing.T) {
	s := Default()
	for _, added := range [][3]string{{"Yi", "/a", "Yi"}, {"Yi", "/b", "Yi 2"}, {"Other", "/a", "Yi"}} {
		if got := s.AddEngine(added[0], added[1]); got != added[2] {
			t.Errorf("%v was named %q", added, got)
		}
	}
	s.Game.PlayAgainst(Added("Yi"))
	s.Game.Watched = [2]Computer{Added("Yi"), Added("Yi 2")}
	s.RemoveEngine("Yi")
	if len(s.Engines) != 1 || s.Game.Engine != "" || s.Game.Watched != [2]Computer{{Level: 10}, Added("Yi 2")} {
		t.Errorf("after removing: %+v", s)
	}
}

func TestEveryDamagedFileIsReportedOnceAndKept(t *testing.T) {
	contents := []string{`{"mute": tr`, "", "\x00\x00", "[]", `{"mute": true, "threads": "many"}`}
	path := filepath.Join(t.TempDir(), "settings.json")
	for i, content := range contents {
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		want := Default()
		want.Mute = i == len(contents)-1
		got, err := Load(path)
		if damaged, ok := errors.AsType[*DamagedError](err); !ok || damaged.KeptAs != fmt.Sprint(path, ".damaged-", i+1) || !reflect.DeepEqual(got, want) {
			t.Fatalf("%q: got %+v, %v", content, got, err)
		}
		if got, err := Load(path); err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("%q, the second time: got %+v, %v", content, got, err)
		}
	}
	for i, content := range contents {
		if kept, err := os.ReadFile(fmt.Sprint(path, ".damaged-", i+1)); err != nil || string(kept) != content {
			t.Errorf("%q was kept as %q, %v", content, kept, err)
		}
	}
}

func TestSavingKeepsAFileThatWasDamagedMeanwhile(t *testing.T) {
	loaded, path, err := load(t, "{}")
	if err := errors.Join(err, os.WriteFile(path, []byte("{"), 0o600), loaded.Save(path, loaded)); err != nil {
		t.Fatal(err)
	}
	if kept, err := os.ReadFile(path + ".damaged-1"); string(kept) != "{" {
		t.Errorf("kept %q, %v", kept, err)
	}
}

func TestTwoCopiesKeepEachOthersChanges(t *testing.T) {
	path := filepath.Join(t.TempDir(), "settings.json")
	one, other := Default(), Default()
	one.Mute, other.MoveNumbers = true, true
	if err := errors.Join(one.Save(path, Default()), other.Save(path, Default())); err != nil {
		t.Fatal(err)
	}
	if got, err := Load(path); err != nil || !got.Mute || !got.MoveNumbers {
		t.Fatalf("got %+v, %v", got, err)
	}
}

func TestRulesThatDoNotFitAreDropped(t *testing.T) {
	got, _, err := load(t, `{"game": {"rule": "renju", "opening": "rif", "fouls_lose": true, "first": "white", "clock": {"increment_ms": 5}}}`)
	if next := got.Game; err != nil || next.First != Black || next.Opening != "rif" || next.Clock != (Clock{}) {
		t.Fatalf("got %+v, %v", next, err)
	}
	if got.Game.SetBoard(16, 5); got.Game.Rule != "renju" || got.Game.Opening != "" {
		t.Fatalf("on a board with no centre: %+v", got.Game)
	}
	if got.Game.SetBoard(3, 3); got.Game.Setup().Validate() != nil {
		t.Fatalf("tic-tac-toe: %+v", got.Game)
	}
}

func TestRecentFilesAreFewAndDistinct(t *testing.T) {
	var s Settings
	for _, n := range []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 5} {
		s.Remember(fmt.Sprint(n))
	}
	if got := fmt.Sprint(s.Recent); got != "[5 9 8 7 6 4 3 2]" {
		t.Fatal(got)
	}
}
