package picture

import (
	"image"
	"slices"
	"strconv"

	"gomoku/core"
)

// The widths aimed at, in pixels. Large boards get more and small ones less.
const (
	stillSide = 960
	filmSide  = 600
)

// layout places a story's board in whole pixels.
type layout struct {
	*story
	size     int
	inCells  bool
	pitch    int // from one point to the next
	line     int // a line's thickness
	rim      int // from the picture's edge to the first cell
	side     int
	row      int // the height of a line of the caption
	backdrop []shape
}

func newLayout(s *story, side int) *layout {
	rules := s.record.Rules
	l := &layout{story: s, size: rules.Size, inCells: rules == core.TicTacToe(), rim: side / 26, row: side / 17}
	l.pitch = min(max((side-2*l.rim)/l.size, side/22), side/9)
	l.line = 1 + l.pitch/80
	if l.inCells {
		l.pitch, l.line, l.rim = side/5, side/150, side/18
	}
	l.side = l.size*l.pitch + 2*l.rim
	l.backdrop = slices.Concat([]shape{plank{image.Rect(0, 0, l.side, l.side)}}, l.grid(), l.stars(), l.coordinates())
	return l
}

func (l *layout) bounds() image.Rectangle { return image.Rect(0, 0, l.side, l.side+l.captionHeight()) }

// shapes lists a scene from the bottom up.
func (l *layout) shapes(s *scene) []shape {
	return slices.Concat(l.backdrop, l.pieces(s), l.marks(s), l.caption(s))
}

// cells turns a length in cells into pixels.
func (l *layout) cells(n float64) float64 { return n * float64(l.pitch) }

// edge returns where the i-th line from the left or the top begins.
func (l *layout) edge(i int) int { return l.rim + i*l.pitch + (l.pitch-l.line)/2 }

func (l *layout) centre(p core.Point) spot {
	half := float64(l.line) / 2
	return spot{float64(l.edge(p.X)) + half, float64(l.edge(l.size-1-p.Y)) + half}
}

// grid returns lines through the points inside a heavier frame, or else between the cells.
func (l *layout) grid() (lines []shape) {
	both := func(from, to, start, end int) {
		lines = append(lines, box{image.Rect(from, start, to, end), brown}, box{image.Rect(start, from, end, to), brown})
	}
	if l.inCells {
		for i := 1; i < l.size; i++ {
			from := l.rim + i*l.pitch - l.line/2
			both(from, from+l.line, l.rim, l.side-l.rim)
		}
		return lines
	}
	start, end := l.edge(0)-1, l.edge(l.size-1)+l.line+1
	both(start, start+1, start, end)
	both(end-1, end, start, end)
	for i := range l.size {
		both(l.edge(i), l.edge(i)+l.line, start, end)
	}
	return lines
}

func (l *layout) stars() (stars []shape) {
	for _, p := range Stars(l.size) {
		stars = append(stars, disc{l.centre(p), max(l.cells(0.08), 2.5), brown})
	}
	return stars
}

// Stars lists the points that a board of that size marks with a dot.
func Stars(size int) (stars []core.Point) {
	if size < 5 {
		return nil
	}
	near, mid := min(size/4, 3), size/2
	var lines []int
	if size >= 8 {
		lines = []int{near, size - 1 - near}
	}
	switch odd := size%2 == 1; {
	case odd && size >= 17:
		lines = append(lines, mid)
	case odd:
		stars = append(stars, core.Point{X: mid, Y: mid})
	}
	for _, x := range lines {
		for _, y := range lines {
			stars = append(stars, core.Point{X: x, Y: y})
		}
	}
	return stars
}

func (l *layout) coordinates() (names []shape) {
	small, inset := style{size: float64(l.row) * 0.33}, float64(l.rim)*0.55
	for i := range l.size {
		at := l.centre(core.Point{X: i, Y: i})
		names = append(names,
			text{spot{at.x, float64(l.side) - inset}, centred, string(rune('A' + i)), small, brown},
			text{spot{inset, at.y}, centred, strconv.Itoa(i + 1), small, brown})
	}
	return names
}
