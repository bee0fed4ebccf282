package core

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// Point is a place on the board, counted from 0: X from the left and Y from
// the bottom. Its name therefore does not depend on the board's size.
type Point struct{ X, Y int }

// Direction is one step along a line.
type Direction struct{ X, Y int }

// Directions returns the four lines through a point: across, up, and both diagonals.
func Directions() [4]Direction { return [4]Direction{{1, 0}, {0, 1}, {1, 1}, {1, -1}} }

// Step returns the point n steps along d; n may be negative.
func (p Point) Step(d Direction, n int) Point { return Point{p.X + n*d.X, p.Y + n*d.Y} }

// String returns the point's name, such as "h8". The letter i is not skipped.
func (p Point) String() string {
	if p.X < 0 || p.X >= MaxSize || p.Y < 0 {
		return fmt.Sprintf("(%d,%d)", p.Y+1, p.X+1)
	}
	return string(rune('a'+p.X)) + strconv.Itoa(p.Y+1)
}

// ErrNotAPoint is returned for text that does not name a point.
var ErrNotAPoint = errors.New("not a point")

// ParsePoint reads a point's name, such as "h8" or "H8". It does not know the
// board, so the point may lie outside it.
func ParsePoint(name string) (Point, error) {
	if len(name) < 2 || len(name) > 3 {
		return Point{}, fmt.Errorf("%q: %w", name, ErrNotAPoint)
	}
	letter := name[0] | ('a' - 'A')
	row, err := strconv.ParseUint(name[1:], 10, 8)
	if letter < 'a' || letter > 'z' || err != nil || row == 0 {
		return Point{}, fmt.Errorf("%q: %w", name, ErrNotAPoint)
	}
	return Point{int(letter - 'a'), int(row) - 1}, nil
}

var (
	columnThenRow = regexp.MustCompile(`^([a-z])[\s,.-]*(\d{1,3})$`)
	rowThenLetter = regexp.MustCompile(`^(\d{1,3})[\s,.-]*([a-z])$`)
	rowThenNumber = regexp.MustCompile(`^(\d{1,3})[\s,.-]+(\d{1,3})$`)
)

// ParseTypedPoint reads a point as a person types it: "h8", "8h", or "8 8",
// which is the row and then the column, both from 1.
func ParseTypedPoint(text string) (Point, error) {
	plain := strings.ToLower(strings.TrimSpace(strings.Map(narrow, text)))
	index := func(digits string) int {
		n, _ := strconv.Atoi(digits) // the patterns admit three digits at most
		return n - 1
	}
	if m := columnThenRow.FindStringSubmatch(plain); m != nil {
		return Point{int(m[1][0] - 'a'), index(m[2])}, nil
	}
	if m := rowThenLetter.FindStringSubmatch(plain); m != nil {
		return Point{int(m[2][0] - 'a'), index(m[1])}, nil
	}
	if m := rowThenNumber.FindStringSubmatch(plain); m != nil {
		return Point{index(m[2]), index(m[1])}, nil
	}
	return Point{}, fmt.Errorf("%q: %w", text, ErrNotAPoint)
}

// narrow turns the full-width characters of East Asian keyboards into ASCII.
func narrow(r rune) rune {
	switch {
	case r >= '！' && r <= '～':
		return r - '！' + '!'
	case r == '\u3000':
		return ' '
	default:
		return r
	}
}
