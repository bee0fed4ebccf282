// Package diagram lets tests describe a board as a picture:
//
//	. . . . .
//	. X X * .
//	. O . . .
//
// X is Black, O is White and a dot is empty. A lower-case x or o is a stone
// that the test points at, and any other character marks an empty point. A
// picture smaller than the board fills its bottom left corner.
package diagram

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"gomoku/core"
)

// Diagram is a position with Black to move, and the points that its picture marks.
type Diagram struct {
	core.Position
	marks map[rune][]core.Point
}

// Each runs a subtest for each of the picture's eight rotations and reflections.
func Each(t *testing.T, rules core.Rules, picture string, test func(*testing.T, *Diagram)) {
	t.Helper()
	for symmetry := range core.Symmetries {
		t.Run(fmt.Sprint("symmetry ", symmetry), func(t *testing.T) { test(t, read(t, rules, picture, symmetry)) })
	}
}

func read(t *testing.T, rules core.Rules, picture string, symmetry core.Symmetry) *Diagram {
	t.Helper()
	d := &Diagram{core.NewPosition(rules, core.Black), map[rune][]core.Point{}}
	rows := strings.Split(strings.TrimSpace(picture), "\n")
	slices.Reverse(rows)
	for y, row := range rows {
		for x, mark := range []rune(strings.Join(strings.Fields(row), "")) {
			p := symmetry.Apply(core.Point{X: x, Y: y}, rules.Size)
			if !d.Board.Contains(p) {
				t.Fatalf("the picture does not fit on a board of size %d", rules.Size)
			}
			d.marks[mark] = append(d.marks[mark], p)
			switch mark {
			case 'X', 'x':
				d.Board.Set(p, core.Black)
			case 'O', 'o':
				d.Board.Set(p, core.White)
			}
		}
	}
	return d
}

// Marked returns the points drawn with any of these characters, in the order of Sorted.
func (d *Diagram) Marked(marks string) []core.Point {
	var points []core.Point
	for _, mark := range marks {
		points = append(points, d.marks[mark]...)
	}
	return Sorted(points)
}

// Sorted returns the points in a fixed order, without repeats, so that two sets can be compared.
func Sorted(points []core.Point) []core.Point {
	return slices.Compact(slices.SortedFunc(slices.Values(points), func(a, b core.Point) int {
		return cmp.Or(a.Y-b.Y, a.X-b.X)
	}))
}
