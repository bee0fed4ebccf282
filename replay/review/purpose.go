package review

import (
	"gomoku/core"
	"gomoku/core/game"
)

// Purpose is game.Purpose.
type Purpose = game.Purpose

// The purposes that PurposeOf gives.
const (
	PurposeWin                = game.PurposeWin
	PurposeBlockFour          = game.PurposeBlockFour
	PurposeMakeFour           = game.PurposeMakeFour
	PurposeStopThree          = game.PurposeStopThree
	PurposeMakeThree          = game.PurposeMakeThree
	PurposeTakeAttackingPoint = game.PurposeTakeAttackingPoint
	PurposeJoinLines          = game.PurposeJoinLines
	PurposeCutLines           = game.PurposeCutLines
	PurposeExtendLine         = game.PurposeExtendLine
	PurposeCutLine            = game.PurposeCutLine
)

// PurposeOf names the first purpose that fits a stone on p. It does not search.
func PurposeOf(pos core.Position, p core.Point) Purpose {
	pos.Rules = judgedBy(pos.Rules, core.Freestyle)
	if pos.Check(p) != nil {
		return 0
	}
	mover, opponent := pos.ToMove, pos.ToMove.Other()
	then, taken := after(pos, core.PlaceAt(p)), pos
	taken.Board.Set(p, opponent)
	stops := func(kind core.ThreatKind) bool {
		return len(threatsOf(&then, opponent, kind)) < len(threatsOf(&pos, opponent, kind))
	}
	makes := func(in *core.Position, kind core.ThreatKind) bool { return len(threatsThrough(in, p, kind)) > 0 }
	switch {
	case pos.Wins(p, mover):
		return PurposeWin
	case pos.Wins(p, opponent):
		return PurposeBlockFour
	case makes(&then, core.Four):
		return PurposeMakeFour
	case stops(core.OpenThree):
		return PurposeStopThree
	case makes(&then, core.OpenThree):
		return PurposeMakeThree
	case !pos.IsForbidden(p, opponent) && (makes(&taken, core.Four) || makes(&taken, core.OpenThree)):
		return PurposeTakeAttackingPoint
	default:
		return quietPurpose(pos, p)
	}
}

func quietPurpose(pos core.Position, p core.Point) Purpose {
	own := linesJoined(&pos, p)
	pos.ToMove = pos.ToMove.Other()
	switch theirs := linesJoined(&pos, p); {
	case own > 1:
		return PurposeJoinLines
	case theirs > 1:
		return PurposeCutLines
	case own == 1:
		return PurposeExtendLine
	case theirs == 1:
		return PurposeCutLine
	default:
		return 0
	}
}

func linesJoined(pos *core.Position, p core.Point) (count int) {
	for _, d := range core.Directions() {
		for back := range pos.Rules.Line {
			if isStarted(pos, core.Run{From: p.Step(d, -back), Direction: d, Length: pos.Rules.Line}) {
				count++
				break
			}
		}
	}
	return count
}

// isStarted reports whether the side to move has a stone in a run that it can still fill.
func isStarted(pos *core.Position, run core.Run) (started bool) {
	for _, p := range run.Points() {
		if !pos.Board.Contains(p) || pos.Board.At(p) == pos.ToMove.Other() {
			return false
		}
		started = started || pos.Board.At(p) == pos.ToMove
	}
	return started
}
