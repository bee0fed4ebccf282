package i18n

import (
	"fmt"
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
		{5, game.Judgement{Reason: game.ReasonAllowedWin, Win: game.Win{Kind: game.WinFourThree, Line: j5}}, "After A1, White could win with a four-three at J5."},
		{5, game.Judgement{Reason: game.ReasonMissedWin, Win: game.Win{Kind: game.WinByFours, Fours: 3, Line: j5}}, "Black could have won with one four after another, starting at J5."},
		{5, game.Judgement{Reason: game.ReasonGaveGround, Idea: game.IdeaKeyPoint, Line: j5}, "A1 left the best point, J5, to White."},
		{5, game.Judgement{Reason: game.ReasonWrongColour, BlackWin: 0.1}, "White was ahead here, so that was the colour to take."},
		{
			5, game.Judgement{Reason: game.ReasonBlockForbidden, Color: core.Black, Win: game.Win{Block: j5[0], Foul: core.DoubleThree}},
			"Black's only block, J5, is forbidden: a double three.",
		},
		{3, game.Judgement{Reason: game.ReasonLeftFour, Win: game.Win{Kind: game.WinFive, Line: j5}}, "After A1, White could win with J5."},
		{4, game.Judgement{Reason: game.ReasonLeftOpenThree, Win: game.Win{Kind: game.WinOpenFour, Line: j5}}, "After A1, White could win with two threats at once at J5."},
	} {
		words := Commentary{Rules: core.Rules{Size: 15, Line: c.line}, Side: Words{}.Color}
		c.j.Color = core.Black
		if got := words.Reason(&c.j); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

// wantFit checks that a sentence is there, and speaks of threes and fours only in five in a row.
func wantFit(t *testing.T, what fmt.Stringer, line int, got string) {
	t.Helper()
	if namesShape := strings.Contains(got, "three") || strings.Contains(got, "four"); got == "" || namesShape && line != 5 {
		t.Errorf("%v with a line of %d: %q", what, line, got)
	}
}

func TestEveryReasonIdeaAndPurposeIsWordedOnEveryBoard(t *testing.T) {
	j5 := []core.Point{{X: 9, Y: 4}}
	for line := 3; line <= 6; line++ {
		words := Commentary{Rules: core.Rules{Size: 15, Line: line}, Side: Words{}.Color}
		for purpose := game.PurposeWin; purpose.String() != ""; purpose++ {
			got := words.Better(&game.Judgement{Class: game.ClassMistake, Purpose: purpose})
			if wantFit(t, purpose, line, got); strings.Contains(got, "star") {
				t.Errorf("%v has no words of its own", purpose)
			}
		}
		for reason := game.ReasonGaveGround; reason.String() != ""; reason++ {
			for kind := game.WinFive; kind.String() != ""; kind++ {
				wantFit(t, reason, line, words.Reason(&game.Judgement{Reason: reason, Win: game.Win{Kind: kind, Line: j5}}))
			}
		}
		said := map[string]bool{}
		for idea := game.Idea(1); idea.String() != ""; idea++ {
			got := words.Reason(&game.Judgement{Reason: game.ReasonGaveGround, Idea: idea, Line: j5})
			if wantFit(t, idea, line, got); line == 5 && said[got] {
				t.Errorf("%v has no words of its own", idea)
			}
			said[got] = true
		}
		for weakness := review.LeavesFours; weakness <= review.WeakOpening; weakness++ {
			wantFit(t, weakness, line, words.Advice(weakness))
		}
	}
}

func TestOneStoneIsNotCalledALine(t *testing.T) {
	words := Commentary{Rules: core.Gomoku(15), Side: Words{}.Color}
	for purpose, want := range map[game.Purpose]string{
		game.PurposeCutLine:    "A1 was better: it takes room from Black's B2.",
		game.PurposeExtendLine: "A1 was better: it lines up with B2.",
	} {
		j := &game.Judgement{Class: game.ClassMistake, Color: core.White, Purpose: purpose, PurposeStones: []core.Point{{X: 1, Y: 1}}}
		if got := words.Better(j); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestABetterMoveInALostGamePromisesNothing(t *testing.T) {
	words := Commentary{Rules: core.Gomoku(15), Side: Words{}.Color}
	j := &game.Judgement{Class: game.ClassMistake, Reason: game.ReasonLeftFour, Color: core.Black, Lost: true, Purpose: game.PurposeBlockFour}
	if got := words.Better(j) + words.Outlook(j); got != "Always try a block, as at A1." {
		t.Errorf("got %q", got)
	}
}
