// Package twin finds the nodes of a record that hold the same position, reached by another order or in a mirror image.
package twin

import "gomoku/core"

// Fit returns a symmetry that turns one position into the other, the identity if that will do.
func Fit(from, to *core.Position) (core.Symmetry, bool) {
	if from.ToMove != to.ToMove {
		return 0, false
	}
	fits := Fits(&from.Board, &to.Board)
	if len(fits) == 0 {
		return 0, false
	}
	return fits[0], true
}

// Fits lists in order all the symmetries that turn one board into the other.
func Fits(from, to *core.Board) (fits []core.Symmetry) {
	if from.Size() != to.Size() || from.Stones() != to.Stones() {
		return nil
	}
	possible := uint8(1<<core.Symmetries - 1)
	for p := range from.Points() {
		c := from.At(p)
		if c == core.Empty {
			continue
		}
		for s := range core.Symmetries {
			if to.At(s.Apply(p, to.Size())) != c {
				possible &^= 1 << s
			}
		}
		if possible == 0 {
			return nil
		}
	}
	for s := range core.Symmetries {
		if possible&(1<<s) != 0 {
			fits = append(fits, s)
		}
	}
	return fits
}
