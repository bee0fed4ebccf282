// Package pattern is the engine's fast copy of the rules: a board that knows,
// for every empty point, what a stone of either colour would make there, and
// keeps that up to date by table look-up as moves are made and taken back.
package pattern

import "gomoku/core"

// Side is a colour as an index.
type Side uint8

// The sides.
const (
	Black Side = iota
	White
)

// SideOf converts a colour other than Empty.
func SideOf(c core.Color) Side { return Side(c - core.Black) }

// Color is the inverse of SideOf.
func (s Side) Color() core.Color { return core.Black + core.Color(s) }

// Other returns the opposing side.
func (s Side) Other() Side { return s ^ 1 }

// Shape is what a stone would make in one line. The names are those of five in
// a row; other line lengths keep the same distances from a win.
type Shape uint8

// The shapes, from the weakest. One more stone turns an open shape into the
// next open one, and a closed shape into the next closed one.
const (
	NoRoom Shape = iota // no winning line fits
	Faint               // five stones short, which takes a line of six
	ClosedOne
	OpenOne
	ClosedTwo
	OpenTwo
	WideTwo   // three ways to an open three
	WidestTwo // four or more
	ClosedThree
	OpenThree
	WideThree // more than one way to an open four
	ClosedFour
	OpenFour // no single stone stops it
	Line     // wins
	// SplitFours and Overline are Black's fouls within one line, under Renju.
	SplitFours
	Overline
	ShapeCount
)

// Code is a point's four shapes for one side, four bits for each direction.
type Code uint16

// Shape returns the shape along core.Directions()[direction].
func (c Code) Shape(direction int) Shape { return Shape(c >> (4 * direction) & 15) }

// Shapes returns all four shapes.
func (c Code) Shapes() [4]Shape { return [4]Shape{c.Shape(0), c.Shape(1), c.Shape(2), c.Shape(3)} }

func (c Code) with(direction int, s Shape) Code {
	return c&^(15<<(4*direction)) | Code(s)<<(4*direction)
}

// Threat is what a stone would make in its four lines together.
type Threat uint8

// The threats, from the mildest.
const (
	Dead        Threat = iota // the point can be part of no win
	Quiet                     // forces no reply
	Three                     // one open three
	DoubleThree               // wins in five moves unless a four comes between
	Four                      // one closed four and little else
	FourPlus                  // a four, with the makings of another threat
	FourThree                 // wins in five moves unless the block makes a four
	Unstoppable               // an open four or two fours: wins in three moves
	Five                      // wins at once
	ThreatCount
)

func count(shapes [4]Shape) (n [ShapeCount]uint8) {
	for _, s := range shapes {
		n[s%ShapeCount]++
	}
	return n
}

// threatOf promises no win from a move that may be a foul.
func threatOf(shapes [4]Shape, foul suspicion) Threat {
	n := count(shapes)
	fours, threes := n[ClosedFour], n[OpenThree]+n[WideThree]
	switch {
	case n[Line] > 0:
		return Five
	case foul == guilty:
		return Quiet
	case foul == doubtful && fours+n[OpenFour] > 0:
		return FourPlus
	case n[OpenFour] > 0 || fours > 1:
		return Unstoppable
	case fours > 0 && threes > 0:
		return FourThree
	case fours > 0 && n[ClosedThree]+n[OpenTwo]+n[WideTwo]+n[WidestTwo] > 0:
		return FourPlus
	case fours > 0:
		return Four
	case threes > 1:
		return DoubleThree
	case threes > 0:
		return Three
	case n[NoRoom] < 4:
		return Quiet
	default:
		return Dead
	}
}
