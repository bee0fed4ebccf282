package proof

import (
	"math"
	"slices"

	"gomoku/ai/internal/eval"
	"gomoku/ai/internal/pattern"
)

// adviser replaces the guesses of guess.go with the evaluation's, which solve more problems
// in a given time. A search with a node limit has none, so that no training changes its answer.
type adviser struct {
	judge  eval.Judge
	loaded bool
}

// heedsAdvice is false under a node limit.
func (s *solver) heedsAdvice() bool { return s.maxNodes == 0 }

// advised returns the judge, or nil. It knows the first of a board's boards only.
func (s *solver) advised() *eval.Judge {
	a := &s.memory.adviser
	if !s.heedsAdvice() || len(s.path) >= pattern.MaxMoves {
		return nil
	}
	if !a.loaded {
		a.judge.Load(eval.For(s.root.Rules), s.root)
		a.loaded = true
	}
	return &a.judge
}

// adviseAttacks makes each move as much harder to prove as it is less likely than the first. The edges are in the order of their cells.
func (s *solver) adviseAttacks(edges []edge) {
	// A proof often needs a move that play would not choose, so the ranks count for half.
	const firstCost, refuteScale, oddsRank = 4, 32, 2 * eval.OddsRank
	judge := s.advised()
	if judge == nil || len(edges) < 2 {
		return
	}
	var cells pattern.Set
	for _, e := range edges {
		cells.Add(e.cell())
	}
	_, ranks := judge.Rank(s.Board, &cells)
	top := slices.Max(ranks)
	for i, e := range edges {
		cost := uint32(min(firstCost*math.Exp(float64(top-ranks[i])/oddsRank), largestGuess))
		edges[i] = newEdge(e.cell(), effort{cost, max(1, refuteScale/cost)})
	}
}

// adviseDefence rates the defence just made on c by the attacker's odds of winning.
func (s *solver) adviseDefence(c pattern.Cell) edge {
	const proveScale, refuteScale, surest, oddsScore = 100, 4, 6, 250
	judge := s.advised()
	if judge == nil || s.canWin(s.defender) { // the evaluation knows no position with a four to block
		return s.defenceEdge(c)
	}
	odds := math.Exp(min(max(float64(judge.Evaluate(s.Board))/oddsScore, -surest), surest))
	return newEdge(c, effort{1 + uint32(proveScale/odds), 1 + uint32(refuteScale*odds)})
}

// leastWorth is what a move must be worth to be tried in a hasty search. The ranks can sort out more moves than the guesses.
func (s *solver) leastWorth() int {
	if s.heedsAdvice() {
		return likelyThreat - 1
	}
	return likelyThreat
}

// depthCosts grow with the moves played, so that the search tries many short attacks before it follows one far.
var depthCosts = func() (costs [61]depthCost) {
	const growth = 0.12
	for depth := range costs {
		costs[depth] = depthCost(plainCost * math.Exp(growth*float64(depth)))
	}
	return costs
}()

// depthCost multiplies the guessed effort of a proof.
type depthCost uint32

const plainCost = 64

func (s *solver) depthCost() depthCost {
	if !s.heedsAdvice() {
		return plainCost
	}
	return depthCosts[min(len(s.path), len(depthCosts)-1)]
}

func (c depthCost) of(guess effort) effort {
	return effort{guess.prove * uint32(c) / plainCost, guess.refute}
}
