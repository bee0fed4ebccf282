package review_test

import (
	"testing"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/replay/review"
)

func TestAMovesPurposeIsReadOffTheBoard(t *testing.T) {
	for _, c := range []struct {
		board, move string
		mover       core.Color
		want        game.Purpose
	}{
		{"OXXXX...", "f1", core.Black, game.PurposeWin},
		{"OXXXX...", "f1", core.White, game.PurposeBlockFour},
		{"..XXX...", "f1", core.Black, game.PurposeMakeFour},
		{"..XXX...", "f1", core.White, game.PurposeStopThree},
		{"..XX....", "e1", core.Black, game.PurposeMakeThree},
		{"..XX....", "e1", core.White, game.PurposeTakeAttackingPoint},
		{"...X.... .X......", "d1", core.Black, game.PurposeJoinLines},
		{"...X.... .X......", "d1", core.White, game.PurposeCutLines},
		{".X......", "d1", core.Black, game.PurposeExtendLine},
		{".X......", "d1", core.White, game.PurposeCutLine},
		{".X......", "h5", core.Black, 0},
		{"..XX....", "c1", core.Black, 0},
	} {
		for symmetry := range core.Symmetry(8) {
			pos := position(diagram(freestyle, c.mover, c.board, symmetry))
			if got := review.PurposeOf(pos, symmetry.Apply(point(c.move), size)); got != c.want {
				t.Errorf("%v %s in %s under symmetry %d: got %d, want %d", c.mover, c.move, c.board, symmetry, got, c.want)
			}
		}
	}
}
