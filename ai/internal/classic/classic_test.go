package classic

import (
	"slices"
	"strings"
	"testing"

	"gomoku/core"
)

// diagram reads rows from the bottom, with X to move, and returns the points marked *.
func diagram(line int, rows string) (pos core.Position, marked []core.Point) {
	lines := strings.Fields(rows)
	pos = core.NewPosition(core.Rules{Size: len(lines[0]), Line: line}, core.Black)
	for y, row := range lines {
		for x, mark := range row {
			pos.Board.Set(core.Point{X: x, Y: y}, core.Color(strings.IndexRune("XO", mark)+1))
			if mark == '*' {
				marked = append(marked, core.Point{X: x, Y: y})
			}
		}
	}
	return pos, marked
}

func TestTableValues(t *testing.T) {
	for _, test := range []struct {
		line int
		row  string
		want int
	}{
		{5, "...*.....", 0},
		{5, "...*XX...", 405},
		{5, "...*OOOX.", 305},
		{5, "*OO......", 150},
		{5, ".*.XX....", 40},
		{5, "...*.OOOX", 305},
		{5, "..X*XX...", 3000},
		{5, ".OX*XX...", 600},
		{5, ".OX*XXO..", 0},
		{5, "XOO*OOX..", decisive},
		{5, ".XX*OO...", 400},
		{5, "..X*OOOO.", decisive},
		{5, ".X.*OO...", 320},
		{4, "...*XX...", 3005},
		{6, "...*XX...", 45},
	} {
		pos, marked := diagram(test.line, test.row)
		if got := tableScore(&pos, marked[0]); got != test.want {
			t.Errorf("%s, line of %d: %d, want %d", test.row, test.line, got, test.want)
		}
	}
}

func TestBlockerFavourites(t *testing.T) {
	for name, rows := range map[string]string{
		"own run first":     "*XXX*.. ....... .OOO...",
		"the other's run":   ".XX.... ....... *OOO*..",
		"most neighbours":   "X*O.... .*..... .......",
		"a four with a gap": ".XXX... ....... OO*OO..",
		"the centre":        "..... ..... ..*..",
	} {
		pos, want := diagram(5, rows)
		legal := slices.DeleteFunc(slices.Collect(pos.Board.Points()), func(p core.Point) bool { return pos.Check(p) != nil })
		if got := NewBlocker(nil).favourites(&pos, legal); !slices.Equal(got, want) {
			t.Errorf("%s: %v, want %v", name, got, want)
		}
	}
}
