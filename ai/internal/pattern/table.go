package pattern

import (
	"sync"

	"gomoku/core"
)

const (
	rayCount = 1 << (2 * maxReach)
	// middle is the bit at which a window holds the point that it is centred on.
	middle = 32
	// lowBits has the lower bit of every slot.
	lowBits = 0x5555555555555555
)

// shapeTable maps the slots around a point to both sides' shapes there. Going
// through the two rays' classes keeps it small: 15 kB for freestyle.
type shapeTable struct {
	rayBits uint
	rayMask uint64
	around  uint64           // the low bits of the slots in reach of the middle
	span    uint64           // the slots in reach of those
	behind  [rayCount]uint32 // a row of shapes, by the slots as a line holds them: the farthest lowest
	ahead   [rayCount]uint16 // a column
	shapes  []uint8          // Black's in the low four bits, White's in the high four
}

// shapeTables keeps each table, which never changes, for all boards to share.
var shapeTables sync.Map

func shapeTableFor(rules core.Rules) *shapeTable {
	rules.Size, rules.FoulsLose = 0, false
	table, ok := shapeTables.Load(rules)
	if !ok {
		table, _ = shapeTables.LoadOrStore(rules, newShapeTable(ruleOf(rules)))
	}
	return table.(*shapeTable)
}

func newShapeTable(r rule) *shapeTable {
	t := &shapeTable{rayBits: uint(2 * r.reach), rayMask: 1<<(2*r.reach) - 1}
	t.around = (t.rayMask<<(middle+2) | t.rayMask<<(middle-t.rayBits)) & lowBits
	t.span = (1<<(4*t.rayBits+2) - 1) << (middle - 2*t.rayBits)
	classes := classify(r.reach, wall)
	count := len(classes.rays)
	for outward, class := range classes.of {
		var inward ray
		for i := range r.reach {
			inward = inward.with(r.reach-1-i, ray(outward).at(i))
		}
		t.behind[inward], t.ahead[outward] = uint32(class*count), uint16(class)
	}
	black, white := newDeriver(r, Black), newDeriver(r, White)
	t.shapes = make([]uint8, 0, count*count)
	for _, behind := range classes.rays {
		for _, ahead := range classes.rays {
			rays := [2]ray{behind, ahead}
			t.shapes = append(t.shapes, uint8(black.shape(rays)|white.shape(rays)<<4))
		}
	}
	return t
}

// at returns the shapes of the point in the middle of a window, placed as
// the first direction's are in a pair of codes.
func (t *shapeTable) at(window uint64) codes { return spreadShapes(t.packed(window, middle)) }

func (t *shapeTable) packed(window uint64, bit uint) uint8 {
	behind := window >> ((bit - t.rayBits) & 63) & t.rayMask
	ahead := window >> ((bit + 2) & 63) & t.rayMask
	return t.shapes[t.behind[behind%rayCount]+uint32(t.ahead[ahead%rayCount])]
}

func spreadShapes(packed uint8) codes { return (codes(packed) | codes(packed)<<12) & firstShapes }

// free returns the low bits of the vacant slots in reach of a window's middle.
func (t *shapeTable) free(window uint64) uint64 { return ^(window | window>>1) & t.around }

// codes is a point's Code for Black in the low half and for White in the high half.
type codes uint32

const firstShapes codes = 0x000f000f

func (c codes) of(side Side) Code { return Code(c >> (16 * (side & 1))) }
