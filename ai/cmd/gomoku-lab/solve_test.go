package main

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const solveHeader = "id\trule\tsize\tblack\twhite\tto_move\n"

func tabbedRows(text string) (rows [][]string) {
	for line := range strings.Lines(text) {
		rows = append(rows, strings.Split(strings.TrimSuffix(line, "\n"), "\t"))
	}
	return rows
}

func solveTable(t *testing.T, table string, flags ...string) ([][]string, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "table.tsv")
	if err := os.WriteFile(path, []byte(table), 0o600); err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	err := run(t.Context(), console{&out, io.Discard}, slices.Concat([]string{"solve", "-time", "0"}, flags, []string{path}))
	return tabbedRows(out.String()), err
}

func TestSolvePrintsARowForEachPosition(t *testing.T) {
	table := solveHeader + "five\trenju\t15\ta1 b1 c1 d1\t\tblack\r\n\nthrees\tstandard\t15\tf8 g8 h9 h10\ta1\tblack\n"
	for flags, want := range map[string]string{"-kind vcf": "none", "-kind vct": "win", "-kind vct -nodes 2": "unknown"} {
		rows, err := solveTable(t, table, strings.Fields(flags)...)
		if err != nil || len(rows) != 2 || len(rows[0]) != 4 || !slices.Equal(rows[0][:3], []string{"five", "win", "e1"}) || rows[1][1] != want {
			t.Errorf("%s: %q, %v", flags, rows, err)
		}
	}
}

func TestSolveExplainsABadTable(t *testing.T) {
	for table, want := range map[string]string{
		"":                                         "empty",
		"id\trule\n":                               `no column "size"`,
		solveHeader + "a\tcaro":                    "line 2: too few",
		solveHeader + "a\tchess\t15\t\t\tblack":    "unknown rule",
		solveHeader + "a\tcaro\t99\t\t\tblack":     "size",
		solveHeader + "a\tcaro\t15\tz9\t\tblack":   "off the board",
		solveHeader + "a\tcaro\t15\th8\th8\tblack": "already taken",
		solveHeader + "a\tcaro\t15\t\t\tred":       "to_move",
	} {
		if _, err := solveTable(t, table); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %q", table, err, want)
		}
	}
}

// sampleOf returns a reference table's header, its first rows, which hold a very long win, and every nth row.
func sampleOf(t *testing.T, name string, n int) string {
	t.Helper()
	root := os.Getenv("GOMOKU_TESTDATA")
	if root == "" {
		t.Skip("GOMOKU_TESTDATA is not set")
	}
	data, err := os.ReadFile(filepath.Join(root, "positions", name))
	if err != nil {
		t.Fatal(err)
	}
	var sample strings.Builder
	for i, line := range slices.Collect(strings.Lines(string(data))) {
		if i < 4 || i%n == 0 {
			sample.WriteString(line)
		}
	}
	return sample.String()
}

func TestSolveReferenceFours(t *testing.T) {
	table := sampleOf(t, "vcf.tsv", 20)
	got, err := solveTable(t, table, "-nodes", "1000000")
	rows := tabbedRows(table)
	if err != nil || len(got) != len(rows)-1 {
		t.Fatalf("%d rows, %v", len(got), err)
	}
	answer := slices.Index(rows[0], "answer")
	for i, row := range rows[1:] {
		if got[i][1] != row[answer] {
			t.Errorf("%s: %s, want %s", row[0], got[i][1], row[answer])
		}
	}
}

func TestSolveReferenceThreats(t *testing.T) {
	rows, err := solveTable(t, sampleOf(t, "vct.tsv", 4), "-kind", "vct", "-nodes", "400000")
	missed := slices.DeleteFunc(slices.Clone(rows), func(row []string) bool { return row[1] == "win" })
	if err != nil || len(rows) == 0 || 100*len(missed) > 15*len(rows) {
		t.Errorf("of %d, not proven: %q, %v", len(rows), missed, err)
	}
}
