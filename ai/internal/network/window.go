package network

// Reach is how many points a window holds on each side of its middle.
const Reach = 4

// Slot is what a window sees on one point.
type Slot uint8

// The slots. Ours is a stone of the side to move.
const (
	Vacant Slot = iota
	Ours
	Theirs
	Wall
)

// Ray numbers one half of a window: its slots in base 3, the nearest lowest,
// after all the rays that meet the edge sooner. So a stone adds a constant.
type Ray int32

// Rays is the number of rays.
const Rays = 1 + 3 + 9 + 27 + 81

// place is the worth of each slot in a Ray.
var place = [Reach + 1]int32{1, 3, 9, 27, 81}

// emptyRay returns the ray with that many vacant points before the edge.
func emptyRay(room int) Ray { return Ray(place[min(room, Reach)] / 2) }

// Slots lists what the ray holds, from the nearest.
func (r Ray) Slots() [Reach]Slot {
	slots, room := [Reach]Slot{Wall, Wall, Wall, Wall}, Reach
	for emptyRay(room) > r {
		room--
	}
	for i := range room {
		slots[i] = Slot(int32(r-emptyRay(room)) / place[i] % 3)
	}
	return slots
}

// Views is how many windows a point has: one for each direction, and its ring.
const Views = 5

// RingSize is how many points are a knight's move away.
const RingSize = 8

// Window numbers what a point sees in one view. Along a line that is a pair of
// rays, the one behind and the one ahead. On the ring it is a count of each side's stones.
type Window int32

const (
	rings     = (RingSize + 1) * (RingSize + 1)
	emptyRing = Rays * Rays
	// Windows is the number of windows.
	Windows = emptyRing + rings
)

// WindowOf joins two rays.
func WindowOf(behind, ahead Ray) Window { return Window(behind*Rays + ahead) }

// RingOf returns the ring with that many stones.
func RingOf(ours, theirs int) Window { return Window(emptyRing + ours*(RingSize+1) + theirs) }

// Line numbers a window and its mirror image alike.
type Line uint16

// Lines is the number of lines, rings included.
const Lines = Rays*(Rays+1)/2 + rings

// Line forgets which way the window points.
func (w Window) Line() Line {
	if w >= emptyRing {
		return Line(w - Windows + Lines)
	}
	high, low := max(w/Rays, w%Rays), min(w/Rays, w%Rays)
	return Line(high*(high+1)/2 + low)
}
