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

// Window numbers a pair of rays: the one behind a point and the one ahead.
type Window int32

// Windows is the number of windows.
const Windows = Rays * Rays

// WindowOf joins two rays.
func WindowOf(behind, ahead Ray) Window { return Window(behind*Rays + ahead) }

// Line numbers a window and its mirror image alike.
type Line uint16

// Lines is the number of lines.
const Lines = Rays * (Rays + 1) / 2

// Line forgets which way the window points.
func (w Window) Line() Line {
	high, low := max(w/Rays, w%Rays), min(w/Rays, w%Rays)
	return Line(high*(high+1)/2 + low)
}
