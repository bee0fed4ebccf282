package classic

import (
	"math/rand/v2"
	"slices"

	"gomoku/core"
)

// How many times the odds rise that a line is overlooked.
const (
	whenBroken   = 3
	whenDiagonal = 2
	whenFar      = 3
	whenAbsorbed = 2
	// sight is how far from the last move a person still looks.
	sight = 2
)

// Overlooked returns the points that a careless person does not think of now, since they belong to a three or four
// that went unnoticed. Carelessness is the odds of missing the plainest open three. played is the stones so far, in order.
func Overlooked(pos *core.Position, played []core.Point, carelessness float64, random *rand.Rand) []core.Point {
	own := pos.Threats(pos.ToMove)
	var missed, seen []core.Point
	look := func(threats []core.Threat, odds float64) {
		for _, threat := range threats {
			if threat.Kind == core.ClosedThree {
				continue
			}
			odds := odds * obscurity(threat, played)
			if threat.Kind == core.Four {
				odds *= min(carelessness, 1) / 4 // only a beginner misses one
			}
			if random.Float64() < odds/(1+odds) {
				missed = append(missed, around(threat)...)
			} else {
				seen = append(seen, threat.Gains...)
			}
		}
	}
	look(own, carelessness*min(carelessness, 1)/2)
	if len(own) > 0 {
		carelessness *= whenAbsorbed
	}
	look(pos.Threats(pos.ToMove.Other()), carelessness)
	return slices.DeleteFunc(missed, func(p core.Point) bool { return !pos.Board.Free(p) || slices.Contains(seen, p) })
}

// obscurity is how many times harder a threat is to notice than an unbroken row through the last move.
func obscurity(threat core.Threat, played []core.Point) float64 {
	first, last, times := threat.Stones[0], threat.Stones[len(threat.Stones)-1], 1.0
	if apart(first, last) >= len(threat.Stones) {
		times *= whenBroken
	}
	if gain := threat.Gains[0]; gain.X != first.X && gain.Y != first.Y {
		times *= whenDiagonal
	}
	if len(played) > 0 && !slices.ContainsFunc(threat.Stones, func(p core.Point) bool { return apart(p, played[len(played)-1]) <= sight }) {
		times *= whenFar
	}
	return times
}

// around lists the points next to a threat's stones along its line, where it is carried out or blocked.
func around(threat core.Threat) []core.Point {
	first, gain := threat.Stones[0], threat.Gains[0]
	steps := apart(first, gain)
	dx, dy := (gain.X-first.X)/steps, (gain.Y-first.Y)/steps
	points := slices.Clone(threat.Gains)
	for _, p := range threat.Stones {
		points = append(points, core.Point{X: p.X + dx, Y: p.Y + dy}, core.Point{X: p.X - dx, Y: p.Y - dy})
	}
	return points
}

func apart(a, b core.Point) int { return max(a.X-b.X, b.X-a.X, a.Y-b.Y, b.Y-a.Y) }
