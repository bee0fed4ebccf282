package review

import (
	"slices"

	"gomoku/core"
	"gomoku/core/game"
)

// deed is something that a move does, with the stones that it does it to.
type deed struct {
	purpose game.Purpose
	stones  []core.Point
}

// PurposeOf names the most pressing thing that a stone on p does. It does not search.
func PurposeOf(pos core.Position, p core.Point) game.Purpose {
	pos.Rules = judgedBy(pos.Rules, core.Freestyle)
	if pos.Check(p) != nil {
		return 0
	}
	return append(deedsOf(pos, p), deed{})[0].purpose
}

// deedsOf lists all that a stone on the empty point p does, the most pressing first.
func deedsOf(pos core.Position, p core.Point) (deeds []deed) {
	mover, opponent := pos.ToMove, pos.ToMove.Other()
	add := func(purpose game.Purpose, holds bool, stones []core.Point) {
		if holds {
			deeds = append(deeds, deed{purpose, stones})
		}
	}
	about := func(purpose game.Purpose, threats []core.Threat) {
		add(purpose, len(threats) > 0, stonesOf(p, threats))
	}
	then := pos
	then.Board.Set(p, mover)
	for _, run := range then.WinningRuns(p) {
		add(game.PurposeWin, true, others(p, run.Points()))
	}
	about(game.PurposeBlockFour, stoppedAt(pos, p, core.Four))
	about(game.PurposeMakeFour, threatsThrough(&then, p, core.Four))
	about(game.PurposeStopThree, stoppedAt(pos, p, core.OpenThree))
	about(game.PurposeMakeThree, threatsThrough(&then, p, core.OpenThree))
	about(game.PurposeTakeAttackingPoint, attackAt(pos, p, opponent))
	own, ownStones := linesJoined(&pos, p, mover)
	theirs, theirStones := linesJoined(&pos, p, opponent)
	add(game.PurposeJoinLines, own > 1, ownStones)
	add(game.PurposeCutLines, theirs > 1, theirStones)
	add(game.PurposeExtendLine, own > 0, ownStones)
	add(game.PurposeCutLine, theirs > 0, theirStones)
	return deeds
}

// contrast returns the most pressing thing that an error's better move does, and the move played does not.
func (m move) contrast(j *game.Judgement) deed {
	var played []deed
	if m.action.PutsStone() {
		played = deedsOf(m.before, m.action.Point)
	}
	apart := slices.DeleteFunc(deedsOf(m.before, j.Better), func(d deed) bool {
		return slices.ContainsFunc(played, func(other deed) bool { return other.purpose == d.purpose })
	})
	first := append(apart, deed{})[0]
	shared := m.stoppedByBoth(j.Better)
	switch {
	case first.purpose != 0 && first.purpose <= game.PurposeMakeThree:
		return first
	case j.Reason == game.ReasonMissedWin:
		return deed{game.PurposeStartWin, j.Win.Stones}
	case len(shared) > 0:
		return deed{game.PurposeOtherBlock, shared}
	case playsFirstTo(j.Win.Line, j.Better):
		return deed{purpose: game.PurposeSpoilWin}
	default:
		return first
	}
}

// stoppedByBoth returns the stones of an open three that the move and another both stop.
func (m move) stoppedByBoth(other core.Point) []core.Point {
	if !m.action.PutsStone() {
		return nil
	}
	byOther := stoppedAt(m.before, other, core.OpenThree)
	for _, three := range stoppedAt(m.before, m.action.Point, core.OpenThree) {
		if slices.ContainsFunc(byOther, sameStones(three)) {
			return three.Stones
		}
	}
	return nil
}

// playsFirstTo reports whether the side that starts a line plays p in it.
func playsFirstTo(line []core.Point, p core.Point) bool {
	i := slices.Index(line, p)
	return i >= 0 && i%2 == 0
}
