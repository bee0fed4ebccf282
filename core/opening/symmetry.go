package opening

import (
	"slices"

	"gomoku/core"
)

// Twins lists the points that p is mapped to by the rotations and reflections
// that map the stones onto themselves, colour for colour. They turn about the
// stones' own centre, so a shape that is symmetrical off the board's centre counts.
func Twins(board *core.Board, p core.Point) []core.Point {
	var stones []core.Point
	var sum core.Point
	for q := range board.Points() {
		if board.At(q) != core.Empty {
			stones = append(stones, q)
			sum = core.Point{X: sum.X + q.X, Y: sum.Y + q.Y}
		}
	}
	n := len(stones)
	if n == 0 {
		return nil
	}
	var twins []core.Point
	for symmetry := range core.Symmetries {
		// On a board of size 1 a symmetry turns about the origin. The shift then brings the centre back.
		turned := symmetry.Apply(sum, 1)
		shift := core.Direction{X: (sum.X - turned.X) / n, Y: (sum.Y - turned.Y) / n}
		image := func(q core.Point) core.Point { return symmetry.Apply(q, 1).Step(shift, 1) }
		if !slices.ContainsFunc(stones, func(q core.Point) bool { return board.At(image(q)) != board.At(q) }) {
			twins = append(twins, image(p))
		}
	}
	return twins
}
