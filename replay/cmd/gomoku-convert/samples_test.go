package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"gomoku/core"
)

func infoOf(t *testing.T, path string) []summary {
	t.Helper()
	status, stdout, stderr := command("-info", path)
	if status != 0 {
		t.Fatal(stderr)
	}
	var games []summary
	for line := range strings.Lines(stdout) {
		games = append(games, summary{})
		if err := json.Unmarshal([]byte(line), &games[len(games)-1]); err != nil {
			t.Fatal(err)
		}
	}
	return games
}

// lastMakes works out the table's last_makes column, for colours that alternate.
func lastMakes(game summary) string {
	board, color, longest := core.NewBoard(game.Size), core.Black, 0
	for _, name := range game.Moves {
		longest = 0
		if point, err := core.ParsePoint(name); err == nil {
			board.Set(point, color)
			for _, direction := range core.Directions() {
				if length := board.RunThrough(point, direction, color).Length; longest != 5 && (length == 5 || length > longest) {
					longest = length
				}
			}
		}
		color = color.Other()
	}
	return [...]string{"no", "five", "overline"}[max(0, min(2, longest-4))]
}

func columnsOf(games []summary) map[string]string {
	first := games[0]
	columns := map[string]string{
		"games": strconv.Itoa(len(games)), "size": strconv.Itoa(first.Size), "moves": strconv.Itoa(len(first.Moves)),
		"nodes": strconv.Itoa(first.Nodes), "winner": first.Winner, "black": first.Black, "last_makes": lastMakes(first),
	}
	if len(first.Moves) > 0 {
		columns["first"], columns["last"] = first.Moves[0], first.Moves[len(first.Moves)-1]
	}
	return columns
}

func TestRealFilesMatchTheirTable(t *testing.T) {
	if os.Getenv("GOMOKU_TESTDATA") == "" {
		t.Skip("GOMOKU_TESTDATA is not set")
	}
	dir := filepath.Join(os.Getenv("GOMOKU_TESTDATA"), "samples")
	table, err := os.ReadFile(filepath.Join(dir, "expected.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	rows := strings.Split(strings.TrimRight(string(table), "\r\n"), "\n")
	names := strings.Fields(rows[0])
	for _, row := range rows[1:] {
		cells := strings.Split(strings.TrimRight(row, "\r"), "\t")
		t.Run(cells[0], func(t *testing.T) {
			path, saved := filepath.Join(dir, cells[0]), filepath.Join(t.TempDir(), "saved.gomoku")
			games := infoOf(t, path)
			got, doubtful := columnsOf(games), len(cells) == len(names) && cells[len(names)-1] != ""
			for i, want := range cells[:min(len(cells), len(names)-1)] {
				if i > 0 && want != "" && !doubtful && got[names[i]] != want {
					t.Errorf("%s: got %q, want %q", names[i], got[names[i]], want)
				}
			}
			if moves, _ := strconv.Atoi(cells[3]); doubtful && len(games[0].Moves) < moves-1 {
				t.Errorf("got %d moves, want all %d but for an impossible last one", len(games[0].Moves), moves)
			}
			if status, _, stderr := command(path, saved); status != 0 {
				t.Fatal(stderr)
			}
			if again := infoOf(t, saved); !reflect.DeepEqual(again, games[:1]) {
				t.Errorf("as .gomoku: got %+v, want %+v", again, games[0])
			}
		})
	}
}
