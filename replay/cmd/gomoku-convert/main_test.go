package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/replay"
)

const sample = "../../testdata/version1.gomoku"

func command(args ...string) (status int, stdout, stderr string) {
	var out, problems strings.Builder
	status = run(args, &out, &problems)
	return status, out.String(), problems.String()
}

func TestInfoStopsWhereTheGameStands(t *testing.T) {
	const want = `{"size":15,"rule":"freestyle","moves":["h8","i9","g8"],"nodes":6,` +
		`"black":"Robot","white":"小明 & Zoë","winner":""}` + "\n"
	if status, got, stderr := command("-info", sample); status != 0 || got != want || stderr != "" {
		t.Errorf("status %d, output %s%s", status, got, stderr)
	}
}

func TestInfoOnEachKindOfGame(t *testing.T) {
	for _, c := range []struct {
		variant       core.Variant
		actions, want string
	}{
		{core.Freestyle, "", `"moves":[],"nodes":0`},
		{core.Freestyle, "a1,b1,a2,b2,a3", `"winner":"black"`},
		{core.Freestyle, "b2,a1,a2,c2,b1,b3,a3,c1,c3", `"winner":"draw"`},
		{core.Freestyle, "a1,resign A", `"moves":["a1"],"nodes":1,"black":"","white":"","winner":"white"`},
		{core.Unjudged, "a1,pass", `"rule":"unjudged","moves":["a1","pass"],"nodes":2`},
	} {
		record := game.New(game.Setup{Rules: core.Rules{Size: 3, Line: 3, Variant: c.variant}, First: core.Black})
		for text := range strings.FieldsFuncSeq(c.actions, func(r rune) bool { return r == ',' }) {
			action, _ := core.ParseAction(text)
			if err := record.Play(action); err != nil {
				t.Fatal(text, err)
			}
		}
		path := filepath.Join(t.TempDir(), "a.gomoku")
		if err := replay.Save(path, record); err != nil {
			t.Fatal(err)
		}
		if _, got, _ := command("-info", path); !strings.Contains(got, c.want) {
			t.Errorf("%s: got %s, want %s in it", c.actions, got, c.want)
		}
	}
}

func TestConvertKeepsEverything(t *testing.T) {
	out := filepath.Join(t.TempDir(), "COPY.GOMOKU")
	if status, _, stderr := command("-game", "1", sample, out); status != 0 {
		t.Fatal(stderr)
	}
	got, _ := os.ReadFile(out)
	if want, _ := os.ReadFile(sample); string(got) != string(want) {
		t.Errorf("wrote:\n%s", got)
	}
}

func TestHelpSucceeds(t *testing.T) {
	if status, got, _ := command("-h"); status != 0 || got != usage {
		t.Errorf("status %d, output %q", status, got)
	}
}

func TestFailuresAreExplainedAndWriteNothing(t *testing.T) {
	dir := t.TempDir()
	out := filepath.Join(dir, "out.gomoku")
	for _, c := range []struct {
		args    []string
		status  int
		mention string
	}{
		{nil, misused, "Usage"},
		{[]string{"-fast"}, misused, "-fast"},
		{[]string{"-info", sample, out}, misused, "Usage"},
		{[]string{sample, out, "-all"}, misused, "-all must come before the files"},
		{[]string{"-all", "-game", "1", sample, out}, misused, "-all does not go with -game"},
		{[]string{"-info", "missing.gomoku"}, failed, "missing.gomoku: "},
		{[]string{"info.go", out}, failed, "info.go: not a game"},
		{[]string{"-game", "2", sample, out}, failed, "no game 2"},
		{[]string{sample, filepath.Join(dir, "out.doc")}, failed, "unknown format"},
	} {
		if status, stdout, stderr := command(c.args...); status != c.status || stdout != "" || !strings.Contains(stderr, c.mention) {
			t.Errorf("%q: status %d, output %q, errors %q", c.args, status, stdout, stderr)
		}
	}
	if left, _ := os.ReadDir(dir); len(left) > 0 {
		t.Errorf("wrote %v", left)
	}
}

func TestOtherFormatsAreListedAndConverted(t *testing.T) {
	dir := t.TempDir()
	in, out := filepath.Join(dir, "games.sgf"), filepath.Join(dir, "second.txt")
	const games = "(;PB[\xBF\xC0]RE[B+];B[hh];W[hh])(;SZ[19];B[jj]C[Hm.])"
	if err := os.WriteFile(in, []byte(games), 0o600); err != nil {
		t.Fatal(err)
	}
	const want = `{"size":15,"rule":"unjudged","moves":["h8"],"nodes":2,"black":"오","white":"","winner":"black"}` + "\n" +
		`{"size":19,"rule":"unjudged","moves":["j10"],"nodes":1,"black":"","white":"","winner":""}` + "\n"
	if status, got, stderr := command("-encoding", "EUC-KR", "-info", in); status != 0 || got != want || !strings.Contains(stderr, "move 2: h8") {
		t.Errorf("status %d, output %s%s", status, got, stderr)
	}
	status, _, stderr := command("-game", "2", in, out)
	if got, _ := os.ReadFile(out); status != 0 || string(got) != "19×19 j10\n" || !strings.Contains(stderr, "cannot hold comments") {
		t.Errorf("status %d, wrote %q, errors %q", status, got, stderr)
	}
	for mention, args := range map[string][]string{
		"replace the input": {in, in},
		"only 15×15":        {"-game", "2", in, filepath.Join(dir, "a.lib")},
		"unknown encoding":  {"-encoding", "Morse", "-info", in},
	} {
		if status, _, stderr := command(args...); status != failed || !strings.Contains(stderr, mention) {
			t.Errorf("%q: status %d, errors %q", args, status, stderr)
		}
	}
}

func TestTextInAnotherEncodingPointsToTheFlag(t *testing.T) {
	in := filepath.Join(t.TempDir(), "game.txt")
	for text, want := range map[string]string{
		"Black: \xC5sa\nh8 i9":      "\"black\":\"\uFFFDsa\"",
		"h\x008\x00 \x00i\x009\x00": "-encoding UTF-16LE",
	} {
		if err := os.WriteFile(in, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, got, stderr := command("-info", in); !strings.Contains(got+stderr, want) || !strings.Contains(stderr, "-encoding") {
			t.Errorf("%q: output %s%s", text, got, stderr)
		}
	}
}
