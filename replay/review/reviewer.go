package review

import (
	"slices"

	"gomoku/ai/engine"
	"gomoku/ai/proof"
	"gomoku/core"
	"gomoku/core/game"
)

// reviewer keeps the judgements of a line in step with what its analyst knows.
type reviewer struct {
	*analyst
	turns []turn
	moves []game.Judgement
	// judgedBy holds, for each move, what was believed of the positions before and after it.
	judgedBy [][2]belief
}

func newReviewer(a *analyst, turns []turn) *reviewer {
	r := &reviewer{a, turns, make([]game.Judgement, len(turns)), make([][2]belief, len(turns))}
	for i, t := range turns {
		r.moves[i] = t.unjudged()
	}
	return r
}

func (r *reviewer) beliefs(i int) [2]belief {
	t := &r.turns[i]
	return [2]belief{r.at(t.before).belief(), r.at(after(t.before, t.action)).belief()}
}

// judgeFrom judges a move, and again each later one whose positions have been seen in a new light.
func (r *reviewer) judgeFrom(first int) {
	const mostRounds = 4
	for range mostRounds {
		settled := true
		for i := first; i < len(r.turns) && r.ctx.Err() == nil; i++ {
			if r.moves[i].Class == 0 || r.turns[i].terms.free() && r.judgedBy[i] != r.beliefs(i) {
				r.moves[i] = r.judge(&r.turns[i])
				r.judgedBy[i], settled = r.beliefs(i), false
			}
		}
		if settled {
			return
		}
	}
}

// proveDeciding spends more on the position after the move that decided the game, since that is the one a loser studies.
// A proof may show that an earlier move decided the game, which then has its turn.
func (r *reviewer) proveDeciding() {
	const mostTries = 2
	for range mostTries {
		i := r.decidingMove()
		if i < 0 {
			return
		}
		l := r.at(after(r.turns[i].before, r.turns[i].action))
		if l.hasWin() || l.pos.Result.Over() || !r.solve(l, 2*deeper*r.nodes) && !r.solveGuided(l) {
			return
		}
		r.judgeFrom(0)
	}
}

// solveGuided looks for a win with quiet moves, within what the review has left of its allowance.
func (r *reviewer) solveGuided(l *look) bool {
	// The allowance is for each move of a game of at least the usual length. Both figures multiply the usual search.
	const allowance, usualMoves, longest = 3, 50, 100
	spent := r.spent
	nodes := min(longest*r.nodes, allowance*r.nodes*int64(max(usualMoves, len(r.turns)))-spent)
	if l.chance >= promising && nodes > 0 {
		l.win, l.byFours = proof.SolveGuided(r.ctx, l.pos, r.guide, nodes), false
		r.spent = spent + l.win.Nodes
		l.update()
	}
	return l.hasWin()
}

// guide is a proof.Guide.
func (a *analyst) guide(pos core.Position) (core.Point, int64, bool) {
	nodes := max(1, a.nodes/deeper)
	result, err := a.think(engine.Request{Position: pos, Limits: engine.Limits{Nodes: nodes}})
	// The engine does not think long about its only move, so its score says nothing then.
	forced := result.Nodes < nodes/2 && !result.Score.IsLoss()
	if err != nil || forced || result.Score.Chance() >= 1-slack {
		return result.Move, result.Nodes, err == nil
	}
	result, _ = a.think(engine.Request{Position: pos, Limits: engine.Limits{Nodes: a.nodes}})
	return result.Move, nodes + result.Nodes, result.Score.Chance() >= 1-fighting
}

// decidingMove returns the last move from a fighting chance of the colour that ends without one, or -1.
func (r *reviewer) decidingMove() int {
	for i := range slices.Backward(r.turns) {
		t := &r.turns[i]
		if !t.terms.free() {
			break
		}
		if chanceOf(t.before.ToMove, core.Black, r.moves[len(r.moves)-1].BlackWin) < fighting && r.at(t.before).chance >= fighting {
			return i
		}
	}
	return -1
}
