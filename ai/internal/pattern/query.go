package pattern

import (
	"iter"
	"math/bits"
)

// Find returns the first cell on which side would make exactly that threat, or NoCell.
func (b *Board) Find(side Side, t Threat) Cell {
	cells := &b.empty
	if t >= Four {
		cells = &b.fours[side]
	}
	for c := range cells.All() {
		if b.Grade(c, side).Threat == t {
			return c
		}
	}
	return NoCell
}

// Spoilers returns the cells on which the opponent would lessen the threat
// that owner has on c, itself included. The threat is FourThree or more.
func (b *Board) Spoilers(c Cell, owner Side) (cells Set) {
	cells.Add(c)
	threat := b.Grade(c, owner).Threat
	for other, left := range b.whatIf(c, owner, owner.Other(), OpenThree) {
		if left < threat {
			cells.Add(other)
		}
	}
	return cells
}

// Completion returns the cell that would win after owner made a closed four on c.
func (b *Board) Completion(c Cell, owner Side) Cell {
	for other, threat := range b.whatIf(c, owner, owner, ClosedFour) {
		if threat == Five {
			return other
		}
	}
	return NoCell
}

// Supports returns the cells on which a stone of owner would let it make a four on c.
func (b *Board) Supports(c Cell, owner Side) (cells Set) {
	for other, threat := range b.whatIf(c, owner, owner, ClosedThree) {
		if threat >= Four {
			cells.Add(other)
		}
	}
	return cells
}

// whatIf yields the empty cells in line with c, each with the threat that owner
// would have on c if mover played there. It skips lines with less than the given shape.
func (b *Board) whatIf(c Cell, owner, mover Side, least Shape) iter.Seq2[Cell, Threat] {
	return func(yield func(Cell, Threat) bool) {
		code := b.Code(c, owner)
		for d := range steps {
			if code.Shape(d) < least {
				continue
			}
			window := b.window(c, d)
			for free := b.shapes.free(window); free != 0; free &= free - 1 {
				bit := uint(bits.TrailingZeros64(free))
				shape := b.shapes.at(window | uint64(mover.stone())<<bit).of(owner).Shape(0)
				if !yield(c.along(d, bit), b.grades[owner][code.with(d, shape)].Threat) {
					return
				}
			}
		}
	}
}
