package core

import (
	"fmt"
	"slices"
)

// FoulKind is why a point is forbidden.
type FoulKind uint8

// The kinds of foul. Omok knows only DoubleThree.
const (
	Overline FoulKind = iota + 1
	DoubleFour
	DoubleThree
)

// String names the foul in English.
func (k FoulKind) String() string {
	return [...]string{"no foul", "overline", "double four", "double three"}[k]
}

// Foul is a forbidden move.
type Foul struct {
	Kind  FoulKind
	Point Point
	// Lines holds the stones of each shape that makes the foul, in order along
	// its line and with Point among them.
	Lines [][]Point
}

// FoulError refuses a forbidden move.
type FoulError struct{ Foul }

func (e *FoulError) Error() string { return fmt.Sprintf("%v: %v (%v)", e.Point, ErrForbidden, e.Kind) }

// Unwrap returns ErrForbidden.
func (e *FoulError) Unwrap() error { return ErrForbidden }

// Foul judges a stone of c on p, which is empty or holds that stone already.
func (pos *Position) Foul(p Point, c Color) (Foul, bool) {
	if !pos.Rules.Restricts(c) || !pos.Board.Contains(p) || pos.Board.At(p) == c.Other() || !pos.mayFoul(p, c) {
		return Foul{}, false
	}
	scratch := *pos // so that positions can be read from several goroutines
	scratch.Board.Set(p, Empty)
	foul := scratch.judge(p, c)
	return foul, foul.Kind != 0
}

// IsForbidden reports whether c may not play the empty point p.
func (pos *Position) IsForbidden(p Point, c Color) bool {
	_, forbidden := pos.Foul(p, c)
	return forbidden && pos.Board.Free(p)
}

// Forbidden lists the empty points that c may not play.
func (pos *Position) Forbidden(c Color) []Point {
	var points []Point
	for p := range pos.Board.Points() {
		if pos.IsForbidden(p, c) {
			points = append(points, p)
		}
	}
	return points
}

// mayFoul is a quick first test: every foul needs four more stones in reach of p on one line, or two on each of two.
// The other side's stones end that reach.
func (pos *Position) mayFoul(p Point, c Color) bool {
	pairs, other := 0, c.Other()
	for _, d := range Directions() {
		near := 0
		for _, way := range [...]int{-1, 1} {
			for n := 1; n <= 4; n++ {
				stone := pos.Board.At(p.Step(d, way*n))
				if stone == other {
					break
				}
				if stone == c {
					near++
				}
			}
		}
		pairs += near / 2
	}
	return pairs >= 2
}

// judge tries c on the empty point p, and puts the board back as it was.
func (pos *Position) judge(p Point, c Color) Foul {
	if pos.Wins(p, c) {
		return Foul{}
	}
	pos.Board.Set(p, c)
	defer pos.Board.Set(p, Empty)

	var overlines, fours, threes [][]Point
	var withoutFour []Direction
	for _, d := range Directions() {
		if run := pos.Board.RunThrough(p, d, c); run.Length > pos.Rules.Line {
			overlines = append(overlines, run.Points())
		} else if found := pos.foursThrough(p, d, c); len(found) > 0 {
			fours = append(fours, found...)
		} else {
			withoutFour = append(withoutFour, d)
		}
	}
	switch {
	case pos.Rules.Variant != Renju:
	case len(overlines) > 0:
		return Foul{Overline, p, overlines}
	case len(fours) > 1:
		return Foul{DoubleFour, p, fours}
	}
	// Only where two lines look like threes is it worth asking which are real.
	withoutFour = slices.DeleteFunc(withoutFour, func(d Direction) bool { return pos.threeThrough(p, d, c, false) == nil })
	if len(withoutFour) < 2 {
		return Foul{}
	}
	for _, d := range withoutFour {
		if three := pos.threeThrough(p, d, c, true); three != nil {
			threes = append(threes, three)
		}
	}
	if len(threes) > 1 {
		return Foul{DoubleThree, p, threes}
	}
	return Foul{}
}

// runEnds returns the two points just beyond the run through p. Any stone that
// makes a longer run with p in it stands on one of them.
func (pos *Position) runEnds(p Point, d Direction, c Color) [2]Point {
	before, after := pos.Board.RunThrough(p, d, c).ends()
	return [2]Point{before, after}
}

// foursThrough lists the fours along d that hold the stone on p. A straight four is one.
func (pos *Position) foursThrough(p Point, d Direction, c Color) [][]Point {
	var fours [][]Point
	for _, end := range pos.runEnds(p, d, c) {
		if run := pos.Board.RunThrough(end, d, c); pos.Board.Free(end) && pos.runWins(run, c) {
			fours = append(fours, without(run.Points(), end))
		}
	}
	return slices.CompactFunc(fours, slices.Equal)
}

// threeThrough returns the three along d that holds the stone on p, or nil. A
// real one has an extension that neither makes a five nor is itself forbidden.
func (pos *Position) threeThrough(p Point, d Direction, c Color, onlyReal bool) []Point {
	for _, end := range pos.runEnds(p, d, c) {
		run, ok := pos.straightFourAt(end, d, c)
		if ok && (!onlyReal || !pos.Wins(end, c) && pos.judge(end, c).Kind == 0) {
			return without(run.Points(), end)
		}
	}
	return nil
}
