package review

import (
	"slices"

	"gomoku/core"
)

func isOpen(four core.Threat) bool { return len(four.Gains) > 1 }

func threatsOf(pos *core.Position, c core.Color, kind core.ThreatKind) []core.Threat {
	return slices.DeleteFunc(pos.Threats(c), func(t core.Threat) bool { return t.Kind != kind })
}

// threatsThrough lists the threats of one kind that hold the stone on p.
func threatsThrough(pos *core.Position, p core.Point, kind core.ThreatKind) []core.Threat {
	return slices.DeleteFunc(threatsOf(pos, pos.Board.At(p), kind), func(t core.Threat) bool { return !slices.Contains(t.Stones, p) })
}

// attackAt lists the fours that a stone of c on the empty point p would make, or else the open threes.
func attackAt(pos core.Position, p core.Point, c core.Color) []core.Threat {
	if pos.IsForbidden(p, c) {
		return nil
	}
	pos.Board.Set(p, c)
	if fours := threatsThrough(&pos, p, core.Four); len(fours) > 0 {
		return fours
	}
	return threatsThrough(&pos, p, core.OpenThree)
}

// stoppedAt lists the opponent's threats of one kind that lose a point to be carried out on, if the side to move
// plays p. An open three counts only if it is gone.
func stoppedAt(pos core.Position, p core.Point, kind core.ThreatKind) []core.Threat {
	opponent := pos.ToMove.Other()
	had := threatsOf(&pos, opponent, kind)
	if len(had) == 0 {
		return nil
	}
	pos.Board.Set(p, pos.ToMove)
	left := threatsOf(&pos, opponent, kind)
	return slices.DeleteFunc(had, func(t core.Threat) bool {
		i := slices.IndexFunc(left, sameStones(t))
		return i >= 0 && (kind != core.Four || len(left[i].Gains) == len(t.Gains))
	})
}

func sameStones(t core.Threat) func(core.Threat) bool {
	return func(other core.Threat) bool { return slices.Equal(t.Stones, other.Stones) }
}

// stonesOf joins the stones of threats, without p.
func stonesOf(p core.Point, threats []core.Threat) (stones []core.Point) {
	for _, threat := range threats {
		stones = others(p, stones, threat.Stones)
	}
	return stones
}

// others joins lists of points, without repeats and without p.
func others(p core.Point, lists ...[]core.Point) []core.Point {
	var points []core.Point
	for _, q := range slices.Concat(lists...) {
		if q != p && !slices.Contains(points, q) {
			points = append(points, q)
		}
	}
	return points
}

// linesJoined counts the directions in which the empty point p shares a run that c can still fill with stones of c.
func linesJoined(pos *core.Position, p core.Point, c core.Color) (count int, stones []core.Point) {
	for _, d := range core.Directions() {
		known := len(stones)
		for back := range pos.Rules.Line {
			run := core.Run{From: p.Step(d, -back), Direction: d, Length: pos.Rules.Line}.Points()
			if !slices.ContainsFunc(run, func(q core.Point) bool { return !pos.Board.Contains(q) || pos.Board.At(q) == c.Other() }) {
				stones = others(p, stones, slices.DeleteFunc(run, pos.Board.Free))
			}
		}
		if len(stones) > known {
			count++
		}
	}
	return count, stones
}

// isSafe reports whether the side to move may play p without losing by a foul.
func isSafe(pos *core.Position, p core.Point) bool {
	return pos.Board.Free(p) && !pos.IsForbidden(p, pos.ToMove)
}
