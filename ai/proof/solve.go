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
	// Unknown says that the search could not tell. Result.Cause says why.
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
	// Memory is in bytes, and zero is DefaultMemory. A search that has filled it forgets what was cheapest to find, and goes on.
	Memory int64
}

// DefaultMemory is the most that a search takes, in bytes, unless it is given another limit.
const DefaultMemory = 64 << 20

// Result is what Solve has found.
type Result struct {
	Verdict Verdict
	// Cause is set for an Unknown verdict.
	Cause Cause
	// Proof and Line are set for a proven win. Line holds both sides' moves,
	// against the stubbornest defence, up to the winning stone. It ends sooner
	// only if the defender has no legal point left, and must pass.
	Proof *Proof
	Line  []core.Point
	Nodes int64
}

// Solve looks for a forced win for the side to move. It runs on the caller's
// goroutine, and may be called from several at once.
func Solve(ctx context.Context, pos core.Position, kind Kind, limits Limits) Result {
	return solve(ctx, &pos, limits, func(s *solver) *Proof { return s.prove(kind) })
}

// SolveMove is Solve for wins that start with move. A move that makes no threat
// of the kind is refuted, however strong. The error is core's, for an illegal move.
func SolveMove(ctx context.Context, pos core.Position, move core.Point, kind Kind, limits Limits) (Result, error) {
	if err := pos.Check(move); err != nil {
		return Result{}, err
	}
	return solve(ctx, &pos, limits, func(s *solver) *Proof { return s.proveMove(pattern.CellOf(move), kind) }), nil
}

// solve runs a search, which returns nil if there is no win, and anything if it was stopped.
func solve(ctx context.Context, pos *core.Position, limits Limits, search func(*solver) *Proof) Result {
	switch {
	case !judged(pos):
		return Result{Cause: NoRule}
	case pos.Result.Over():
		return Result{Verdict: Refuted}
	}
	s := newSolver(ctx, pos, limits)
	defer s.release()
	return s.verdict(search(s))
}

func judged(pos *core.Position) bool {
	return pos.Rules.Validate() == nil && pos.Rules.Variant != core.Unjudged && pos.ToMove != core.Empty
}

// verdict has the checker judge what the search has returned.
func (s *solver) verdict(proof *Proof) Result {
	result := Result{Nodes: s.nodes}
	switch {
	case s.stopped:
	case proof == nil:
		result.Verdict = Refuted
	case check(*s.root, proof, s.checkerMustStop) == nil:
		result.Verdict, result.Proof, result.Line = Proven, proof, proof.MainLine(*s.root)
		return result
	default:
		s.stop(ProofRefused) // unless the checker was stopped first
	}
	result.Cause = s.cause
	return result
}
