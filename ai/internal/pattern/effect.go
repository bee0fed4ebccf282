package pattern

import "math/bits"

// effect is what the stone in a window's middle did to the shapes along that line.
type effect struct {
	window uint64
	count  uint8
	turns  [2 * maxReach]turn
}

type turn struct {
	offset     Cell  // from the stone
	shift      uint8 // of the direction's shape in a Code
	difference uint8 // between the packed shapes before and after, as an exclusive or
}

const effectBits = 8

// effects remembers the latest ones, since a search makes the same lines again and again.
type effects [1 << effectBits]effect

func (all *effects) of(window uint64, direction int, shapes *shapeTable) *effect {
	window &= shapes.span
	e := &all[window*0x9e3779b97f4a7c15>>(64-effectBits)]
	if e.window != window {
		e.find(window, direction, shapes)
	}
	return e
}

func (e *effect) find(window uint64, direction int, shapes *shapeTable) {
	e.window, e.count = window, 0
	for free := shapes.free(window); free != 0; free &= free - 1 {
		bit := uint(bits.TrailingZeros64(free))
		if difference := shapes.packed(window, bit) ^ shapes.packed(window&^(3<<middle), bit); difference != 0 {
			e.turns[e.count] = turn{Cell(0).along(direction, bit), uint8(4 * direction), difference}
			e.count++
		}
	}
}
