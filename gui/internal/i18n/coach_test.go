package i18n

import (
	"strings"
	"testing"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/replay/review"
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

func TestEveryPurposeIsWordedOnEveryBoard(t *testing.T) {
	mistake := &game.Judgement{Class: game.ClassMistake, Color: core.Black}
	for line := 3; line <= 6; line++ {
		words := Commentary{Rules: core.Rules{Size: 15, Line: line}, Side: Words{}.Color}
		for purpose := review.PurposeWin; purpose <= review.PurposeCutLine; purpose++ {
			got := words.Better(mistake, purpose)
			namesShape := strings.Contains(got, "three") || strings.Contains(got, "four")
			if got == "" || got == words.Better(mistake, 0) || namesShape && line != 5 {
				t.Errorf("purpose %d with a line of %d: %q", purpose, line, got)
			}
		}
	}
}

func TestAReplyNamesItsAttackInTheGamesOwnWords(t *testing.T) {
	for line, want := range map[int]string{5: "White answers A1, making an open three.", 4: "White answers A1."} {
		words := Commentary{Rules: core.Rules{Size: 15, Line: line}, Side: Words{}.Color}
		if got := words.Reply(core.White, core.Point{}, review.PurposeMakeThree); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
