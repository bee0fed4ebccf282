package core

import (
	"errors"
	"fmt"
)

// The limits of a board's size and of a winning line's length.
const (
	MinSize = 3
	MaxSize = 26
	MinLine = 3
	MaxLine = 6
)

// Variant says which lines win and which moves are barred.
type Variant uint8

// The variants.
const (
	// Freestyle: a line of the full length or more wins.
	Freestyle Variant = iota
	// Unjudged is for records whose rule is unknown. Only bounds and
	// occupancy are checked, so play may go on after a five.
	Unjudged
	// Standard: exactly five wins. A longer line is legal and does not win.
	Standard
	// Renju: Black wins with exactly five, and may not make an overline, a
	// double four or a double three. White wins with five or more. Either may pass.
	Renju
	// Omok: exactly five wins, and neither side may make a double three.
	Omok
	// Caro: exactly five wins, unless the opponent's stones touch both its ends.
	Caro
	// CaroOverline is Caro in which a longer line wins too, blocked or not.
	CaroOverline
)

var variantNames = [...]string{
	Freestyle:    "freestyle",
	Unjudged:     "unjudged",
	Standard:     "standard",
	Renju:        "renju",
	Omok:         "omok",
	Caro:         "caro",
	CaroOverline: "caro-overline",
}

// String returns the name used in files and on command lines.
func (v Variant) String() string {
	if int(v) >= len(variantNames) {
		return fmt.Sprintf("variant(%d)", v)
	}
	return variantNames[v]
}

// ParseVariant is the inverse of Variant.String.
func ParseVariant(name string) (Variant, error) {
	for v, known := range variantNames {
		if name == known {
			return Variant(v), nil
		}
	}
	return 0, fmt.Errorf("%q: %w", name, ErrVariant)
}

// Rules say how a game is won. Tic-tac-toe is one such value.
type Rules struct {
	Size    int // points along a side
	Line    int // stones in a winning line
	Variant Variant
	// FoulsLose lets a forbidden Renju move be played, and lose, as in a tournament.
	FoulsLose bool
}

// Gomoku returns five in a row, freestyle, on a board of the given size.
func Gomoku(size int) Rules { return Rules{Size: size, Line: 5} }

// TicTacToe returns three in a row on 3×3.
func TicTacToe() Rules { return Rules{Size: 3, Line: 3} }

// Why Rules may be invalid.
var (
	ErrSize      = errors.New("the board's size must be from 3 to 26")
	ErrLine      = errors.New("the line's length must be from 3 to 6 and fit on the board")
	ErrVariant   = errors.New("unknown rule")
	ErrNeedsFive = errors.New("this rule is for five in a row only")
	ErrFoulsLose = errors.New("fouls can lose only under Renju")
)

// Validate reports whether a game can be played under r.
func (r Rules) Validate() error {
	switch {
	case r.Size < MinSize || r.Size > MaxSize:
		return ErrSize
	case r.Line < MinLine || r.Line > min(MaxLine, r.Size):
		return ErrLine
	case int(r.Variant) >= len(variantNames):
		return ErrVariant
	case r.Variant > Unjudged && r.Line != 5:
		return ErrNeedsFive
	case r.FoulsLose && r.Variant != Renju:
		return ErrFoulsLose
	}
	return nil
}

// Restricts reports whether some moves are forbidden to c.
func (r Rules) Restricts(c Color) bool { return r.Variant == Omok || r.Variant == Renju && c == Black }

// Centre returns the middle point; on an even board, the one up and to the right of the middle.
func (r Rules) Centre() Point { return Point{r.Size / 2, r.Size / 2} }
