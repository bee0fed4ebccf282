package board

import (
	"math"

	"fyne.io/fyne/v2"

	"gomoku/core"
)

// grid is the kind of board. Its points are indexed in reading order.
type grid struct {
	size    int
	inCells bool
	stark   bool // high contrast
}

func (g grid) contains(p core.Point) bool {
	return p.X >= 0 && p.Y >= 0 && p.X < g.size && p.Y < g.size
}

func (g grid) index(p core.Point) int { return (g.size-1-p.Y)*g.size + p.X }
func (g grid) point(i int) core.Point { return core.Point{X: i % g.size, Y: g.size - 1 - i/g.size} }

// stars returns the marked crossings.
func (g grid) stars() []core.Point {
	if g.inCells || g.size < 5 {
		return nil
	}
	var stars []core.Point
	mid, odd := g.size/2, g.size%2 == 1
	if odd {
		stars = append(stars, core.Point{X: mid, Y: mid})
	}
	if g.size < 8 {
		return stars
	}
	near := 2
	if g.size >= 12 {
		near = 3
	}
	far := g.size - 1 - near
	stars = append(stars, []core.Point{{X: near, Y: near}, {X: near, Y: far}, {X: far, Y: near}, {X: far, Y: far}}...)
	if odd && g.size >= 17 {
		stars = append(stars, []core.Point{{X: near, Y: mid}, {X: far, Y: mid}, {X: mid, Y: near}, {X: mid, Y: far}}...)
	}
	return stars
}

// metrics are the sizes that all cells share, in device pixels.
type metrics struct {
	scale scale
	pitch int // from one point to the next
	line  int // a line's thickness
}

// lead is the distance from a cell's edge to the line through it.
func (m metrics) lead() int { return (m.pitch - m.line) / 2 }

// middle is the distance from a cell's edge to the middle of that line.
func (m metrics) middle() float64 { return float64(m.lead()) + float64(m.line)/2 }

// geometry places a grid. It counts in whole device pixels, so that lines are
// sharp and evenly spaced and one sprite fits every cell.
type geometry struct {
	grid
	metrics
	wood      box
	left, top int // the first cell's corner
}

// starkPitch is the least room between lines that bears the high-contrast board's heavier ones.
const starkPitch = 20

func newGeometry(g grid, room fyne.Size, s scale) geometry {
	width, height := s.pixels(room.Width), s.pixels(room.Height)
	side := max(min(width, height), 0)
	rim := max(side/min(14+g.size, 28), s.pixels(14))
	if g.inCells {
		rim = max(side/15, s.pixels(18))
	}
	pitch := max((side-2*rim)/max(g.size, 1), 1)
	line := max(int(s), 1, pitch/60)
	if g.inCells {
		line = max(line, pitch/36)
	}
	if g.stark && pitch >= s.pixels(starkPitch) {
		line += max(int(s), 1)
	}
	wood := box{(width - side) / 2, (height - side) / 2, side, side}
	margin := (side - pitch*g.size + 1) / 2
	return geometry{g, metrics{s, pitch, line}, wood, wood.x + margin, wood.y + margin}
}

func (g geometry) cellAt(p core.Point) box {
	return box{g.left + p.X*g.pitch, g.top + (g.size-1-p.Y)*g.pitch, g.pitch, g.pitch}
}

func (g geometry) centreOf(p core.Point) fyne.Position {
	cell := g.cellAt(p)
	return fyne.NewPos(g.scale.units(float64(cell.x)+g.middle()), g.scale.units(float64(cell.y)+g.middle()))
}

func (g geometry) pointAt(at fyne.Position) (core.Point, bool) {
	count := func(units float32, from int) int {
		return int(math.Floor((float64(units)*float64(g.scale) - float64(from)) / float64(g.pitch)))
	}
	p := core.Point{X: count(at.X, g.left), Y: g.size - 1 - count(at.Y, g.top)}
	return p, g.contains(p)
}

// lines returns the grid's lines: through the points inside a heavier frame,
// or else between the cells.
func (g geometry) lines() []box {
	var lines []box
	both := func(across, along, thickness, length int) {
		lines = append(lines,
			box{g.left + across, g.top + along, thickness, length},
			box{g.left + along, g.top + across, length, thickness})
	}
	if g.inCells {
		for i := 1; i < g.size; i++ {
			both(i*g.pitch-g.line/2, 0, g.line, g.size*g.pitch)
		}
		return lines
	}
	extra, span := max(g.line/2, 1), (g.size-1)*g.pitch+g.line
	for i := range g.size {
		switch across := g.lead() + i*g.pitch; i {
		case 0:
			both(across-extra, g.lead()-extra, g.line+extra, span+2*extra)
		case g.size - 1:
			both(across, g.lead()-extra, g.line+extra, span+2*extra)
		default:
			both(across, g.lead(), g.line, span)
		}
	}
	return lines
}
