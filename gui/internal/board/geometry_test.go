package board

import (
	"math"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"gomoku/core"
)

func eachGeometry(check func(g geometry, room fyne.Size)) {
	for size := core.MinSize; size <= core.MaxSize; size++ {
		for _, s := range []scale{1, 1.25, 1.5, 2} {
			for _, room := range []fyne.Size{{Width: minSide, Height: minSide}, {Width: 801, Height: 523}, {Width: 400.5, Height: 977}} {
				check(newGeometry(grid{size: size}, room, s), room)
				check(newGeometry(grid{size: size, inCells: true}, room, s), room)
			}
		}
	}
}

func TestAPointIsFoundWhereItIsDrawn(t *testing.T) {
	eachGeometry(func(g geometry, _ fyne.Size) {
		slack := g.scale.units(float64(g.pitch)/2 - 1)
		for i := range g.size * g.size {
			want := g.point(i)
			for _, off := range []float32{-slack, 0, slack} {
				if got, ok := g.pointAt(g.centreOf(want).AddXY(off, -off)); !ok || got != want {
					t.Fatalf("%+v: %v from the middle of %v is %v, %v", g, off, want, got, ok)
				}
			}
		}
	})
}

func TestTheBoardIsSquareAndCentred(t *testing.T) {
	eachGeometry(func(g geometry, room fyne.Size) {
		width, height := g.scale.pixels(room.Width), g.scale.pixels(room.Height)
		if g.wood.width != g.wood.height || g.wood.width != min(width, height) {
			t.Fatalf("wood %+v in %v", g.wood, room)
		}
		span := g.size * g.pitch
		for _, uneven := range []int{2*g.left + span - width, 2*g.top + span - height} {
			if math.Abs(float64(uneven)) > 1 {
				t.Fatalf("%+v is %d pixels off centre in %v", g, uneven, room)
			}
		}
		if g.left-g.wood.x < g.scale.pixels(14) {
			t.Fatalf("%+v has no room for coordinates", g)
		}
	})
}

func TestLinesCrossAtThePoints(t *testing.T) {
	g := newGeometry(grid{size: 15}, fyne.NewSize(700, 555), 1.5)
	for i := range g.size * g.size {
		centre := g.centreOf(g.point(i))
		x, y := int(centre.X*1.5), int(centre.Y*1.5)
		crossing := slices.DeleteFunc(g.lines(), func(b box) bool {
			return x < b.x || x >= b.x+b.width || y < b.y || y >= b.y+b.height
		})
		if len(crossing) < 2 {
			t.Errorf("%d lines pass through %v", len(crossing), g.point(i))
		}
	}
}

func TestUsualStarPoints(t *testing.T) {
	for size, want := range map[int][]string{
		3:  nil,
		7:  {"d4"},
		9:  {"c3", "c7", "e5", "g3", "g7"},
		15: {"d12", "d4", "h8", "l12", "l4"},
		19: {"d10", "d16", "d4", "j10", "j16", "j4", "p10", "p16", "p4"},
		20: {"d17", "d4", "q17", "q4"},
	} {
		var got []string
		for _, p := range (grid{size: size}).stars() {
			got = append(got, p.String())
		}
		if slices.Sort(got); !slices.Equal(got, want) {
			t.Errorf("size %d: %v, want %v", size, got, want)
		}
	}
}

func TestStarPointsAreSymmetrical(t *testing.T) {
	for size := core.MinSize; size <= core.MaxSize; size++ {
		stars := grid{size: size}.stars()
		for _, p := range stars {
			for s := range core.Symmetries {
				if !slices.Contains(stars, s.Apply(p, size)) {
					t.Errorf("size %d has %v but not %v", size, p, s.Apply(p, size))
				}
			}
		}
	}
}
