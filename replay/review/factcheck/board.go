package factcheck

import (
	"slices"

	"gomoku/core"
)

// playOut returns the position after a line, and whether each move is legal and no foul.
func playOut(pos core.Position, line []core.Point) (core.Position, bool) {
	for _, p := range line {
		if pos.Play(p) != nil || pos.Result.Ending == core.ByFoul {
			return pos, false
		}
	}
	return pos, true
}

// with returns the position with one more stone, whoever is to move.
func with(pos core.Position, p core.Point, c core.Color) core.Position {
	pos.Board.Set(p, c)
	return pos
}

func pointsWhere(pos core.Position, holds func(core.Point) bool) []core.Point {
	return slices.DeleteFunc(slices.Collect(pos.Board.Points()), func(p core.Point) bool { return !holds(p) })
}

// winningPoints lists where c would win with one stone.
func winningPoints(pos core.Position, c core.Color) []core.Point {
	return pointsWhere(pos, func(p core.Point) bool { return pos.Board.Free(p) && pos.Wins(p, c) })
}

// anyMove reports whether the side to move has a move that is no foul and leads to a position that will do.
func anyMove(pos core.Position, willDo func(core.Position) bool) bool {
	for p := range pos.Board.Points() {
		if then, legal := playOut(pos, []core.Point{p}); legal && willDo(then) {
			return true
		}
	}
	return false
}

// shapes lists c's threats of one kind.
func shapes(pos core.Position, c core.Color, kind core.ThreatKind) []core.Threat {
	return slices.DeleteFunc(pos.Threats(c), func(t core.Threat) bool { return t.Kind != kind })
}

// made lists the threats of one kind that a stone of c on the empty point p would be part of.
func made(pos core.Position, p core.Point, c core.Color, kind core.ThreatKind) []core.Threat {
	if pos.IsForbidden(p, c) {
		return nil
	}
	return slices.DeleteFunc(shapes(with(pos, p, c), c, kind), func(t core.Threat) bool { return !slices.Contains(t.Stones, p) })
}

func attacks(pos core.Position, p core.Point, c core.Color) []core.Threat {
	return slices.Concat(made(pos, p, c, core.Four), made(pos, p, c, core.OpenThree))
}

// threesStopped lists the opponent's open threes that are none after the side to move has played p.
func threesStopped(pos core.Position, p core.Point) []core.Threat {
	left := shapes(with(pos, p, pos.ToMove), pos.ToMove.Other(), core.OpenThree)
	return slices.DeleteFunc(shapes(pos, pos.ToMove.Other(), core.OpenThree), func(t core.Threat) bool { return isOneOf(t.Stones, left) })
}

func isOneOf(stones []core.Point, threats []core.Threat) bool {
	return slices.ContainsFunc(threats, func(t core.Threat) bool { return slices.Equal(t.Stones, stones) })
}

// partOf reports whether there are stones, and each belongs to one of the threats.
func partOf(stones []core.Point, threats []core.Threat) bool {
	return len(stones) > 0 && !slices.ContainsFunc(stones, func(p core.Point) bool {
		return !slices.ContainsFunc(threats, func(t core.Threat) bool { return slices.Contains(t.Stones, p) })
	})
}

// partners counts the directions in which p and one of stones, which must be c's, lie in a stretch that c can fill.
// It returns 0 if any of the stones does not.
func partners(pos core.Position, p core.Point, c core.Color, stones []core.Point) (directions int) {
	seen := 0
	for _, d := range core.Directions() {
		open := []core.Point{p}
		for _, sign := range []int{-1, 1} {
			for n := 1; n < pos.Rules.Line && pos.Board.Contains(p.Step(d, sign*n)) && pos.Board.At(p.Step(d, sign*n)) != c.Other(); n++ {
				open = append(open, p.Step(d, sign*n))
			}
		}
		if len(open) < pos.Rules.Line {
			continue
		}
		found := slices.DeleteFunc(open, func(q core.Point) bool { return pos.Board.At(q) != c || stones != nil && !slices.Contains(stones, q) })
		seen, directions = seen+len(found), directions+min(1, len(found))
	}
	if seen < len(stones) {
		return 0
	}
	return directions
}
