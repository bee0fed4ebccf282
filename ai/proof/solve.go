package proof

import (
	"context"
	"time"

	"gomoku/ai/internal/pattern"
	"gomoku/core"
)

// Kind says which moves the attacker may use.
type Kind uint8

// The kinds of win.
const (
	// VCF is a win in which every move makes a four.
	VCF Kind = iota
	// VCT is a win in which every move makes a four or threatens a VCF, as a three does.
	VCT
)

// Verdict is the outcome of a search.
type Verdict uint8

// The verdicts.
const (
	// Unknown says that the search was stopped, or that the position has no rule to judge it by.
	Unknown Verdict = iota
	// Proven says that there is a win, and that Check has accepted its proof.
	Proven
	// Refuted says that no win of the kind exists. A slower one may.
	Refuted
)

// Limits end a search early. Zero is no limit.
type Limits struct {
	// Time covers checking the proof too.
	Time time.Duration
	// Nodes counts the moves tried, and gives the same answer on every machine.
	Nodes int64
}

// Result is what Solve has found.
type Result struct {
	Verdict Verdict
	// Proof and Line are set for a proven win. Line holds both sides' moves,
	// against the stubbornest defence, up to the winning stone.
	Proof *Proof
	Line  []core.Point
	Nodes int64
}

// Solve looks for a forced win for the side to move. It runs on the caller's
// goroutine, and may be called from several at once.
func Solve(ctx context.Context, pos core.Position, kind Kind, limits Limits) Result {
	switch {
	case pos.Rules.Validate() != nil || pos.Rules.Variant == core.Unjudged || pos.ToMove == core.Empty:
		return Result{}
	case pos.Result.Over():
		return Result{Verdict: Refuted}
	}
	s := newSolver(ctx, pos, limits)
	proof := s.solve(kind)
	result := Result{Nodes: s.nodes}
	switch {
	case s.stopped:
	case proof == nil:
		result.Verdict = Refuted
	case check(pos, proof, s.checkerMustStop) == nil:
		result.Verdict, result.Proof, result.Line = Proven, proof, proof.mainLine(pos)
	}
	return result
}

// solver is the state of one call to Solve.
type solver struct {
	board
	attacker, defender pattern.Side

	ctx      context.Context
	deadline time.Time
	maxNodes int64
	nodes    int64
	checked  int
	stopped  bool

	fourSearch
	graph
	proofs map[uint64]*Proof
}

func newSolver(ctx context.Context, pos core.Position, limits Limits) *solver {
	s := &solver{ctx: ctx, maxNodes: limits.Nodes, proofs: map[uint64]*Proof{}}
	if limits.Time != 0 {
		s.deadline = time.Now().Add(limits.Time)
	}
	s.load(pos)
	s.attacker, s.defender = s.ToMove(), s.ToMove().Other()
	s.table = make([]entry, firstTableSize)
	s.stopped = s.expired()
	return s
}

// solve returns nil if there is no win, and anything if it was stopped.
func (s *solver) solve(kind Kind) *Proof {
	if kind == VCF && s.shortWin(unlimited).length == 0 || kind == VCT && !s.winsByThreats() {
		return nil
	}
	return s.build()
}

const pollEvery = 256

// try makes a move and counts it.
func (s *solver) try(c pattern.Cell) {
	s.play(c)
	if s.nodes++; s.nodes == s.maxNodes || s.nodes%pollEvery == 0 && s.expired() {
		s.stopped = true
	}
}

func (s *solver) checkerMustStop() bool {
	s.checked++
	return s.checked%pollEvery == 0 && s.expired()
}

func (s *solver) expired() bool {
	return s.ctx.Err() != nil || !s.deadline.IsZero() && time.Now().After(s.deadline)
}
