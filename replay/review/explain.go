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
	win.Stones = stonesOf(first, slices.Concat(fours, threes))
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
	if m.to.hasWin() { // and not a foul
		j.Reason, j.Win = game.ReasonAllowedWin, describe(m.to)
	}
}

// explainForbidden puts the rule's part in a loss before any other reason.
func (m move) explainForbidden(j *game.Judgement) {
	block, barredBy := forbiddenBlock(&m.before)
	if m.to.pos.Result.Ending != core.ByFoul {
		if barredBy != 0 && m.to.hasWin() && !j.Class.IsError() {
			j.Reason, j.Win = game.ReasonBlockForbidden, describe(m.to)
			j.Win.Block, j.Win.Foul = block, barredBy
		}
		return
	}
	foul, _ := m.before.Foul(m.action.Point, m.before.ToMove)
	j.Reason, j.Foul, j.Win, j.Stones = game.ReasonFoul, foul.Kind, game.Win{}, others(m.action.Point, foul.Lines...)
	best, hasBest := m.from.choice()
	switch {
	case !hasBest, j.Lost && barredBy != 0:
		j.Class, j.Better, j.Slip = game.ClassGood, core.Point{}, 0
	case j.Lost:
		j.Class, j.Better, j.Slip = game.ClassMistake, best, 1
	default:
		j.Class, j.Better, j.Slip = game.ClassLosing, best, 1
	}
}
