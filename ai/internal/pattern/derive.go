package pattern

import "slices"

// ray is the slots to one side of a point, the nearest in the lowest bits.
type ray uint16

func (r ray) at(i int) slot          { return slot(r >> (2 * i) & 3) }
func (r ray) with(i int, s slot) ray { return r&^(3<<(2*i)) | ray(s)<<(2*i) }

// cut hides behind walls whatever lies past the first wall or blocker.
func (r ray) cut(reach int, blocker slot) ray {
	hidden := false
	for i := range reach {
		if hidden {
			r = r.with(i, wall)
		}
		hidden = hidden || r.at(i) == wall || r.at(i) == blocker
	}
	return r
}

// rayClasses numbers the rays that look alike once cut.
type rayClasses struct {
	of   []int // by ray
	rays []ray // by class
}

func classify(reach int, blocker slot) rayClasses {
	c := rayClasses{of: make([]int, 1<<(2*reach))}
	// Walls are the highest slot, so counting down meets a cut ray before those that it stands for.
	for i := range slices.Backward(c.of) {
		if cut := ray(i).cut(reach, blocker); cut != ray(i) {
			c.of[i] = c.of[cut]
			continue
		}
		c.of[i] = len(c.rays)
		c.rays = append(c.rays, ray(i))
	}
	return c
}

// deriver works out one side's shapes from a rule, by trying further stones.
type deriver struct {
	rule
	side    Side
	classes rayClasses
	known   []Shape // plus one, by pair of classes
}

func newDeriver(r rule, side Side) *deriver {
	classes := classify(r.reach, side.Other().stone())
	return &deriver{r, side, classes, make([]Shape, len(classes.rays)*len(classes.rays))}
}

// shape returns what a stone between the two rays makes.
func (d *deriver) shape(rays [2]ray) Shape {
	a, b := d.classes.of[rays[0]], d.classes.of[rays[1]]
	known := &d.known[a*len(d.classes.rays)+b]
	if *known == 0 {
		*known = d.derive([2]ray{d.classes.rays[a], d.classes.rays[b]}) + 1
	}
	return *known - 1
}

func (d *deriver) derive(rays [2]ray) Shape {
	made, restricted := d.runBetween(rays), d.renju && d.side == Black
	switch {
	case d.wins(made):
		return Line
	case restricted && made.length > d.reach:
		return Overline
	}
	next := d.afterOneMore(rays, d.side)
	threes := next[OpenThree] + next[WideThree]
	switch {
	case restricted && next[Line] > 1 && made.length != d.reach-1:
		return SplitFours
	case next[Line] > 0:
		return d.kindOfFour(rays)
	case next[OpenFour] > 1:
		return WideThree
	case next[OpenFour] > 0:
		return OpenThree
	case next[ClosedFour] > 0:
		return ClosedThree
	case threes > 3:
		return WidestTwo
	case threes > 2:
		return WideTwo
	case threes > 0:
		return OpenTwo
	case next[ClosedThree] > 0:
		return ClosedTwo
	case next[OpenTwo]+next[WideTwo]+next[WidestTwo] > 0:
		return OpenOne
	case next[ClosedTwo] > 0:
		return ClosedOne
	case next[OpenOne]+next[ClosedOne] > 0:
		return Faint
	default:
		return NoRoom
	}
}

// kindOfFour tries every block. Counting the winning points would not do for
// a rule under which one stone can spoil two of them.
func (d *deriver) kindOfFour(rays [2]ray) Shape {
	blocked := d.afterOneMore(rays, d.side.Other())
	for _, ways := range blocked[:ClosedFour] {
		if ways > 0 {
			return ClosedFour
		}
	}
	return OpenFour
}

// afterOneMore counts the shapes that one more stone of mover can leave.
func (d *deriver) afterOneMore(rays [2]ray, mover Side) (ways [ShapeCount]uint8) {
	for half, r := range rays {
		for i := range d.reach {
			if r.at(i) == vacant {
				next := rays
				next[half] = r.with(i, mover.stone())
				ways[d.shape(next)]++
			}
		}
	}
	return ways
}

func (d *deriver) runBetween(rays [2]ray) run {
	found := run{side: d.side, length: 1, ends: [2]slot{wall, wall}}
	for half, r := range rays {
		for i := range d.reach {
			if r.at(i) != d.side.stone() {
				found.ends[half] = r.at(i)
				break
			}
			found.length++
		}
	}
	return found
}
