package review

import (
	"math"
	"slices"

	"gomoku/ai/engine"
	"gomoku/core"
	"gomoku/core/game"
)

const (
	// farOff stands for the length of a win that a short search does not find, in both sides' moves.
	farOff = 25
	// foreseeable is the longest win that a player is asked to put off.
	foreseeable = 9
	// muchLonger is by how many moves a defence must outlast the one played.
	muchLonger = 4
	// muchWorse is the fall in standing that is blamed where little chance was left to lose.
	muchWorse = 2.0
	// glanceShare divides the nodes for a search that only measures or illustrates.
	glanceShare = 16
	// sureStanding is that of a forced win, beyond every estimate.
	sureStanding = 9.0
)

// standing is the logarithm of the side to move's odds. Unlike the chance, it tells a bad position from a hopeless one.
func (l *look) standing() float64 {
	switch {
	case l.won():
		return sureStanding
	case l.lost():
		return -sureStanding
	case len(l.options) == 0:
		return 0
	case l.options[0].then != nil:
		return -l.options[0].then.standing()
	default:
		chance := l.options[0].claimed
		return max(-sureStanding, min(math.Log(chance/(1-chance)), sureStanding))
	}
}

// fall is the standing that a move gives away.
func (m move) fall() float64 { return m.from.standing() + m.to.standing() }

// slip weighs a move's fall: most near a level game, but still something in a decided one.
func (m move) slip() float64 {
	fall := math.Asinh(m.from.standing()) + math.Asinh(m.to.standing())
	return rounded(1 - math.Exp(-max(0, fall)))
}

// resistance judges a move that costs little only because its player had little left.
func (a *analyst) resistance(m move, j *game.Judgement) {
	best, _ := m.from.choice()
	switch {
	case j.Class.IsError() || m.from.chance >= fighting || m.to.pos.Result.Over():
	case m.to.hasWin():
		a.delay(m, j)
	case !j.Lost && m.fall() >= muchWorse && j.Class != game.ClassBest:
		j.Class, j.Reason, j.Better = game.ClassInaccuracy, game.ReasonWeakDefence, best
	}
}

// delay judges a move that allows a proven win by how long that takes, against the stubbornest real defence.
func (a *analyst) delay(m move, j *game.Judgement) {
	j.Slip = 0
	if m.makesFour() || len(m.to.win.Line) <= plainWin && len(threatsOf(&m.before, m.to.pos.ToMove, core.Four)) > 0 {
		return // a four only puts the question off, and a four's block is forced
	}
	played := a.life(m.to)
	if played > 2*foreseeable {
		return
	}
	best, _ := m.from.choice()
	defences := slices.DeleteFunc(append([]core.Point{best}, m.to.win.Line[:min(len(m.to.win.Line), foreseeable)]...), func(p core.Point) bool {
		return !isSafe(&m.before, p) || slices.ContainsFunc(attackAt(m.before, p, m.before.ToMove), isFour)
	})
	better, longest := a.stubbornest(m.from, defences)
	if longest < played+muchLonger {
		return
	}
	j.Class, j.Slip = game.ClassGood, rounded(1-float64(played)/float64(longest))
	if played <= foreseeable {
		j.Class, j.Reason, j.Win, j.Better = game.ClassInaccuracy, game.ReasonWeakDefence, describe(m.to), better
	}
}

func isFour(t core.Threat) bool { return t.Kind == core.Four }

// stubbornest returns the move after which the opponent's win takes longest. Among equals the engine's choice comes first.
func (a *analyst) stubbornest(l *look, moves []core.Point) (best core.Point, longest int) {
	choice, _ := l.choice()
	for _, p := range moves {
		life := a.life(a.at(after(l.pos, core.PlaceAt(p))))
		if life > longest || life == longest && p == choice {
			best, longest = p, life
		}
	}
	return best, longest
}

// life is the length of the shortest win that a glance finds for the side to move, or farOff.
func (a *analyst) life(l *look) int {
	if l.life > 0 {
		return l.life
	}
	l.life = farOff
	if a.solve(l, a.nodes/glanceShare) {
		l.life = min(l.life, len(l.win.Line))
	}
	// The solver's win need not be the shortest.
	if l.life > plainWin {
		result, _ := a.think(engine.Request{Position: l.pos, Limits: engine.Limits{Nodes: 1 + a.nodes/glanceShare}})
		if moves, _ := result.Score.Distance(); result.Score.IsWin() {
			l.life = min(l.life, moves)
		}
	}
	return l.life
}
