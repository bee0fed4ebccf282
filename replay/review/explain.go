package review

import (
	"slices"

	"gomoku/core"
	"gomoku/core/game"
)

// describe names the proven win of the side to move.
func describe(l *look) game.Win {
	line := l.win.Line
	win := game.Win{Kind: game.WinByThreats, Line: line}
	first, pos := line[0], after(l.pos, core.PlaceAt(line[0]))
	if runs := pos.WinningRuns(first); len(runs) > 0 {
		win.Kind, win.Stones = game.WinFive, others(first, runs[0].Points())
		return win
	}
	fours, threes := threatsThrough(&pos, first, core.Four), threatsThrough(&pos, first, core.OpenThree)
	for _, threat := range slices.Concat(fours, threes) {
		win.Stones = others(first, win.Stones, threat.Stones)
	}
	if l.byFours {
		win.Kind, win.Fours = game.WinByFours, len(line)/2
		win.Block, win.Foul = lastBlock(l.pos, line)
	}
	switch {
	case win.Foul != 0:
		win.Kind = game.WinForbiddenBlock
	case win.Fours == 1 && (len(fours) == 1 || slices.ContainsFunc(fours, isOpen)):
		win.Kind = game.WinOpenFour
	case win.Fours == 1:
		win.Kind = game.WinDoubleFour
	case win.Fours <= 2 && len(fours) > 0 && len(threes) > 0 && len(line) <= 5:
		win.Kind = game.WinFourThree
	case len(fours) == 0 && len(threes) > 1:
		win.Kind = game.WinDoubleThree
	case len(line) == 1:
		win.Kind = game.WinByThreats // the defender has no legal point left
	}
	return win
}

func isOpen(four core.Threat) bool { return len(four.Gains) > 1 }

// threatsThrough lists the threats of one kind that hold the stone on p.
func threatsThrough(pos *core.Position, p core.Point, kind core.ThreatKind) []core.Threat {
	return slices.DeleteFunc(threatsOf(pos, pos.Board.At(p), kind), func(t core.Threat) bool { return !slices.Contains(t.Stones, p) })
}

func threatsOf(pos *core.Position, c core.Color, kind core.ThreatKind) []core.Threat {
	return slices.DeleteFunc(pos.Threats(c), func(t core.Threat) bool { return t.Kind != kind })
}

// others joins lists of points, without repeats and without p.
func others(p core.Point, lists ...[]core.Point) []core.Point {
	var points []core.Point
	for _, q := range slices.Concat(lists...) {
		if q != p && !slices.Contains(points, q) {
			points = append(points, q)
		}
	}
	return points
}

// lastBlock is forbiddenBlock for the last four of a winning line.
func lastBlock(pos core.Position, line []core.Point) (core.Point, core.FoulKind) {
	for _, p := range line[:max(1, len(line)-2)] {
		pos = after(pos, core.PlaceAt(p))
	}
	return forbiddenBlock(&pos)
}

// forbiddenBlock returns the one point on which the opponent threatens to win,
// and the foul that bars the side to move from it. Otherwise both are zero.
func forbiddenBlock(pos *core.Position) (core.Point, core.FoulKind) {
	var blocks []core.Point
	for p := range pos.Board.Points() {
		if pos.Board.Free(p) && pos.Wins(p, pos.ToMove.Other()) {
			blocks = append(blocks, p)
		}
	}
	if len(blocks) == 1 {
		if foul, forbidden := pos.Foul(blocks[0], pos.ToMove); forbidden {
			return blocks[0], foul.Kind
		}
	}
	return core.Point{}, 0
}

// explainLoss gives the reason for a move after which the opponent has a proven win.
func (m move) explainLoss(j *game.Judgement) {
	if !m.to.hasWin() {
		return // a foul
	}
	j.Reason, j.Win = game.ReasonAllowedWin, describe(m.to)
	if j.Win.Kind == game.WinFive {
		j.Reason = game.ReasonLeftFour
	}
	if j.Win.Fours != 1 {
		return
	}
	for _, three := range threatsOf(&m.before, m.to.pos.ToMove, core.OpenThree) {
		if slices.Contains(three.Gains, j.Win.Line[0]) {
			j.Reason, j.Win.Stones = game.ReasonLeftOpenThree, three.Stones
		}
	}
}

// explainForbidden puts the rule's part in a loss before any other reason.
func (m move) explainForbidden(j *game.Judgement) {
	if m.to.pos.Result.Ending == core.ByFoul {
		foul, _ := m.before.Foul(m.action.Point, m.before.ToMove)
		j.Reason, j.Foul, j.Win = game.ReasonFoul, foul.Kind, game.Win{}
	} else if block, foul := forbiddenBlock(&m.before); foul != 0 && m.to.hasWin() && !j.Class.IsError() {
		j.Reason, j.Win = game.ReasonBlockForbidden, describe(m.to)
		j.Win.Block, j.Win.Foul = block, foul
	}
}
