package review

import (
	"context"

	"gomoku/ai/proof"
	"gomoku/core"
	"gomoku/core/game"
)

// coachNodes keeps the answers during play within a fraction of a second.
const coachNodes = 40_000

// Check tells whether a move just played in pos loses by force where another
// would not, or not as plainly. If so, the judgement has ClassLosing, the reason, the opponent's
// win and the better move; its Seat is not set. An unjudged position is taken as
// freestyle. Do not ask while an opening rule is active. The error is the
// context's, or core's for an illegal move.
func Check(ctx context.Context, pos core.Position, action core.Action) (j game.Judgement, loses bool, err error) {
	t, err := legalTurn(pos, action)
	if err != nil {
		return j, false, err
	}
	a := newAnalyst(ctx, coachNodes)
	m := move{t, a.at(t.before), a.at(after(t.before, action))}
	if a.solve(m.to, a.nodes); !m.to.won() {
		return j, false, ctx.Err()
	}
	a.search(m.from, a.nodes, mostForced)
	a.compare(m)
	better, avoidable := m.from.choice()
	if !m.loses() {
		better, avoidable = a.postponement(m)
	}
	if ctx.Err() != nil || !avoidable {
		return j, false, ctx.Err()
	}
	// A move that also misses a win is still a loss to the player who made it.
	j = m.verdict()
	m.explainLoss(&j)
	if o, found := a.threatLeft(m); found {
		j.Reason, j.Win = o.reason, o.win
	}
	m.explainForbidden(&j)
	j.Class, j.Better = game.ClassLosing, better
	a.illustrate(m, &j)
	return j, true, ctx.Err()
}

// postponement finds a block for the five or the open four that a move allows, after
// which fours alone do not win. The game may be lost even so, but only to an
// opponent who sees far, and a player in mid-game expects to be told of the plain threat.
func (a *analyst) postponement(m move) (core.Point, bool) {
	if !m.to.hasWin() || len(m.to.win.Line) > plainWin {
		return core.Point{}, false
	}
	for _, p := range m.to.win.Line {
		if m.before.Check(p) != nil {
			continue
		}
		then := after(m.before, core.PlaceAt(p))
		if !then.Result.Over() && proof.Solve(a.ctx, then, proof.VCF, proof.Limits{Nodes: a.nodes}).Verdict != proof.Proven {
			return p, true
		}
	}
	return core.Point{}, false
}

func legalTurn(pos core.Position, action core.Action) (*turn, error) {
	err := pos.Rules.Validate()
	switch {
	case err != nil:
	case action.PutsStone():
		err = pos.Check(action.Point)
	case pos.Result.Over():
		err = core.ErrGameOver
	case action.Kind != core.Pass || !pos.CanPass():
		err = core.ErrNotAllowed
	}
	pos.Rules = judgedBy(pos.Rules, core.Freestyle)
	return &turn{before: pos, action: action}, err
}

// Attempt is the answer to one try at a mistake.
type Attempt struct {
	// Judgement is that of the move tried. Its Better and Win may give the solution away.
	game.Judgement
	// Accepted says that the move is good enough: its class is no error.
	Accepted bool
	// Reply is the opponent's best answer, or its stubbornest if the try wins.
	// HasReply is false if the try ends the game or leaves no legal point.
	Reply    core.Point
	HasReply bool
}

// Try judges another move in place of a mistake that a review has found. pos is
// the position before the mistake, from Positions. The try is held to the
// review's standard: its better move is always accepted, and the mistake itself
// never. It takes up to about a second. The error is the context's, or core's
// for an illegal move.
func Try(ctx context.Context, pos core.Position, mistake game.Judgement, try core.Point) (Attempt, error) {
	t, err := legalTurn(pos, core.PlaceAt(try))
	if err != nil {
		return Attempt{}, err
	}
	t.seat = mistake.Seat
	a := newAnalyst(ctx, DefaultNodes)
	m := move{t, a.at(t.before), a.look(after(t.before, t.action), a.nodes)}
	var attempt Attempt
	if mistake.Class.IsError() {
		attempt.Judgement = a.retry(m, &mistake)
	} else {
		attempt.Judgement = a.judge(t)
	}
	attempt.Accepted = !attempt.Class.IsError()
	attempt.Reply, attempt.HasReply = m.to.choice()
	switch line := attempt.Shown(); {
	case attempt.Reason != game.ReasonMissedWin && len(line) > 0:
		attempt.Reply = line[0]
	case m.from.hasWin() && m.from.win.Line[0] == try && len(m.from.win.Line) > 1:
		attempt.Reply = m.from.win.Line[1]
	}
	if err := ctx.Err(); err != nil {
		return Attempt{}, err
	}
	return attempt, nil
}

// retry is judge with the best move and its worth taken from a review.
func (a *analyst) retry(m move, mistake *game.Judgement) game.Judgement {
	if mistake.Action.PutsStone() && mistake.Action.Point == m.action.Point {
		return *mistake
	}
	mover := m.before.ToMove
	best := min(1, chanceOf(mover, core.Black, mistake.BlackWin)+mistake.Cost)
	if m.action.Point == mistake.Better {
		a.solveMove(m.from, mistake.Better, a.nodes) // for the stubbornest reply
		j := m.unjudged()
		j.Class, j.BlackWin = game.ClassBest, chanceOf(core.Black, mover, best)
		return j
	}
	if mistake.Lost || mistake.Reason == game.ReasonWeakDefence {
		return a.judge(m.turn) // nothing can be saved, so any real defence will do
	}
	m.from.consider(option{move: mistake.Better, claimed: best})
	if mistake.Class == game.ClassMissedWin && !a.solve(m.from, a.nodes/solverShare) {
		a.solveMove(m.from, mistake.Better, 2*deeper*a.nodes)
	}
	// The review may have needed its longest search to refute the mistake, and a try deserves no less.
	a.solve(m.to, deeper*a.nodes)
	if a.prove(m); m.from.hasWin() {
		a.compare(m)
	}
	j := a.conclude(m)
	if !j.Class.IsError() && m.to.won() {
		j.Class, j.Reason, j.Better = game.ClassMistake, game.ReasonGaveGround, mistake.Better
		if m.to.hasWin() {
			j.Class = game.ClassLosing
			m.explainLoss(&j)
		}
		a.illustrate(m, &j)
	}
	return j
}
