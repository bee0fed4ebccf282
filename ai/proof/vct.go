package proof

import "gomoku/ai/internal/pattern"

// threatSearch is a solver's part in the search of a graph.
type threatSearch struct {
	graph *graph
	// pace is thorough when no threat may be left out.
	pace pace
	// pauseAt is the count of nodes at which the solver comes back up, with nothing lost.
	pauseAt int64
	scratch []edge
}

// winsByThreats reports whether the attacker wins, whoever is to move. It searches
// the likely threats first. Only a second search, of every move, can refute.
func (s *solver) winsByThreats() bool {
	s.graph = &s.memory.graph
	for _, s.pace = range []pace{hasty, thorough} {
		s.graph.reset(s.graphBytes, 1)
		root := s.advance()
		for !root.settled() && !s.stopped {
			if !s.graph.reclaim() {
				s.stop(OutOfMemory)
			}
			root = s.advance()
		}
		if root.prove == 0 {
			return true
		}
	}
	return false
}

// advance searches the present position until it is settled, or the solver must pause or stop.
func (s *solver) advance() effort {
	root := s.reach()
	if root == untried {
		return effort{never, never}
	}
	s.descend(s.graph.node(root), effort{never, never})
	return s.graph.node(root).effort()
}

// descend is depth-first proof-number search: it works below n until one of n's efforts reaches its limit.
func (s *solver) descend(n node, limit effort) {
	attacking, start, cost := s.ToMove() == s.attacker, s.nodes, s.depthCost()
	limit = limit.turn(attacking)
	n.enter()
	for n.edges() > 0 && !s.stopped {
		var c choice
		for i := range n.edges() {
			if e := n.edge(i); e.to() == untried {
				c.consider(i, cost.of(e.guess()).turn(attacking), 0)
			} else {
				child := s.graph.node(e.to())
				c.consider(i, child.effort().turn(attacking), child.visitors())
			}
		}
		own := c.effort()
		n.setEffort(own.turn(attacking))
		if own.prove >= limit.prove || own.refute >= limit.refute || s.nodes >= s.pauseAt || s.graph.full.Load() {
			break
		}
		best := n.edge(c.best)
		s.try(best.cell())
		if best.to() != untried {
			s.descend(s.graph.node(best.to()), c.limitBelow(limit).turn(attacking))
		} else if to := s.reach(); to != untried {
			n.setEdge(c.best, best.leadingTo(to))
		}
		s.undo()
	}
	n.leave(s.nodes - start)
}

// choice sums up a node's edges, with the mover's aim first, and picks the one to follow.
type choice struct {
	least    uint32
	sum      uint64
	hopeless bool

	best       int
	bestEffort effort
	// first and second are the two least costs. A move costs more for each solver that is below it, so that they spread out.
	first, second uint32
}

// consider takes the edges in order, from 0.
func (c *choice) consider(i int, e effort, visitors uint64) {
	cost := e.prove
	if visitors > 0 && cost != never {
		cost = uint32(min(uint64(cost)*(1+visitors), never-1))
	}
	if i == 0 {
		c.least, c.first = never, never
	}
	if cost < c.first || i == 0 {
		c.best, c.bestEffort, c.first, c.second = i, e, cost, c.first
	} else {
		c.second = min(c.second, cost)
	}
	c.least, c.sum, c.hopeless = min(c.least, e.prove), c.sum+uint64(e.refute), c.hopeless || e.refute == never
}

func (c *choice) effort() effort {
	if c.hopeless {
		return effort{c.least, never}
	}
	return effort{c.least, uint32(min(c.sum, never-1))}
}

// limitBelow goes somewhat past the second best, which spares switching back and forth.
func (c *choice) limitBelow(limit effort) effort {
	past := func(n uint32) uint32 { return min(n+n/4+1, never) }
	prove := min(limit.prove, past(c.second))
	if c.bestEffort.prove >= prove { // the better moves are taken by other solvers
		prove = past(c.bestEffort.prove)
	}
	return effort{prove, limit.refute - c.effort().refute + c.bestEffort.refute}
}

// key names the present position in a graph. What a hasty search refutes may yet be won, so each pace has its own nodes.
func (s *solver) key(p pace) uint64 { return s.Hash() + uint64(p) }

// reach returns the node of the present position, or untried if the search was stopped or the graph is full.
func (s *solver) reach() ref {
	if s.pace == thorough {
		if r := s.graph.find(s.key(hasty)); r != untried && s.graph.node(r).effort() == proven {
			return r
		}
	}
	if r := s.graph.find(s.key(s.pace)); r != untried {
		return r
	}
	attacking, start := s.ToMove() == s.attacker, s.nodes
	expand := s.defenderEdges
	if attacking {
		expand = s.attackerEdges
	}
	edges, own := expand()
	if len(edges) > 0 {
		var c choice
		for i, e := range edges {
			c.consider(i, s.depthCost().of(e.guess()).turn(attacking), 0)
		}
		s.scratch, own = edges, c.effort().turn(attacking)
	}
	switch {
	case s.stopped: // the edges cannot be trusted
		return untried
	case own == refuted:
		return lost
	}
	r := s.graph.add(s.key(s.pace), own, edges)
	if r != untried {
		s.graph.node(r).addWork(1 + s.nodes - start)
	}
	return r
}

// provenMove returns the attacker's move in a position that the search for threats has won.
func (s *solver) provenMove() (pattern.Cell, bool) {
	for _, p := range []pace{hasty, thorough} {
		if s.graph == nil {
			break
		}
		n := s.graph.node(max(lost, s.graph.find(s.key(p))))
		for i := range n.edges() {
			if e := n.edge(i); s.graph.effort(e).prove == 0 {
				return e.cell(), true
			}
		}
	}
	return pattern.NoCell, false
}
