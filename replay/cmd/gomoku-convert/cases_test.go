package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// checkCases holds each file of a folder to its row in expected.tsv. Unless the row is
// marked as ambiguous, a record that people typed must also open without a warning.
func checkCases(t *testing.T, dir string) {
	t.Helper()
	table, err := os.ReadFile(filepath.Join(dir, "expected.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	rows := strings.Split(strings.TrimSpace(strings.ReplaceAll(string(table), "\r", "")), "\n")
	names := strings.Split(rows[0], "\t")
	for _, row := range rows[1:] {
		want := map[string]string{}
		for i, cell := range strings.Split(row, "\t") {
			want[names[i]] = cell
		}
		t.Run(want["file"], func(t *testing.T) {
			path := filepath.Join(dir, want["file"])
			got := columnsOf(infoOf(t, path))
			for _, name := range []string{"games", "size", "moves", "first", "last", "winner", "black"} {
				if got[name] != want[name] && (name != "black" || want[name] != "") {
					t.Errorf("%s: got %q, want %q", name, got[name], want[name])
				}
			}
			if _, _, stderr := command("-info", path); stderr != "" && want["or_told"] == "" && filepath.Ext(path) != ".sgf" {
				t.Errorf("warned %s", stderr)
			}
		})
	}
}

func TestTypedRecordsMatchTheirTable(t *testing.T) { checkCases(t, "testdata/cases") }

func TestAllReferenceCasesMatchTheirTable(t *testing.T) {
	if os.Getenv("GOMOKU_TESTDATA") == "" {
		t.Skip("GOMOKU_TESTDATA is not set")
	}
	checkCases(t, filepath.Join(os.Getenv("GOMOKU_TESTDATA"), "cases"))
}
