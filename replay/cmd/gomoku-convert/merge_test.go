package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gomoku/core/game"
	"gomoku/replay"
)

// mergeInputs writes the files of names and contents, and returns what gives a name its path.
func mergeInputs(t *testing.T, files map[string]string) (path func(string) string) {
	t.Helper()
	dir := t.TempDir()
	path = func(name string) string { return filepath.Join(dir, name) }
	for name, content := range files {
		if err := os.WriteFile(path(name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return path
}

func onlyGameOf(t *testing.T, path string) *game.Record {
	t.Helper()
	file, err := replay.Load(t.Context(), path, replay.LoadOptions{})
	if err != nil || len(file.Games) != 1 {
		t.Fatalf("%s: %v, %+v", path, err, file)
	}
	record, _ := file.Game(0)
	return record
}

func TestMergeMakesOneTreeThatEachFormatOfTreesKeeps(t *testing.T) {
	path := mergeInputs(t, map[string]string{
		"two.sgf":    "(;GM[4]SZ[15]PB[Ann]PW[Bo]BR[5d]RE[B+R];B[hh];W[hg]C[да];B[jf])(;GM[4]SZ[15];B[hh];W[ih]C[勝];B[jf];W[aa])",
		"mirror.txt": "h8 h7 j6 i7",
	})
	for _, out := range []string{"out.gomoku", "out.sgf", "out.lib", "out.zip", "out.sgf"} {
		if status, _, stderr := command("-merge", path(out), path("two.sgf"), path("mirror.txt")); status != 0 {
			t.Fatalf("%s: status %d: %s", out, status, stderr)
		}
		record := onlyGameOf(t, path(out))
		var nodes []string
		for id := range record.Walk(game.Root) {
			nodes = append(nodes, record.Action(id).String()+strings.Join(strings.Fields(record.Comment(id)), " ")+";")
		}
		tree := strings.Join(nodes, "")
		if want := ";h8;h9да 勝;j10Ann - Bo, 1-0 (resign);o1;i9;"; tree != want && tree != strings.Replace(want, " (resign)", "", 1) {
			t.Errorf("%s holds %s", out, tree)
		}
	}
}

func TestMergeRefusesAndWritesNothing(t *testing.T) {
	files := map[string]string{"a.txt": "h8 h9", "b.sgf": "(;GM[4]SZ[15];B[aa])", "big.txt": "19×19 j10 j11", "bad.sgf": "\x00\x01\x02",
		"noted.sgf": "(;GM[4]SZ[15];B[hh]C[mine])", "labelled.sgf": "(;GM[4]SZ[15];B[hh]LB[aa:x])"}
	path := mergeInputs(t, files)
	for _, c := range []struct{ files, want string }{
		{"out.sgf", "OUT and at least one IN"},
		{"out.doc a.txt", "unknown format"},
		{"out.sgf a.txt none.txt", "none.txt"},
		{"out.sgf a.txt bad.sgf", "bad.sgf"},
		{"out.sgf a.txt big.txt", "big.txt: game 1: a game on 19×19 does not fit a tree on 15×15"},
		{"b.sgf a.txt b.sgf", "would replace an input"},
		{"b.sgf a.txt", "holds another game"},
		{"noted.sgf a.txt", "comments or labels that would be lost"},
		{"labelled.sgf a.txt", "comments or labels that would be lost"},
	} {
		args := []string{"-merge"}
		for name := range strings.FieldsSeq(c.files) {
			args = append(args, path(name))
		}
		status, _, stderr := command(args...)
		kept, _ := os.ReadFile(path("b.sgf"))
		if _, err := os.Stat(path("out.sgf")); status == 0 || !strings.Contains(stderr, c.want) || err == nil || string(kept) != files["b.sgf"] {
			t.Errorf("%s: status %d: %s", c.files, status, stderr)
		}
	}
	status, _, stderr := command("-merge", "-force", "-size", "15", path("b.sgf"), path("big.txt"), path("a.txt"), path("b.sgf"))
	if status != 0 || onlyGameOf(t, path("b.sgf")).Count() != 3 {
		t.Errorf("with -force and -size: status %d: %s", status, stderr)
	}
}
