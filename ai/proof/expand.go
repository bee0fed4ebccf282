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
		if (forced || s.pace == thorough || s.worth(c, s.attacker) >= likelyThreat) && !s.Forbidden(c, s.attacker) {
			edges = append(edges, s.attackEdge(c))
		}
	}
	return s.nodeOf(edges, &s.lost)
}

// counterDepth bounds the search for a win by the defender's own fours, which only spares work.
const counterDepth = 5

// defenderNode lists the defences that no quick win by fours answers.
func (s *solver) defenderNode() *node {
	if s.canWin(s.defender) || s.stalemate() {
		return &s.lost
	}
	if !s.canWin(s.attacker) && (!s.threatens() || s.fours(counterDepth, pattern.NoCell, hasty).length > 0) {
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
	return s.quickWin().length > 0 || s.pace == thorough && s.shortWin().length > 0
}

func (s *solver) nodeOf(edges []edge, ifNone *node) *node {
	s.scratch = edges
	if len(edges) == 0 {
		return ifNone
	}
	return &node{edges: slices.Clone(edges)}
}
