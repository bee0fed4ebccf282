package pattern

import "gomoku/core"

// Ban is the set of moves that a rule forbids to one side.
type Ban uint8

// The bans.
const (
	NoBan Ban = iota
	// BanThrees is Omok's: the double three.
	BanThrees
	// BanAll is Black's under Renju: the double four and the overline too.
	BanAll
)

// BanOf returns what rules forbid to side.
func BanOf(rules core.Rules, side Side) Ban {
	switch {
	case !rules.Restricts(side.Color()):
		return NoBan
	case rules.Variant == core.Renju:
		return BanAll
	default:
		return BanThrees
	}
}

// suspicion is what four shapes tell about a foul.
type suspicion uint8

const (
	innocent suspicion = iota
	doubtful           // a double three, if both threes are real
	guilty
)

func (ban Ban) suspect(shapes [4]Shape) suspicion {
	n := count(shapes)
	switch {
	case ban == NoBan || n[Line] > 0:
		return innocent
	case ban == BanAll && (n[Overline]+n[SplitFours] > 0 || n[ClosedFour]+n[OpenFour] > 1):
		return guilty
	case n[OpenThree]+n[WideThree] > 1:
		return doubtful
	default:
		return innocent
	}
}

// Restricted reports whether some moves are forbidden to side.
func (b *Board) Restricted(side Side) bool { return b.restricted[side&1] }

// Forbidden reports whether side may not play on an empty cell.
func (b *Board) Forbidden(c Cell, side Side) bool {
	return b.Grade(c, side).Suspect && b.fouls(c, side, b.Code(c, side).Shapes())
}

// fouls tries stones on the lines alone, which is much cheaper than making moves.
func (b *Board) fouls(c Cell, side Side, shapes [4]Shape) bool {
	if verdict := b.bans[side&1].suspect(shapes); verdict != doubtful {
		return verdict == guilty
	}
	b.flip(c, side.stone())
	threes := 0
	for d, shape := range shapes {
		if (shape == OpenThree || shape == WideThree) && b.realThree(c, d, side) {
			threes++
		}
	}
	b.flip(c, side.stone())
	return threes > 1
}

// realThree reports whether a legal move, other than a five, makes a straight four with the stone on c.
func (b *Board) realThree(c Cell, direction int, side Side) bool {
	window := b.window(c, direction)
	slotAt := func(offset int) slot { return slot(window >> (middle + 2*offset) & 3) }
	// beyond returns the first offset past side's stones, going on from an offset.
	beyond := func(offset, way int) int {
		offset += way
		for slotAt(offset) == side.stone() {
			offset += way
		}
		return offset
	}
	for _, way := range [2]int{-1, 1} {
		gap := beyond(0, way)
		if slotAt(gap) != vacant || beyond(gap, 1)-beyond(gap, -1) != 5 {
			continue
		}
		extension := c.along(direction, uint(middle+2*gap))
		var shapes [4]Shape
		for d := range shapes {
			shapes[d] = b.shapes.at(b.window(extension, d)).of(side).Shape(0)
		}
		if shapes[direction] == OpenFour && count(shapes)[Line] == 0 && !b.fouls(extension, side, shapes) {
			return true
		}
	}
	return false
}
