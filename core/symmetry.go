package core

// Symmetry is one of the eight rotations and reflections of a square. Zero is the identity.
type Symmetry uint8

// Symmetries is their number, for use as `for s := range core.Symmetries`.
const Symmetries Symmetry = 8

// Apply maps p on a board of the given size.
func (s Symmetry) Apply(p Point, size int) Point {
	if s&1 != 0 {
		p.X = size - 1 - p.X
	}
	if s&2 != 0 {
		p.Y = size - 1 - p.Y
	}
	if s&4 != 0 {
		p.X, p.Y = p.Y, p.X
	}
	return p
}

// The symmetries that a player asks for by name.
const (
	MirrorLeftRight Symmetry = 1
	MirrorTopBottom Symmetry = 2
	RotateRight     Symmetry = 5
	RotateLeft      Symmetry = 6
)

// Inverse returns the symmetry that undoes s.
func (s Symmetry) Inverse() Symmetry {
	if s == RotateRight || s == RotateLeft {
		return RotateRight + RotateLeft - s
	}
	return s
}

// Then returns the symmetry that does s and then next.
func (s Symmetry) Then(next Symmetry) Symmetry {
	if s&4 != 0 { // the axes have been exchanged, so next's mirrors are too
		next = next&4 | next&1<<1 | next&2>>1
	}
	return s ^ next
}
