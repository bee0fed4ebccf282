package proof

import (
	"context"
	"fmt"
	"slices"

	"gomoku/core"
)

// Guide proposes the winning move where the solver finds none, and says how many nodes that took.
// ok is false if the position does not look won.
type Guide func(pos core.Position) (move core.Point, nodes int64, ok bool)

// SolveGuided is Solve for wins with quiet moves, which a guide proposes and need not get right. A quiet move wins if
// a pass then loses to a VCT, and each defence to a VCT or another such move. nodes bounds all the work together.
// The verdict is never Refuted.
func SolveGuided(ctx context.Context, pos core.Position, guide Guide, nodes int64) Result {
	const solverShare = 128
	q := quietSearch{ctx: ctx, guide: guide, left: nodes, each: max(1, nodes/solverShare)}
	proof := q.prove(pos)
	if proof != nil {
		return Result{Verdict: Proven, Proof: proof, Line: proof.MainLine(pos), Nodes: nodes - q.left}
	}
	result := Result{Cause: OutOfNodes, Nodes: nodes - q.left}
	if ctx.Err() != nil {
		result.Cause = Cancelled
	}
	return result
}

type quietSearch struct {
	ctx   context.Context
	guide Guide
	// left is the budget, and each what the solver may take of it before the guide is asked.
	left, each int64
}

func (q *quietSearch) prove(pos core.Position) *Proof {
	if proof := q.solve(pos, q.each); proof != nil || q.mustStop() || pos.Result.Over() {
		return proof
	}
	move, nodes, ok := q.guide(pos)
	if q.left -= nodes; !ok || pos.Play(move) != nil || pos.Result.Over() {
		return nil
	}
	return q.answerAll(pos, move)
}

// answerAll gives each defence a proof that the checker has accepted there, just as checkQuiet asks.
func (q *quietSearch) answerAll(then core.Position, move core.Point) *Proof {
	const patience = 8 // the guide cannot help with this win
	proof := &Proof{Move: move, Quiet: true, Threat: q.solve(passed(then), patience*q.each)}
	if proof.Threat == nil {
		return nil
	}
	proof.length = 1 + proof.Threat.length
	// The near defences are the likeliest to hold, and one that holds ends the search.
	distance := func(p core.Point) int { return (p.X-move.X)*(p.X-move.X) + (p.Y-move.Y)*(p.Y-move.Y) }
	defences := defencesIn(&then)
	slices.SortStableFunc(defences, func(a, b core.Point) int { return distance(a) - distance(b) })
	for _, defence := range defences {
		next := then
		_ = next.Play(defence) // it is legal
		if check(next, proof.Threat, q.mustStop) == nil {
			continue
		}
		answer := q.prove(next)
		if answer == nil {
			return nil
		}
		proof.Replies, proof.length = append(proof.Replies, Reply{defence, answer}), max(proof.length, 1+answer.length)
	}
	slices.SortStableFunc(proof.Replies, func(a, b Reply) int { return b.Then.length - a.Then.length })
	return proof
}

func (q *quietSearch) solve(pos core.Position, nodes int64) *Proof {
	if q.mustStop() {
		return nil
	}
	result := Solve(q.ctx, pos, VCT, Limits{Nodes: min(q.left, nodes)})
	q.left -= result.Nodes
	return result.Proof
}

// mustStop charges a step of the checker as the nodes that take about as long.
func (q *quietSearch) mustStop() bool {
	const nodesPerStep = 10
	q.left -= nodesPerStep
	return q.left <= 0 || q.ctx.Err() != nil
}

// checkQuiet tries a pass and every legal defence, since the zone of a threat by threes is not known.
func checkQuiet(pos core.Position, proof *Proof, stop func() bool) error {
	if err := pos.Play(proof.Move); err != nil {
		return err
	}
	if err := check(passed(pos), proof.Threat, stop); err != nil {
		return fmt.Errorf("%v: pass: %w", proof.Move, err)
	}
	for _, defence := range defencesIn(&pos) {
		next := pos
		_ = next.Play(defence) // it is legal
		if err := check(next, proof.Answer(defence), stop); err != nil {
			return fmt.Errorf("%v: %v: %w", proof.Move, defence, err)
		}
	}
	return nil
}

func defencesIn(pos *core.Position) []core.Point {
	return slices.DeleteFunc(slices.Collect(pos.Board.Points()), func(p core.Point) bool { return !pos.Board.Free(p) || pos.IsForbidden(p, pos.ToMove) })
}

func passed(pos core.Position) core.Position {
	pos.ToMove = pos.ToMove.Other()
	return pos
}
