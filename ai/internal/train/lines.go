package train

import (
	"slices"
	"sync"

	"gomoku/ai/internal/network"
	"gomoku/ai/internal/pattern"
	"gomoku/core"
)

// An embedding is trained as a sum of aspects of its line, most of which it
// shares with other lines. So a line that was seldom seen still gets a good one.
type aspectKind uint8

const (
	ourShape aspectKind = iota
	theirShape
	bothShapes
	ringStone
	oneSlot
	oneRay
	ourView   // the line as far as our stones could reach
	theirView // likewise
	wholeLine
	wholeRing
)

type halves [2][network.Reach]network.Slot

type aspect struct {
	kind   aspectKind
	shapes [2]pattern.Shape
	slots  halves
	stones [2]int // on a ring
}

// aspectTable numbers the aspects, and lists those of each line. A line with no stone has none.
type aspectTable struct {
	kinds []aspectKind
	of    [network.Lines][]uint16
	lines [][]uint16 // that have each aspect
	// lineOf is by window. It is noLine for one with no stone.
	lineOf [network.Windows]uint16
}

const noLine = network.Lines

var aspects = sync.OnceValue(func() *aspectTable {
	t, ids, board := new(aspectTable), map[aspect]uint16{}, new(pattern.Board)
	describe := func(window network.Window, all []aspect) {
		line := uint16(window.Line())
		for _, a := range all {
			if _, known := ids[a]; !known {
				ids[a], t.kinds, t.lines = uint16(len(t.kinds)), append(t.kinds, a.kind), append(t.lines, nil)
			}
			t.of[line], t.lines[ids[a]] = append(t.of[line], ids[a]), append(t.lines[ids[a]], line)
		}
	}
	grades := pattern.NewGrades(pattern.NoBan, func([4]pattern.Shape, pattern.Threat) pattern.Grade { return pattern.Grade{} })
	for behind := range network.Ray(network.Rays) {
		for ahead := range behind + 1 {
			slots := halves{behind.Slots(), ahead.Slots()}
			describe(network.WindowOf(behind, ahead), slots.aspects(slots.shapes(board, grades)))
		}
	}
	for stones := 1; stones <= network.RingSize; stones++ {
		for ours := range stones + 1 {
			describe(network.RingOf(ours, stones-ours), ringAspects(ours, stones-ours))
		}
	}
	for window := range network.Window(network.Windows) {
		if t.lineOf[window] = uint16(window.Line()); len(t.of[window.Line()]) == 0 {
			t.lineOf[window] = noLine
		}
	}
	return t
})

func ringAspects(ours, theirs int) []aspect {
	return slices.Concat(
		slices.Repeat([]aspect{{kind: ringStone, stones: [2]int{1, 0}}}, ours),
		slices.Repeat([]aspect{{kind: ringStone, stones: [2]int{0, 1}}}, theirs),
		[]aspect{{kind: wholeRing, stones: [2]int{ours, theirs}}})
}

func (h halves) aspects(shapes [2]pattern.Shape) (all []aspect) {
	for _, ray := range h {
		before := len(all)
		for i, slot := range ray {
			if slot == network.Ours || slot == network.Theirs {
				a := aspect{kind: oneSlot}
				a.slots[0][i] = slot
				all = append(all, a)
			}
		}
		if len(all) > before {
			all = append(all, aspect{kind: oneRay, slots: halves{ray}})
		}
	}
	if len(all) == 0 {
		return nil
	}
	return append(all,
		aspect{kind: ourShape, shapes: [2]pattern.Shape{shapes[0]}}, aspect{kind: theirShape, shapes: [2]pattern.Shape{shapes[1]}},
		aspect{kind: bothShapes, shapes: shapes},
		aspect{kind: ourView, slots: h.blockedBy(network.Theirs)}, aspect{kind: theirView, slots: h.blockedBy(network.Ours)},
		aspect{kind: wholeLine, slots: h})
}

// blockedBy turns each ray into a wall from the first such stone on.
func (h halves) blockedBy(stone network.Slot) halves {
	for r := range h {
		if at := slices.Index(h[r][:], stone); at >= 0 {
			for i := at; i < network.Reach; i++ {
				h[r][i] = network.Wall
			}
		}
	}
	if slices.Compare(h[0][:], h[1][:]) < 0 {
		h[0], h[1] = h[1], h[0]
	}
	return h
}

// shapes lays the line along a board's row to ask what each side would make in its middle.
// To either side, the edge is as good as a stone of the other.
func (h halves) shapes(board *pattern.Board, grades *pattern.Grades) (shapes [2]pattern.Shape) {
	const size = 2*network.Reach + 1
	middle := core.Point{X: network.Reach}
	for side, own := range [2]network.Slot{network.Ours, network.Theirs} {
		pos := core.NewPosition(core.Gomoku(size), core.Black)
		for r, ray := range h {
			for i, slot := range ray {
				if p := (core.Point{X: middle.X + (2*r-1)*(i+1)}); slot == own {
					pos.Board.Set(p, core.Black)
				} else if slot != network.Vacant {
					pos.Board.Set(p, core.White)
				}
			}
		}
		board.Load(&pos, [2]*pattern.Grades{grades, grades})
		shapes[side] = board.Code(pattern.CellOf(middle), pattern.Black).Shape(0)
	}
	return shapes
}
