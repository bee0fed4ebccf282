package review

import (
	"slices"

	"gomoku/ai/proof"
	"gomoku/core"
	"gomoku/core/game"
)

// oversight is an error that takes no search to see, and that no chance excuses.
type oversight struct {
	reason game.Reason
	win    game.Win
	// blocks are the points that would have met the opponent's threat.
	blocks []core.Point
}

// oversightOf finds a five or an open four that a move passes over, or else a threat that it leaves.
func (a *analyst) oversightOf(m move) (oversight, bool) {
	mover := m.before.ToMove
	if m.to.pos.Result.Winner != core.Empty {
		return oversight{}, false
	}
	own := threatsOf(&m.before, mover, core.Four)
	if len(own) == 0 && len(threatsOf(&m.before, mover.Other(), core.Four)) == 0 && !m.makesFour() {
		own = threatsOf(&m.before, mover, core.OpenThree)
	}
	if len(own) == 0 {
		return a.threatLeft(m)
	}
	win, ok := a.carryOut(m.before, own[0])
	return oversight{reason: game.ReasonMissedWin, win: win}, ok
}

func (m move) makesFour() bool {
	return m.action.PutsStone() && len(threatsThrough(&m.to.pos, m.action.Point, core.Four)) > 0
}

// threatLeft finds a four or an open three that a move could have stopped. Where no
// move stops them all, as against an open four, only a move that does not try is to blame.
func (a *analyst) threatLeft(m move) (oversight, bool) {
	opponent, kind, reason := m.before.ToMove.Other(), core.Four, game.ReasonLeftFour
	had := threatsOf(&m.before, opponent, kind)
	if len(had) == 0 && !m.makesFour() {
		kind, reason = core.OpenThree, game.ReasonLeftOpenThree
		had = threatsOf(&m.before, opponent, kind)
	}
	left := slices.DeleteFunc(threatsOf(&m.to.pos, opponent, kind), func(t core.Threat) bool { return !slices.ContainsFunc(had, sameStones(t)) })
	if len(left) == 0 || m.to.pos.Result.Over() {
		return oversight{}, false
	}
	blocks, whole := blocksOf(m.before, had)
	if len(blocks) == 0 || !whole && m.action.PutsStone() && len(stoppedAt(m.before, m.action.Point, kind)) > 0 {
		return oversight{}, false
	}
	win, ok := a.carryOut(m.to.pos, left[0])
	win.Stones = left[0].Stones
	return oversight{reason, win, blocks}, ok
}

// blocksOf lists the points that stop all the opponent's threats, which are of one kind, or else those that stop any.
func blocksOf(pos core.Position, threats []core.Threat) (blocks []core.Point, whole bool) {
	var partial []core.Point
	for p := range pos.Board.Points() {
		inLine := func(t core.Threat) bool { return continues(t, p, pos.Rules.Line) }
		if !slices.ContainsFunc(threats, inLine) || !isSafe(&pos, p) || len(stoppedAt(pos, p, threats[0].Kind)) == 0 {
			continue
		}
		then := after(pos, core.PlaceAt(p))
		if len(threatsOf(&then, pos.ToMove.Other(), threats[0].Kind)) == 0 {
			blocks = append(blocks, p)
		}
		partial = append(partial, p)
	}
	if len(blocks) > 0 {
		return blocks, true
	}
	return partial, false
}

// continues reports whether p lies on a threat's line, within reach of its first stone.
func continues(t core.Threat, p core.Point, reach int) bool {
	from, along := t.Stones[0], t.Gains[0]
	return (p.X-from.X)*(along.Y-from.Y) == (p.Y-from.Y)*(along.X-from.X) && distance(p, from) <= reach+1
}

func distance(p, q core.Point) int { return max(p.X-q.X, q.X-p.X, p.Y-q.Y, q.Y-p.Y) }

// carryOut proves the win that a four or an open three of the side to move gives.
func (a *analyst) carryOut(pos core.Position, threat core.Threat) (game.Win, bool) {
	const ample = 1000
	result, err := proof.SolveMove(a.ctx, pos, threat.Gains[0], proof.VCF, proof.Limits{Nodes: ample})
	if err != nil || result.Verdict != proof.Proven {
		return game.Win{}, false
	}
	return describe(&look{pos: pos, win: result, byFours: true}), true
}

// blame classes a move by its oversight.
func (a *analyst) blame(m move, o oversight, j *game.Judgement) {
	j.Reason, j.Win, j.Slip = o.reason, o.win, 1
	switch {
	case o.reason == game.ReasonMissedWin && m.to.lost():
		j.Class, j.Better = game.ClassMistake, o.win.Line[0]
	case o.reason == game.ReasonMissedWin:
		j.Class, j.Better = game.ClassMissedWin, o.win.Line[0]
	case j.Lost || !j.Class.IsError():
		j.Class, j.Lost = game.ClassMistake, true
		j.Better, _ = a.stubbornest(m.from, o.blocks)
	default:
		j.Class = game.ClassLosing
	}
}
