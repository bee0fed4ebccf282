package proof

import (
	"cmp"
	"context"
	"sync"
	"time"

	"gomoku/ai/internal/pattern"
	"gomoku/core"
)

// solver is the state of one search.
type solver struct {
	board
	attacker, defender pattern.Side

	ctx      context.Context
	deadline time.Time
	maxNodes int64
	nodes    int64
	checked  int
	stopped  bool
	cause    Cause

	fourSearch
	threatSearch
	graphBytes int64
	proofs     map[uint64]*Proof
	memory     *memory
}

// memory is what even the shortest search needs. Allocating it would cost more than many a search.
type memory struct {
	board   pattern.Board
	table   [firstTableSize]entry
	graph   graph
	adviser adviser
}

var memories = sync.Pool{New: func() any { return new(memory) }}

func newSolver(ctx context.Context, pos *core.Position, limits Limits) *solver {
	s := &solver{ctx: ctx, maxNodes: limits.Nodes, proofs: map[uint64]*Proof{}, memory: memories.Get().(*memory)}
	bytes := cmp.Or(limits.Memory, DefaultMemory)
	s.largestTable, s.pauseAt = tableSizeWithin(bytes/4), endless
	// A table and the one that it has outgrown are both alive for a moment.
	s.graphBytes = bytes - int64(s.largestTable+s.largestTable/tableGrowth)*entryBytes
	if limits.Time != 0 {
		s.deadline = time.Now().Add(limits.Time)
	}
	// An answer must not depend on the searches before it.
	s.table = s.memory.table[:]
	clear(s.table)
	s.memory.adviser.loaded = false
	s.load(pos, &s.memory.board)
	s.attacker, s.defender = s.ToMove(), s.ToMove().Other()
	if limits.Nodes < 0 {
		s.stop(OutOfNodes)
	}
	s.poll()
	return s
}

func (s *solver) release() {
	if s.graph != nil {
		s.graph.reset(0, 0)
	}
	memories.Put(s.memory)
}

func (s *solver) prove(kind Kind) *Proof {
	var won bool
	if kind == VCF {
		won = s.shortWin().length > 0
	} else {
		won = s.quickWin().length > 0 || s.winsByThreats()
	}
	if !won {
		return nil
	}
	return s.build()
}

func (s *solver) proveMove(c pattern.Cell, kind Kind) *Proof {
	switch {
	case s.Grade(c, s.attacker).Threat == pattern.Five:
		return s.buildFirst(c)
	case s.Forbidden(c, s.attacker):
		return nil
	}
	s.try(c)
	var won bool
	if kind == VCF {
		won = s.canWin(s.attacker) && s.deepen(func(depth uint16) win { return win{c, s.afterFour(depth, c, thorough)} }).length > 0
	} else {
		won = s.winsByThreats()
	}
	s.undo()
	if !won {
		return nil
	}
	return s.buildFirst(c)
}

const (
	pollEvery = 256
	// endless is more nodes than any search tries.
	endless = 1 << 62
)

// try makes a move and counts it.
func (s *solver) try(c pattern.Cell) {
	s.play(c)
	s.nodes++
	if s.nodes == s.maxNodes {
		s.stop(OutOfNodes)
	} else if s.nodes%pollEvery == 0 {
		s.poll()
	}
}

func (s *solver) checkerMustStop() bool {
	s.checked++
	if s.checked%pollEvery == 0 {
		s.poll()
	}
	return s.stopped
}
