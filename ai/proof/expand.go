package proof

import "gomoku/ai/internal/pattern"

// attackerEdges lists the moves that may be threats; defenderEdges finds out which are. The effort holds if there are none.
func (s *solver) attackerEdges() ([]edge, effort) {
	if s.canWin(s.attacker) {
		return nil, proven
	}
	cells, forced := s.Empty(), s.canWin(s.defender)
	if forced {
		cells = s.blocks()
	} else if s.Count(s.defender, pattern.Unstoppable) > 0 && !s.omok() {
		cells, _ = s.Defences()
	}
	edges := s.scratch[:0]
	for c := range cells.All() {
		if (forced || s.pace == thorough || s.worth(c, s.attacker) >= s.leastWorth()) && !s.Forbidden(c, s.attacker) {
			edges = append(edges, s.attackEdge(c))
		}
	}
	s.adviseAttacks(edges)
	return edges, refuted
}

// counterDepth bounds the search for a win by the defender's own fours, which only spares work.
const counterDepth = 5

// defenderEdges lists the defences that no quick win by fours answers.
func (s *solver) defenderEdges() ([]edge, effort) {
	if s.canWin(s.defender) || s.stalemate() {
		return nil, refuted
	}
	if !s.canWin(s.attacker) && (!s.threatens() || s.fours(counterDepth, pattern.NoCell, hasty).length > 0) {
		return nil, refuted
	}
	edges, cells := s.scratch[:0], s.defences()
	for c := range cells.All() {
		s.try(c)
		if s.fours(hastyDepth, pattern.NoCell, hasty).length == 0 {
			edges = append(edges, s.adviseDefence(c))
		}
		s.undo()
	}
	return edges, proven
}

// threatens reports whether the attacker would win by fours if the defender passed.
func (s *solver) threatens() bool {
	s.try(pattern.NoCell)
	defer s.undo()
	return s.quickWin().length > 0 || s.pace == thorough && s.shortWin().length > 0
}
