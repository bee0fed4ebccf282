package settings

import (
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
		Game: Game{TwoPlayers: true, Level: 7, Side: White, First: White, Size: 19, Line: 6,
			People: [2]Person{{"小明", "明"}, {"Ada", "A"}}},
		Language: "zh-Hans", Theme: ThemeDark, Stones: StonesCharacters, MoveNumbers: true, Alarm: AlarmBeginner,
		Mute: true, ConfirmMoves: true, Pause: 250, Think: 5000, ReplayStep: 500, Recent: []string{"/games/a.gomoku"},
	}
	got, err := Load("testdata/v1.json")
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Fatalf("got %+v, %v", got, err)
	}
	path := filepath.Join(t.TempDir(), "new", "settings.json")
	if err := want.Save(path); err != nil {
		t.Fatal(err)
	}
	if got, err := Load(path); err != nil || !reflect.DeepEqual(got, want) {
		t.Fatalf("after saving: got %+v, %v", got, err)
	}
}

func TestUnusableValuesAreResetAndTheRestKept(t *testing.T) {
	got, _, err := load(t, "\ufeff"+`{"mute": true, "theme": "pink", "pause_ms": -1, "game": {"level": 99, "size": 4, "line": 5}}`)
	want := Default()
	want.Mute = true
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Fatalf("got %+v, %v", got, err)
	}
}

func TestADamagedFileIsReportedAndKept(t *testing.T) {
	const content = `{"mute": tr`
	got, path, err := load(t, content)
	kept, _ := os.ReadFile(path + ".damaged")
	if err == nil || string(kept) != content || !reflect.DeepEqual(got, Default()) {
		t.Fatalf("got %+v, %v; kept %q", got, err, kept)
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
