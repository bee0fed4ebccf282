package review_test

import (
	"errors"
	"slices"
	"testing"

	"gomoku/ai/engine"
	"gomoku/core"
	"gomoku/core/game"
	"gomoku/replay/review"
)

// Each side has a four.
const race = "XOOOO... ........ " + four

func TestTheCoachWarnsOnlyOfAnAvoidableLoss(t *testing.T) {
	for _, c := range []struct {
		rules  core.Rules
		board  string
		mover  core.Color
		action string
		want   game.Reason
	}{
		{freestyle, four, core.White, "h8", game.ReasonLeftFour},
		{freestyle, four, core.White, "f4", 0},
		{freestyle, openThree, core.White, "h8", game.ReasonLeftOpenThree},
		{freestyle, openThree, core.White, "g4", 0},
		{freestyle, ".XXXX...", core.White, "h8", 0},
		{freestyle, four, core.Black, "h8", 0},
		{freestyle, race, core.Black, "h8", game.ReasonLeftFour},
		{unjudged, four, core.White, "pass", game.ReasonLeftFour},
		{tournament, trap, core.Black, "f4", game.ReasonFoul},
	} {
		j, loses, err := review.Check(t.Context(), position(diagram(c.rules, c.mover, c.board, 0)), must(core.ParseAction(c.action)))
		if err != nil || loses != (c.want != 0) || j.Reason != c.want || loses && j.Class != game.ClassLosing {
			t.Errorf("%v %s in %s: %v, %+v, %v", c.mover, c.action, c.board, loses, j, err)
		}
	}
}

func TestAnyTryThatIsGoodEnoughIsAccepted(t *testing.T) {
	for _, c := range []struct {
		board    string
		mover    core.Color
		accepted []string
		refused  map[string]game.Reason
	}{
		{openThree, core.Black, []string{"c4", "g4"}, map[string]game.Reason{"h8": game.ReasonMissedWin, "h1": game.ReasonMissedWin}},
		{doubleFour, core.White, []string{"e4"}, map[string]game.Reason{"h8": game.ReasonAllowedWin, "h1": game.ReasonAllowedWin}},
	} {
		record := play(t, diagram(freestyle, c.mover, c.board, 0), "h8")
		mistake, pos := reviewed(t, record).Moves[0], must(review.Positions(record, record.End, core.Freestyle))[0]
		for _, try := range append(c.accepted, mistake.Better.String()) {
			if a := must(review.Try(t.Context(), pos, mistake, point(try))); !a.Accepted || !a.HasReply || !pos.Board.Free(a.Reply) {
				t.Errorf("%v %s: %+v", c.mover, try, a)
			}
		}
		for try, reason := range c.refused {
			a := must(review.Try(t.Context(), pos, mistake, point(try)))
			if a.Accepted || a.Reason != reason || !a.HasReply || reason == game.ReasonAllowedWin && a.Reply != point("e4") {
				t.Errorf("%v %s: %+v", c.mover, try, a)
			}
		}
	}
}

func TestIllegalRequestsGetCoresReason(t *testing.T) {
	pos, over := position(diagram(renju, core.Black, trap, 0)), position(newGame(t, core.Gomoku(15), carelessGame))
	_, foul := review.Try(t.Context(), pos, game.Judgement{}, point("f4"))
	_, _, taken := review.Check(t.Context(), pos, core.PlaceAt(point("a4")))
	_, _, swap := review.Check(t.Context(), pos, core.Action{Kind: core.Swap})
	_, ended := review.Suggest(t.Context(), over)
	_, zero := review.Suggest(t.Context(), core.Position{})
	for want, got := range map[error]error{core.ErrForbidden: foul, core.ErrOccupied: taken, core.ErrNotAllowed: swap, engine.ErrNoMove: ended, core.ErrSize: zero} {
		if !errors.Is(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestAHintSaysWhatToLookForAndThenTheMove(t *testing.T) {
	for _, c := range []struct {
		record *game.Record
		clue   review.Clue
		kind   game.WinKind
		stones int
		moves  []string
	}{
		{diagram(freestyle, core.Black, race, 0), review.ClueWin, game.WinFive, 4, []string{"f4"}},
		{diagram(freestyle, core.Black, fourThree, 0), review.ClueWin, game.WinFourThree, 5, []string{"e4"}},
		{diagram(unjudged, core.White, four, 0), review.ClueBlockFour, 0, 4, []string{"f4"}},
		{diagram(freestyle, core.White, openThree, 0), review.ClueStopThree, 0, 3, []string{"c4", "g4"}},
		{diagram(freestyle, core.White, doubleFour, 0), review.ClueStopWin, game.WinDoubleFour, 6, []string{"e4", "f4", "e3"}},
		{play(t, diagram(renju, core.White, trap, 0), "e4"), review.ClueBlockForbidden, 0, 4, nil},
		{newGame(t, core.Gomoku(15), ""), review.ClueBuild, 0, 0, []string{"h8"}},
	} {
		pos := position(c.record)
		hint := must(review.Suggest(t.Context(), pos))
		if hint.Clue != c.clue || hint.Win.Kind != c.kind || len(hint.Stones) != c.stones || pos.Check(hint.Move) != nil ||
			c.moves != nil && !slices.Contains(c.moves, hint.Move.String()) {
			t.Errorf("want clue %d: %+v", c.clue, hint)
		}
	}
}

func BenchmarkDuringPlay(b *testing.B) {
	pos := position(diagram(freestyle, core.White, openThree, 0))
	b.Run("Check", func(b *testing.B) {
		for b.Loop() {
			if _, loses, _ := review.Check(b.Context(), pos, core.PlaceAt(point("h8"))); !loses {
				b.Fatal("no warning")
			}
		}
	})
	b.Run("Suggest", func(b *testing.B) {
		for b.Loop() {
			must(review.Suggest(b.Context(), pos))
		}
	})
}

func TestTheCoachWarnsOfAnUnblockedThreeEvenWhereABlockLosesLater(t *testing.T) {
	// After either block, Black makes two open threes on e11.
	pos := position(newGame(t, core.Gomoku(15), "h4 a1 i4 o1 c11 a15 d11 o15 e12 o8 e13 a6 j4"))
	j, loses, err := review.Check(t.Context(), pos, core.PlaceAt(point("l14")))
	if err != nil || !loses || j.Reason != game.ReasonLeftOpenThree || review.PurposeOf(pos, j.Better) != game.PurposeStopThree {
		t.Errorf("%v, %+v, %v", loses, j, err)
	}
}
