package core

import (
	"iter"
	"math"
)

// CanBeWon reports whether either side could still make a winning line, even with the other's help.
// It judges nothing: a game may go on when it cannot. Where fouls alone stand in the way, it says yes.
func (pos *Position) CanBeWon() bool {
	empty := pos.Board.Size()*pos.Board.Size() - pos.Board.Stones()
	for c, missing := range pos.openLines() {
		turns := empty / 2
		if pos.Rules.Variant == Renju || pos.Rules.Variant == Unjudged { // the other side may pass
			turns = empty
		} else if c == pos.ToMove {
			turns = empty - empty/2
		}
		if missing <= turns {
			return true
		}
	}
	return false
}

// IsSafeDraw reports whether each side can surely block all that the other has left. By the theorem of Erdős and Selfridge
// it can if the open lines weigh less than a half, each weighing 2^-missing. Where a block may be a foul, it says no.
func (pos *Position) IsSafeDraw() bool {
	var weights [White + 1]float64
	for c, missing := range pos.openLines() {
		if weights[c] += math.Ldexp(1, -missing); weights[c] >= 0.5 {
			return false
		}
	}
	return !pos.Rules.Restricts(Black)
}

// openLines yields each stretch that would win if one colour filled it, with the number of stones that it lacks.
func (pos *Position) openLines() iter.Seq2[Color, int] {
	return func(yield func(Color, int) bool) {
		for from := range pos.Board.Points() {
			for _, d := range Directions() {
				for _, c := range [...]Color{Black, White} {
					missing, open := pos.lacks(Run{from, d, pos.Rules.Line}, c)
					if open && !yield(c, missing) {
						return
					}
				}
			}
		}
	}
}

func (pos *Position) lacks(stretch Run, c Color) (missing int, open bool) {
	for i := range stretch.Length {
		if p := stretch.From.Step(stretch.Direction, i); pos.Board.Free(p) {
			missing++
		} else if pos.Board.At(p) != c {
			return 0, false
		}
	}
	if before, after := stretch.ends(); pos.Board.At(before) == c || pos.Board.At(after) == c {
		stretch.Length++ // any overline is judged alike
	}
	return missing, pos.runWins(stretch, c)
}
