package review_test

import (
	"testing"

	"gomoku/core"
	"gomoku/core/game"
)

// Each win is shown twice: the loser's idle move allows it, and the winner's misses it.
func TestAWinIsNamedFromThePosition(t *testing.T) {
	for _, c := range []struct {
		rules         core.Rules
		board         string
		winner        core.Color
		allowed       game.Reason
		kind          game.WinKind
		first         string // empty where there is a choice
		fours, stones int
	}{
		{freestyle, four, core.Black, game.ReasonLeftFour, game.WinFive, "f4", 0, 4},
		{freestyle, openThree, core.Black, game.ReasonLeftOpenThree, game.WinOpenFour, "", 1, 3},
		{freestyle, fourThree, core.Black, game.ReasonAllowedWin, game.WinFourThree, "e4", 2, 5},
		{freestyle, doubleFour, core.Black, game.ReasonAllowedWin, game.WinDoubleFour, "e4", 1, 6},
		{freestyle, doubleThree, core.Black, game.ReasonAllowedWin, game.WinDoubleThree, "e4", 0, 4},
		{freestyle, twoFours, core.Black, game.ReasonAllowedWin, game.WinByFours, "", 2, 3},
		{renju, trap, core.White, game.ReasonAllowedWin, game.WinForbiddenBlock, "e4", 1, 3},
	} {
		for symmetry := range core.Symmetries {
			record := diagram(c.rules, c.winner.Other(), c.board, symmetry)
			play(t, record, symmetry.Apply(point("h8"), size).String()+" "+symmetry.Apply(point("h1"), size).String())
			moves := reviewed(t, record).Moves
			loss, miss := moves[0], moves[1]
			// Whether two open twos can be held at all is the engine's opinion.
			opinion := c.kind == game.WinDoubleThree
			if !opinion && (loss.Class != game.ClassLosing || loss.Reason != c.allowed || loss.Win.Kind != c.kind) {
				t.Fatalf("%v, symmetry %d: allowing it is %+v", c.kind, symmetry, loss)
			}
			if opinion && !miss.Class.IsError() {
				continue
			}
			win := miss.Win
			if miss.Class != game.ClassMissedWin || miss.Reason != game.ReasonMissedWin || win.Kind != c.kind || win.Fours != c.fours ||
				len(win.Stones) != c.stones || miss.Better != win.Line[0] || c.first != "" && miss.Better != symmetry.Apply(point(c.first), size) {
				t.Fatalf("%v, symmetry %d: missing it is %+v", c.kind, symmetry, miss)
			}
			record.End = record.Parent(record.End)
			for _, p := range win.Line {
				play(t, record, p.String())
			}
			if result := position(record).Result; result.Winner != c.winner {
				t.Errorf("%v, symmetry %d: the line %v ends in %+v", c.kind, symmetry, win.Line, result)
			}
		}
	}
}

func TestAForbiddenBlockIsBlamedOnTheMoveThatAllowedIt(t *testing.T) {
	moves := reviewed(t, play(t, diagram(tournament, core.Black, trap, 0), "h8 e4 h1 f4")).Moves
	if win := moves[0].Win; moves[0].Class != game.ClassLosing || win.Block != point("f4") || win.Foul != core.DoubleThree {
		t.Errorf("allowing it: %+v", moves[0])
	}
	if j := moves[2]; j.Class.IsError() || j.Reason != game.ReasonBlockForbidden || j.Win.Block != point("f4") {
		t.Errorf("facing it: %+v", j)
	}
}

func TestAFoulLosesUnlessTheGameWasLost(t *testing.T) {
	for moves, class := range map[string]game.Class{"h8 e4 f4": game.ClassGood, "f4": game.ClassLosing} {
		all := reviewed(t, play(t, diagram(tournament, core.Black, trap, 0), moves)).Moves
		j := all[len(all)-1]
		if j.Class != class || len(j.Ring()) != 4 || j.Reason != game.ReasonFoul || j.Foul != core.DoubleThree || j.BlackWin != 0 {
			t.Errorf("%s: %+v", moves, j)
		}
	}
}

func TestAFivePassedOverIsAMistakeThoughTheWinRemains(t *testing.T) {
	j := reviewed(t, play(t, diagram(freestyle, core.Black, "OXXX.... ........ "+four, 0), "e7")).Moves[0]
	if j.Class != game.ClassMistake || j.Reason != game.ReasonMissedWin || j.Better != point("f4") || j.Purpose != game.PurposeWin || j.BlackWin != 1 {
		t.Errorf("%+v", j)
	}
}
