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
