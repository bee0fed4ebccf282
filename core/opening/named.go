package opening

import (
	"slices"
	"strconv"

	"gomoku/core"
)

// Named is one of Renju's 26 openings: the 13 direct ones from 0, then the 13 indirect ones.
type Named uint8

const perKind = 13

// String returns the opening's number, "D1" to "D13" or "I1" to "I13".
func (n Named) String() string { return "DI"[n/perKind:][:1] + strconv.Itoa(int(n%perKind)+1) }

// thirdMoves are as seen from move 1, with move 2 straight above it, or above and to the right.
var thirdMoves = [2][]core.Point{
	{{X: 0, Y: 2}, {X: 1, Y: 2}, {X: 2, Y: 2}, {X: 1, Y: 1}, {X: 2, Y: 1}, {X: 1, Y: 0}, {X: 2, Y: 0},
		{X: 0, Y: -1}, {X: 1, Y: -1}, {X: 2, Y: -1}, {X: 0, Y: -2}, {X: 1, Y: -2}, {X: 2, Y: -2}},
	{{X: 2, Y: 2}, {X: 2, Y: 1}, {X: 2, Y: 0}, {X: 2, Y: -1}, {X: 2, Y: -2}, {X: 1, Y: 0}, {X: 1, Y: -1},
		{X: 1, Y: -2}, {X: 0, Y: -1}, {X: 0, Y: -2}, {X: -1, Y: -1}, {X: -1, Y: -2}, {X: -2, Y: -2}},
}

// AllNamed lists the 26 in their order.
func AllNamed() (all []Named) {
	for n := range Named(2 * perKind) {
		all = append(all, n)
	}
	return all
}

// Moves returns the opening as books draw it.
func (n Named) Moves(rules core.Rules) [3]core.Point {
	centre, kind := rules.Centre(), int(n/perKind)
	third := thirdMoves[kind][n%perKind]
	return [3]core.Point{centre, {X: centre.X + kind, Y: centre.Y + 1}, {X: centre.X + third.X, Y: centre.Y + third.Y}}
}

// Recognise names the first three moves of a game, however the board is turned.
func Recognise(rules core.Rules, moves [3]core.Point) (Named, bool) {
	centre := rules.Centre()
	if moves[0] != centre || rules.Size%2 == 0 {
		return 0, false
	}
	for symmetry := range core.Symmetries {
		seen := func(p core.Point) core.Point {
			return symmetry.Apply(core.Point{X: p.X - centre.X, Y: p.Y - centre.Y}, 1)
		}
		for kind, thirds := range thirdMoves {
			if i := slices.Index(thirds, seen(moves[2])); i >= 0 && seen(moves[1]) == (core.Point{X: kind, Y: 1}) {
				return Named(kind*perKind + i), true
			}
		}
	}
	return 0, false
}
