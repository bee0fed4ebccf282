package review

import (
	"gomoku/ai/proof"
	"gomoku/core"
	"gomoku/core/game"
)

const (
	inaccuracyCost = 0.10
	mistakeCost    = 0.20
	// hopeless is the chance below which a game counts as lost, though nothing is proven.
	hopeless = 0.03
	// plainWin is the length of a win that nobody should pass over: a five, or an open four and its five.
	plainWin = 3
)

// move is a turn with what is known of the positions around it.
type move struct {
	*turn
	from, to *look
}

func (a *analyst) judge(t *turn) game.Judgement {
	if !t.terms.free() && !t.before.Result.Over() && !t.onTakenPoint() {
		return a.judgeOpening(t)
	}
	m := move{t, a.look(t.before, a.nodes), a.look(after(t.before, t.action), a.nodes)}
	a.prove(m)
	if t.before.Result.Over() || t.onTakenPoint() {
		j := t.unjudged()
		j.Class, j.Unrated, j.BlackWin = game.ClassGood, true, m.to.blackWin()
		return j
	}
	a.compare(m)
	return a.conclude(m)
}

// conclude judges a move that has been compared, and explains the verdict.
func (a *analyst) conclude(m move) game.Judgement {
	j := m.verdict()
	if o, found := a.oversightOf(m); found {
		a.blame(m, o, &j)
	} else {
		a.resistance(m, &j)
	}
	m.explainForbidden(&j)
	a.illustrate(m, &j)
	return j
}

func classOf(cost float64) game.Class {
	switch {
	case cost >= mistakeCost:
		return game.ClassMistake
	case cost >= inaccuracyCost:
		return game.ClassInaccuracy
	default:
		return game.ClassGood
	}
}

// prove carries proofs across a move, in both directions.
func (a *analyst) prove(m move) {
	if m.to.pos.Result.Over() {
		return
	}
	if lostTo := m.from.lostTo; lostTo != nil && !m.to.hasWin() {
		answer := lostTo.Threat
		if m.action.PutsStone() {
			answer = lostTo.Answer(m.action.Point)
		}
		if answer.Quiet { // the solver alone would not find it again
			m.to.win = proof.Result{Verdict: proof.Proven, Proof: answer, Line: answer.MainLine(m.to.pos)}
		}
		a.solveMove(m.to, answer.Move, deeper*a.nodes)
	}
	switch {
	case !m.action.PutsStone():
	case m.from.hasWin() || m.to.lost():
		a.solveMove(m.from, m.action.Point, deeper*a.nodes)
	case 1-m.to.chance >= promising:
		a.solveMove(m.from, m.action.Point, a.nodes)
	}
}

// compare searches until it is clear how a move stands to the best one.
func (a *analyst) compare(m move) {
	if m.from.hasWin() {
		if !m.to.lost() && !m.to.won() {
			a.search(m.to, deeper*a.nodes, mostForced)
		}
		return
	}
	if m.action.PutsStone() && m.to.pos.Result.Ending != core.ByFoul {
		m.from.consider(option{move: m.action.Point, then: m.to})
	}
	played := 1 - m.to.chance
	if max(m.from.chance, m.from.estimate)-played >= mistakeCost {
		// A great fall is often a win that the first, short try did not prove.
		a.solve(m.to, a.nodes)
		a.solve(m.from, a.nodes)
	}
	switch {
	case m.to.won():
		a.findEscape(m.from)
	case max(m.from.chance, m.from.estimate)-played >= inaccuracyCost, m.from.chance < fighting && m.fall() >= muchWorse:
		a.settle(m.from)
	}
	// The best move may have turned out to win.
	if best, ok := m.from.choice(); ok && m.from.chance >= promising && !m.from.hasWin() {
		a.solveMove(m.from, best, a.nodes)
	}
	if m.from.hasWin() {
		a.prove(m)
		a.compare(m)
	}
}

// verdict classes a move by what is known, without a search.
func (m move) verdict() game.Judgement {
	j := m.unjudged()
	j.BlackWin, j.Lost, j.Slip = m.to.blackWin(), m.from.doomed(), m.slip()
	best, hasBest := m.from.choice()
	cost := rounded(max(0, m.from.chance-(1-m.to.chance)))
	switch {
	case m.to.lost(), !hasBest, m.action.PutsStone() && m.action.Point == best:
		j.Class, j.Slip, cost = game.ClassBest, 0, 0
	case m.from.hasWin() && (m.to.chance > hopeless || len(m.from.win.Line) <= plainWin):
		j.Class, j.Reason, j.Win = game.ClassMissedWin, game.ReasonMissedWin, describe(m.from)
	case m.loses():
		j.Class = game.ClassLosing
		m.explainLoss(&j)
	case cost >= inaccuracyCost:
		j.Class, j.Reason = classOf(cost), game.ReasonGaveGround
	default:
		j.Class = game.ClassGood
	}
	if j.Cost = cost; j.Class.IsError() {
		j.Better = best
	}
	if !j.Class.IsError() && m.to.hasWin() && m.from.lostTo == nil {
		j.Reason, j.Win = game.ReasonAlreadyLost, describe(m.to)
	}
	return j
}

// loses reports whether a move allows a proven loss that the best one avoids.
func (m move) loses() bool {
	fouled := m.to.pos.Result.Ending == core.ByFoul
	switch {
	case !m.to.hasWin() && !fouled, m.from.lost():
		return false
	case m.from.hasWin():
		return true
	case len(m.from.options) == 0 || m.from.options[0].loses():
		return false
	default:
		// In a hopeless game, only a loss that a player can see coming is worth a word.
		return m.from.chance >= hopeless || fouled || m.to.byFours
	}
}
