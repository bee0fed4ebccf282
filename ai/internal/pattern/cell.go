package pattern

import (
	"iter"
	"math/bits"
	"math/rand/v2"
	"sync"

	"gomoku/core"
)

// Cell is a point as an index into a board padded to 32 by 32.
type Cell uint16

const (
	stride = 32
	// CellCount is the length of an array indexed by Cell.
	CellCount = stride * stride
	// NoCell lies in the padding of every board.
	NoCell Cell = CellCount - 1
)

// steps are core.Directions() as differences between cells.
var steps = [4]int{1, stride, 1 + stride, 1 - stride}

// CellOf converts a point of the board.
func CellOf(p core.Point) Cell { return Cell(p.Y*stride + p.X) }

// Point is the inverse of CellOf.
func (c Cell) Point() core.Point { return core.Point{X: int(c % stride), Y: int(c / stride)} }

// along returns the cell at the given bit of a window centred on c.
func (c Cell) along(direction int, bit uint) Cell {
	return Cell(int(c)+(int(bit/2)-middle/2)*steps[direction]) % CellCount
}

// Set is a set of cells of the board.
type Set [core.MaxSize * stride / 64]uint64

// Has reports whether c, which may be NoCell, is in the set.
func (s *Set) Has(c Cell) bool { return int(c/64) < len(s) && s[c/64]>>(c%64)&1 != 0 }

// Add puts c into the set.
func (s *Set) Add(c Cell) { s[c/64] |= 1 << (c % 64) }

// Remove takes c out of the set.
func (s *Set) Remove(c Cell) { s[c/64] &^= 1 << (c % 64) }

// Join adds the cells of other.
func (s *Set) Join(other *Set) {
	for i := range s {
		s[i] |= other[i]
	}
}

// Keep removes the cells that are not in other.
func (s *Set) Keep(other *Set) {
	for i := range s {
		s[i] &= other[i]
	}
}

// Drop removes the cells of other.
func (s *Set) Drop(other *Set) {
	for i := range s {
		s[i] &^= other[i]
	}
}

// All yields the cells in order.
func (s *Set) All() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for i := range s {
			for word := s[i]; word != 0; word &= word - 1 {
				if !yield(Cell(i*64 + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

// geometry is what all boards know about each cell, whatever their size.
type geometry struct {
	// near is the square of two steps around a cell, and a third step along its lines.
	near [CellCount]Set
	// linked is that square, and the lines as far as a winning line can go.
	linked [CellCount]Set
	keys   [CellCount][2]uint64 // for hashing
}

var sharedGeometry = sync.OnceValue(func() *geometry {
	g, largest, random := new(geometry), core.NewBoard(core.MaxSize), rand.NewPCG(1, 2)
	const square, span = 2, core.MaxLine - 1
	for p := range largest.Points() {
		c := CellOf(p)
		g.keys[c] = [2]uint64{random.Uint64(), random.Uint64()}
		for dy := -span; dy <= span; dy++ {
			for dx := -span; dx <= span; dx++ {
				q, distance := core.Point{X: p.X + dx, Y: p.Y + dy}, max(dx, -dx, dy, -dy)
				inLine := dx == 0 || dy == 0 || dx == dy || dx == -dy
				if !largest.Contains(q) || distance > square && !inLine {
					continue
				}
				g.linked[c].Add(CellOf(q))
				if distance <= square+1 {
					g.near[c].Add(CellOf(q))
				}
			}
		}
	}
	return g
})
