package core

import "iter"

// Board is a square of stones that knows no rule. It is a plain value:
// assignment copies it and == compares it.
type Board struct {
	size   int
	stones int
	cells  [MaxSize * MaxSize]Color
}

// NewBoard returns an empty board. The size must be at most MaxSize.
func NewBoard(size int) Board { return Board{size: size} }

// Size returns the number of points along a side.
func (b *Board) Size() int { return b.size }

// Stones returns the number of stones on the board.
func (b *Board) Stones() int { return b.stones }

// Full reports whether no point is empty.
func (b *Board) Full() bool { return b.stones == b.size*b.size }

// Contains reports whether p is on the board.
func (b *Board) Contains(p Point) bool {
	return p.X >= 0 && p.Y >= 0 && p.X < b.size && p.Y < b.size
}

// At returns the stone on p. Points off the board are Empty.
func (b *Board) At(p Point) Color {
	if !b.Contains(p) {
		return Empty
	}
	return b.cells[p.Y*MaxSize+p.X]
}

// Free reports whether p is on the board and empty.
func (b *Board) Free(p Point) bool { return b.Contains(p) && b.At(p) == Empty }

// Set puts c on p, which must be on the board. Empty takes a stone off.
func (b *Board) Set(p Point, c Color) {
	cell := &b.cells[p.Y*MaxSize+p.X]
	if *cell != Empty {
		b.stones--
	}
	if c != Empty {
		b.stones++
	}
	*cell = c
}

// Points yields every point, row by row from the bottom left.
func (b *Board) Points() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for y := range b.size {
			for x := range b.size {
				if !yield(Point{x, y}) {
					return
				}
			}
		}
	}
}

// Run is an unbroken line of stones of one colour.
type Run struct {
	From      Point
	Direction Direction
	Length    int
}

// To returns the run's last point.
func (r Run) To() Point { return r.From.Step(r.Direction, r.Length-1) }

// Points lists the run's points in order.
func (r Run) Points() []Point {
	points := make([]Point, r.Length)
	for i := range points {
		points[i] = r.From.Step(r.Direction, i)
	}
	return points
}

// ends returns the two points just beyond the run.
func (r Run) ends() (before, after Point) {
	return r.From.Step(r.Direction, -1), r.From.Step(r.Direction, r.Length)
}

// RunThrough returns the run of c along d through p, as if p held c.
func (b *Board) RunThrough(p Point, d Direction, c Color) Run {
	back, ahead := 0, 0
	for b.At(p.Step(d, -back-1)) == c {
		back++
	}
	for b.At(p.Step(d, ahead+1)) == c {
		ahead++
	}
	return Run{From: p.Step(d, -back), Direction: d, Length: back + 1 + ahead}
}
