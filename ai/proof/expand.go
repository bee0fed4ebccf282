package proof

import (
	"slices"

	"gomoku/ai/internal/pattern"
)

// attackerNode lists the moves that may be threats; defenderNode finds out which are.
func (s *solver) attackerNode() *node {
	if s.canWin(s.attacker) {
		return &s.won
	}
	cells, forced := s.Empty(), s.canWin(s.defender)
	if forced {
		cells = s.blocks()
	} else if s.Count(s.defender, pattern.Unstoppable) > 0 && !s.omok() {
		cells, _ = s.Defences()
	}
	edges := s.scratch[:0]
	for c := range cells.All() {
		cost, likely := s.attackCost(c)
		if s.canWin(s.defender) {
			cost = 4
		}
		if (likely || forced || s.pace == thorough) && !s.Forbidden(c, s.attacker) {
			edges = append(edges, edge{cell: c, prove: cost, refute: uint16(max(1, 32/int(cost)))})
		}
	}
	return s.nodeOf(edges, &s.lost)
}

// shapeWorth is what each of a move's lines adds to an attack.
var shapeWorth = [pattern.ShapeCount]int{
	pattern.ClosedTwo: 1, pattern.OpenTwo: 3, pattern.WideTwo: 4, pattern.WidestTwo: 4, pattern.ClosedThree: 4,
	pattern.OpenThree: 8, pattern.WideThree: 9, pattern.ClosedFour: 7, pattern.OpenFour: 20,
}

// attackCost guesses how hard a win by c is to prove, and says whether c is likely to be a threat at all.
func (s *solver) attackCost(c pattern.Cell) (cost uint16, likely bool) {
	worth := 0
	for _, shape := range s.Code(c, s.attacker).Shapes() {
		worth += shapeWorth[shape]
	}
	likely = worth >= 4
	cost = uint16(1000 / (worth*worth + 4))
	if s.Grade(c, s.attacker).Threat < pattern.Three {
		cost = cost * 6 / 4
	}
	return cost + 2, likely
}

// defenderNode lists the defences that no quick win by fours answers.
func (s *solver) defenderNode() *node {
	if s.canWin(s.defender) || s.stalemate() {
		return &s.lost
	}
	if !s.canWin(s.attacker) && (!s.threatens() || s.fours(5, pattern.NoCell, hasty).length > 0) {
		return &s.lost
	}
	edges, cells := s.scratch[:0], s.defences()
	for c := range cells.All() {
		s.try(c)
		if s.fours(hastyDepth, pattern.NoCell, hasty).length == 0 {
			edges = append(edges, s.defenceEdge(c))
		}
		s.undo()
	}
	return s.nodeOf(edges, &s.won)
}

// threatens reports whether the attacker would win by fours if the defender passed.
func (s *solver) threatens() bool {
	s.try(pattern.NoCell)
	defer s.undo()
	return s.quickWin().length > 0 || s.pace == thorough && s.shortWin(unlimited).length > 0
}

// defenceEdge rates the defence just made on c by the material that it leaves the attacker.
func (s *solver) defenceEdge(c pattern.Cell) edge {
	count := func(t pattern.Threat) int { return s.Count(s.attacker, t) }
	material := 2 + count(pattern.Three) + count(pattern.Four) + 2*count(pattern.FourPlus) + 4*(count(pattern.DoubleThree)+count(pattern.FourThree))
	prove, refute := 1+120/material, 1+material
	if s.canWin(s.defender) {
		prove, refute = 1+prove, 1+refute
	} else if s.Count(s.defender, pattern.Unstoppable) > 0 {
		prove, refute = 1+prove*2, 1+refute/2
	}
	return edge{cell: c, prove: uint16(prove), refute: uint16(refute)}
}

func (s *solver) nodeOf(edges []edge, ifNone *node) *node {
	s.scratch = edges
	if len(edges) == 0 {
		return ifNone
	}
	return &node{edges: slices.Clone(edges)}
}
