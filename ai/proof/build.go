package proof

import (
	"slices"

	"gomoku/ai/internal/pattern"
)

// build writes out the proof of a position that the attacker, to move, is known to win.
func (s *solver) build() *Proof {
	if s.canWin(s.attacker) {
		return &Proof{Move: s.Find(s.attacker, pattern.Five).Point(), length: 1}
	}
	if c, ok := s.provenMove(); ok {
		return s.buildMove(c, s.build)
	}
	return s.buildFours()
}

// buildFirst is build for a first move that is known to win.
func (s *solver) buildFirst(c pattern.Cell) *Proof {
	if s.Grade(c, s.attacker).Threat == pattern.Five {
		return &Proof{Move: c.Point(), length: 1}
	}
	return s.buildMove(c, s.build)
}

// buildFours is build for a win by fours.
func (s *solver) buildFours() *Proof {
	found := s.knownWin()
	if found.length <= 1 {
		return &Proof{Move: found.move.Point(), length: 1}
	}
	return s.buildMove(found.move, s.buildFours)
}

// buildMove proves c, with next to answer the defences.
func (s *solver) buildMove(c pattern.Cell, next func() *Proof) *Proof {
	proof := &Proof{Move: c.Point()}
	if s.stopped {
		return proof
	}
	key := s.Hash()
	s.try(c)
	defer s.undo()
	// Only threes are shared: a four may be asked for as part of a threat, which must stay all fours.
	four := s.canWin(s.attacker)
	if known := s.proofs[key]; known != nil && !four {
		return known
	}
	defences := s.defences()
	s.try(pattern.NoCell)
	proof.Threat = s.buildFours()
	s.undo()
	if four {
		// A stone that stops one winning point of several needs its answer too.
		s.markFives(&defences)
	}
	longest := proof.Threat.length
	for defence := range defences.All() {
		// A forbidden block is answered where that is possible: another defence may make it legal.
		forbidden, then := s.Forbidden(defence, s.defender), proof.Threat
		s.try(defence)
		if !forbidden || s.canWin(s.attacker) {
			then = next()
		}
		s.undo()
		if !then.equal(proof.Threat) {
			proof.Replies = append(proof.Replies, Reply{defence.Point(), then})
			longest = max(longest, then.length)
		}
	}
	slices.SortStableFunc(proof.Replies, func(a, b Reply) int { return b.Then.length - a.Then.length })
	proof.length = longest + 1
	if !four {
		s.proofs[key] = proof
	}
	return proof
}
