package proof

import "gomoku/ai/internal/pattern"

// The guesses here steer the search and never decide a verdict. They do not use
// the trained evaluation, so that retraining it changes no node-limited answer.

// shapeWorth is what each of a move's lines adds to an attack.
var shapeWorth = [pattern.ShapeCount]int{
	pattern.ClosedTwo: 1, pattern.OpenTwo: 3, pattern.WideTwo: 4, pattern.WidestTwo: 4, pattern.ClosedThree: 4,
	pattern.OpenThree: 8, pattern.WideThree: 9, pattern.ClosedFour: 7, pattern.OpenFour: 20,
}

// likelyThreat is the least worth of a move that often threatens a win by fours.
const likelyThreat = 4

func (b *board) worth(c pattern.Cell, side pattern.Side) (sum int) {
	for _, shape := range b.Code(c, side).Shapes() {
		sum += shapeWorth[shape]
	}
	return sum
}

// attackEdge rates the attacker's move on c: the more it is worth, the easier to prove and the harder to refute.
func (s *solver) attackEdge(c pattern.Cell) edge {
	const forcedCost, leastCost, costScale, refuteScale = 4, 2, 1000, 32
	cost := forcedCost
	if !s.canWin(s.defender) {
		worth := s.worth(c, s.attacker)
		cost = costScale / (worth*worth + 4)
		if s.Grade(c, s.attacker).Threat < pattern.Three {
			cost += cost / 2
		}
		cost += leastCost
	}
	return newEdge(c, effort{uint32(cost), uint32(max(1, refuteScale/cost))})
}

// defenceEdge rates the defence just made on c by the material that it leaves the attacker.
func (s *solver) defenceEdge(c pattern.Cell) edge {
	const costScale = 120
	count := func(t pattern.Threat) int { return s.Count(s.attacker, t) }
	material := 2 + count(pattern.Three) + count(pattern.Four) + 2*count(pattern.FourPlus) + 4*(count(pattern.DoubleThree)+count(pattern.FourThree))
	prove, refute := 1+costScale/material, 1+material
	switch {
	case s.canWin(s.defender):
		prove, refute = 1+prove, 1+refute
	case s.Count(s.defender, pattern.Unstoppable) > 0:
		// A defence that makes a three often takes the initiative.
		prove, refute = 1+2*prove, 1+refute/2
	}
	return newEdge(c, effort{uint32(prove), uint32(refute)})
}
