package whatif_test

import (
	"context"
	"errors"
	"strings"
	"testing"

	"gomoku/core"
	"gomoku/replay/review/story"
	"gomoku/replay/review/whatif"
)

// ask tries the last of the moves.
func ask(ctx context.Context, t *testing.T, rules core.Rules, moves string) (whatif.Answer, error) {
	pos, names := core.NewPosition(rules, core.Black), strings.Fields(moves)
	for i := 0; ; i++ {
		p, err := core.ParsePoint(names[i])
		if i == len(names)-1 {
			return whatif.Ask(ctx, pos, p)
		}
		if err = errors.Join(err, pos.Play(p)); err != nil {
			t.Fatal(err)
		}
	}
}

func TestAMoveIsAnsweredWithWhatFollows(t *testing.T) {
	tournament := core.Rules{Size: 15, Line: 5, Variant: core.Renju, FoulsLose: true}
	for name, c := range map[string]struct {
		rules  core.Rules
		moves  string
		winner core.Color
		last   story.Threat
	}{
		"a block too far off": {core.Gomoku(15), "h8 a1 i8 a15 j8 l8", core.Black, story.Five},
		"an open four":        {core.Gomoku(15), "h8 a1 i8 a15 j8 o1 k8", core.Black, story.Five},
		"a five":              {core.Gomoku(15), "h8 a1 i8 a15 j8 o1 k8 o15 l8", core.Black, story.Five},
		"a foul":              {tournament, "h8 a1 i8 a15 j9 o1 j10 o15 j8", core.White, 0},
		"the last square":     {core.TicTacToe(), "b2 a1 a2 c2 b1 b3 c3 c1 a3", core.Empty, 0},
		"an edge":             {core.TicTacToe(), "b2 a2", core.Black, story.Five},
	} {
		a, err := ask(t.Context(), t, c.rules, c.moves)
		if err != nil || a.Winner != c.winner || a.Story[len(a.Story)-1].Attack.Makes != c.last {
			t.Fatalf("%s: %v wins in %d beats, error %v", name, a.Winner, len(a.Story), err)
		}
		if first := a.Story[0].Stones()[0]; first.Point != a.Try.Point {
			t.Errorf("%s: the story starts with %v", name, first.Point)
		}
		if want := map[core.Color]float64{a.Try.Color: 1, core.Empty: 0.5}[c.winner]; a.Chance != want {
			t.Errorf("%s: the chance is %v", name, a.Chance)
		}
	}
}

func TestAMoveThatHoldsGetsAReplyAndAChance(t *testing.T) {
	a, err := ask(t.Context(), t, core.Gomoku(9), "a2 e5 a3 i9 a4 a5")
	if err != nil || a.Winner != core.Empty || a.Chance < 0.5 || a.Chance == 1 {
		t.Fatalf("%v wins, chance %v, error %v", a.Winner, a.Chance, err)
	}
	if reply := a.Story[0].Attack; reply.Color != core.Black || a.Story[0].Before == nil {
		t.Errorf("the reply is %v's", reply.Color)
	}
}

func TestWhatCannotBeAnsweredIsAnError(t *testing.T) {
	if _, err := ask(t.Context(), t, core.Gomoku(15), "h8 h8"); !errors.Is(err, core.ErrOccupied) {
		t.Errorf("a taken point: %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := ask(ctx, t, core.Gomoku(15), "h8 h9"); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
}
