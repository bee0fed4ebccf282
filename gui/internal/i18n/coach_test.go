package i18n

import (
	"testing"

	"gomoku/core"
	"gomoku/core/game"
)

func TestReasonsUseTheGamesOwnWords(t *testing.T) {
	j5 := []core.Point{{X: 9, Y: 4}}
	for _, c := range []struct {
		line int
		j    game.Judgement
		want string
	}{
		{5, game.Judgement{Reason: game.ReasonAllowedWin, Win: game.Win{Kind: game.WinFourThree, Line: j5}}, "Allowed a four-three at J5."},
		{5, game.Judgement{Reason: game.ReasonMissedWin, Win: game.Win{Kind: game.WinByFours, Fours: 3, Line: j5}}, "Missed a win by three fours from J5."},
		{5, game.Judgement{Reason: game.ReasonGaveGround, Color: core.White, BlackWin: 0.7, Cost: 0.25}, "White's chance fell from 55% to 30%."},
		{
			5, game.Judgement{Reason: game.ReasonBlockForbidden, Color: core.Black, Win: game.Win{Block: j5[0], Foul: core.DoubleThree}},
			"Black's only block, J5, is forbidden: a double three.",
		},
		{3, game.Judgement{Reason: game.ReasonLeftFour, Win: game.Win{Kind: game.WinFive, Line: j5}}, "Allowed a winning move at J5."},
		{4, game.Judgement{Reason: game.ReasonLeftOpenThree, Win: game.Win{Kind: game.WinOpenFour, Line: j5}}, "Allowed a forced win from J5."},
	} {
		words := Commentary{Rules: core.Rules{Size: 15, Line: c.line}, Side: Words{}.Color}
		if got := words.Reason(&c.j); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
