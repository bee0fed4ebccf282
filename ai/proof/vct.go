package proof

import (
	"gomoku/ai/internal/pattern"
)

// effort estimates the work left: to prove a position won for the attacker, and to refute that.
type effort struct{ prove, refute uint32 }

const never = 1 << 30

// node is a position in the search for threats. Lines that transpose share it;
// stones are only added, so there are no cycles.
type node struct {
	effort
	edges []edge
}

// edge is a move. Until it has been tried, a guess stands in for its node's effort.
type edge struct {
	to            *node
	cell          pattern.Cell
	prove, refute uint16
}

func (e *edge) effort() effort {
	if e.to != nil {
		return e.to.effort
	}
	return effort{uint32(e.prove), uint32(e.refute)}
}

const (
	// graphBytes and the table of fours together stay within 64 MB.
	graphBytes = 36 << 20
	nodeBytes  = 72 // with its place in the map
	edgeBytes  = 16
)

type graph struct {
	known map[uint64]*node
	bytes int
	// pace is thorough when no threat may be left out.
	pace      pace
	won, lost node
	scratch   []edge
}

// winsByThreats reports whether the attacker wins, whoever is to move. It searches
// the likely threats first. Only a second search, of every move, can refute.
func (s *solver) winsByThreats() bool {
	s.won, s.lost = node{effort: effort{0, never}}, node{effort: effort{never, 0}}
	for _, s.pace = range []pace{hasty, thorough} {
		s.known, s.bytes = map[uint64]*node{}, 0
		root := s.reach()
		s.descend(root, effort{never, never})
		if root.prove == 0 {
			return true
		}
	}
	return false
}

// descend is depth-first proof-number search: it works below n until one of n's efforts reaches its limit.
func (s *solver) descend(n *node, limit effort) {
	attacking := s.ToMove() == s.attacker
	// turn puts the mover's own aim first, so that both sides share the code below.
	turn := func(e effort) effort {
		if attacking {
			return e
		}
		return effort{e.refute, e.prove}
	}
	limit = turn(limit)
	for len(n.edges) > 0 && !s.stopped {
		best, second, sum := &n.edges[0], uint32(never), uint64(0)
		least, hopeless := uint32(never), false
		for i := range n.edges {
			e := turn(n.edges[i].effort())
			if e.prove < least {
				best, least, second = &n.edges[i], e.prove, least
			} else {
				second = min(second, e.prove)
			}
			sum += uint64(e.refute)
			hopeless = hopeless || e.refute == never
		}
		total := uint32(min(sum, never-1))
		if hopeless {
			total = never
		}
		n.effort = turn(effort{least, total})
		if least >= limit.prove || total >= limit.refute {
			return
		}
		s.try(best.cell)
		if best.to == nil {
			best.to = s.reach()
		} else {
			// Going somewhat past the second best spares switching back and forth.
			s.descend(best.to, turn(effort{min(limit.prove, second+second/4+1), limit.refute - total + turn(best.effort()).refute}))
		}
		s.undo()
	}
}

// reach returns the node of the present position.
func (s *solver) reach() *node {
	if n := s.known[s.Hash()]; n != nil {
		return n
	}
	var n *node
	if s.ToMove() == s.attacker {
		n = s.attackerNode()
	} else {
		n = s.defenderNode()
	}
	if n == &s.lost {
		return n
	}
	s.known[s.Hash()] = n
	if s.bytes += nodeBytes + edgeBytes*len(n.edges); s.bytes > graphBytes {
		s.stop(OutOfMemory)
	}
	s.descend(n, effort{})
	return n
}

// provenMove returns the attacker's move in a position that the search for threats has won.
func (s *solver) provenMove() (pattern.Cell, bool) {
	if n := s.known[s.Hash()]; n != nil {
		for _, e := range n.edges {
			if e.effort().prove == 0 {
				return e.cell, true
			}
		}
	}
	return pattern.NoCell, false
}
