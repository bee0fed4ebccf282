package main

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

const threeGames = "(;PB[Mei];B[hh];W[ig])(;SZ[19];B[jj]C[Hm.])(;B[aa])"

func fileIn(t *testing.T, dir, name, content string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// wantRun holds a command to its status, and to a part of what it says on stderr. An empty part asks for silence.
func wantRun(t *testing.T, status int, mention string, args ...string) {
	t.Helper()
	if got, _, stderr := command(args...); got != status || !strings.Contains(stderr, mention) || mention == "" && stderr != "" {
		t.Fatalf("%q: status %d, errors %q", args, got, stderr)
	}
}

func TestTheGamesThatAreLeftOutAreCounted(t *testing.T) {
	dir := t.TempDir()
	in := fileIn(t, dir, "in.sgf", threeGames)
	wantRun(t, 0, "game 1 of 3, and left out the other 2; -all", in, filepath.Join(dir, "one.gomoku"))
	wantRun(t, 0, "game 3 of 3", "-game", "3", in, filepath.Join(dir, "three.gomoku"))
}

func TestAllWritesEveryGame(t *testing.T) {
	dir := t.TempDir()
	in := fileIn(t, dir, "in.sgf", threeGames)
	for _, name := range []string{"out.sgf", "out.ZIP"} {
		out := filepath.Join(dir, name)
		if wantRun(t, 0, "", "-all", in, out); !reflect.DeepEqual(infoOf(t, out), infoOf(t, in)) {
			t.Errorf("%s holds %+v", name, infoOf(t, out))
		}
		wantRun(t, 0, "", "-all", in, out) // the same games again lose none
	}
	out := filepath.Join(dir, "out.txt")
	wantRun(t, 0, "cannot hold comments", "-all", in, out)
	if got, _ := os.ReadFile(out); string(got) != "15×15 h8 i9\n19×19 j10\n15×15 a15\n" {
		t.Errorf("wrote %q", got)
	}
	wantRun(t, failed, "holds one game, and there are 3", "-all", in, filepath.Join(dir, "out.psq"))
	wantRun(t, 0, "", "-all", sample, filepath.Join(dir, "lone.gomoku"))
	wantRun(t, misused, "Usage", "-all", "-game", "2", in, out)
}

func TestOnlyForceReplacesACollection(t *testing.T) {
	dir := t.TempDir()
	in, two := fileIn(t, dir, "in.txt", "h8 i9"), fileIn(t, dir, "two.txt", "h8 i9 j10\nh8 h9 h10")
	for _, c := range []struct {
		name, content, mention string
		args                   []string
	}{
		{"out.sgf", threeGames, "3 games, of which 2 would be lost", []string{in}},
		{"out.sgf", threeGames, "3 games, of which 3 would be lost", []string{"-all", two}},
		{"out.psq", strings.Repeat("Piskvorky 15x15, 0:0, 0\n1,1,0\n", 2), "2 games", []string{in}},
		{"out.sgf", "(;B[hh];W[aa])", "another game", []string{in}},
		{"out.sgf", "(;B[hh](;W[ig])(;W[aa]))", "another game", []string{in}},
		{"out.sgf", "(;AB[aa][bb])", "another game", []string{in}},
		{"out.txt", "h8 i9 j10", "another game", []string{in}},
		{"out.sgf", "(;B[aa])", "another game", []string{"-all", two}},
		{"out.zip", "PK\x03\x04 and no more", "do not open", []string{in}},
		{"out.sgf", threeGames, "replace the input", []string{filepath.Join(dir, "out.sgf")}},
	} {
		out := fileIn(t, dir, c.name, c.content)
		wantRun(t, failed, c.mention, append(c.args, out)...)
		if got, _ := os.ReadFile(out); string(got) != c.content {
			t.Errorf("%q made it %q", c.args, got)
		}
		status, _, stderr := command(append(append([]string{"-force"}, c.args...), out)...)
		if got, _ := os.ReadFile(out); status != 0 || string(got) == c.content {
			t.Errorf("%q with -force: status %d, errors %q", c.args, status, stderr)
		}
	}
}

func TestConvertingTheSameGameAgainNeedsNoForce(t *testing.T) {
	for _, extension := range []string{".gomoku", ".sgf", ".psq", ".lib", ".pos", ".txt", ".zip"} {
		dir := t.TempDir()
		begun := fileIn(t, dir, "begun.sgf", "(;AB[aa];B[hh];W[ig])")
		grown := fileIn(t, dir, "grown.sgf", "(;AB[aa]PB[Mei];B[hh];W[ig](;B[jf]C[Hm.];W[tt];B[bb])(;B[cc]))")
		for _, in := range []string{begun, begun, grown, grown} {
			if status, _, stderr := command(in, filepath.Join(dir, "out"+extension)); status != 0 {
				t.Errorf("%s to %s: %s", filepath.Base(in), extension, stderr)
			}
		}
	}
}
