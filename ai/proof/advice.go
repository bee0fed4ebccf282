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

// advised returns the judge, or nil. It knows the first of a board's boards only.
func (s *solver) advised() *eval.Judge {
	a := &s.memory.adviser
	if s.maxNodes != 0 || len(s.path) >= pattern.MaxMoves {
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
	const firstCost, refuteScale = 16, 32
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
		cost := uint32(min(firstCost*math.Exp(float64(top-ranks[i])/eval.OddsRank), largestGuess))
		edges[i] = newEdge(e.cell(), effort{cost, max(1, refuteScale/cost)})
	}
}

// adviseDefence rates the defence just made on c by the attacker's odds of winning.
func (s *solver) adviseDefence(c pattern.Cell) edge {
	const proveScale, refuteScale, surest = 100, 4, 4
	judge := s.advised()
	if judge == nil || s.canWin(s.defender) { // the evaluation knows no position with a four to block
		return s.defenceEdge(c)
	}
	odds := math.Exp(min(max(float64(judge.Evaluate(s.Board))/eval.OddsScore, -surest), surest))
	return newEdge(c, effort{1 + uint32(proveScale/odds), 1 + uint32(refuteScale*odds)})
}
