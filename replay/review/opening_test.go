package review_test

import (
	"testing"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
	"gomoku/replay/review"
)

func opened(t *testing.T, variant core.Variant, rule opening.Rule, actions string) (*game.Record, *game.Review) {
	t.Helper()
	record := play(t, game.New(game.Setup{Rules: core.Rules{Size: 15, Line: 5, Variant: variant}, First: core.Black, Opening: rule}), actions)
	return record, reviewed(t, record)
}

func TestALopsidedOfferAndTheWrongColourAreErrors(t *testing.T) {
	for choice, wrong := range map[string]bool{"keep": true, "defer": true, "swap": false} {
		record, result := opened(t, core.Freestyle, opening.Swap2, "h8, k11, h9, "+choice+", resign B")
		for i, j := range result.Moves {
			if j.Unrated != (i < 2) || j.Seat != core.SeatA || (j.Reason == game.ReasonLopsided && j.Class == game.ClassMistake) != (i == 2) {
				t.Errorf("%s, move %d: %+v", choice, i+1, j)
			}
		}
		c := result.Choices[0]
		if c.Seat != core.SeatB || c.Step != 3 || (c.Reason == game.ReasonWrongColour && c.Better.Kind == core.Swap) != wrong {
			t.Errorf("%s: %+v", choice, c)
		}
		accuracy, _ := review.Accuracy(result, core.SeatB)
		if s := must(review.Summarize(result, record, record.End)); (s.Practise == review.WeakOpening) != wrong || (accuracy < 1) != wrong {
			t.Errorf("%s: %+v, accuracy %v", choice, s, accuracy)
		}
	}
}

func TestTheBetterStoneOfALopsidedOfferIsNoError(t *testing.T) {
	_, result := opened(t, core.Freestyle, opening.SwapFirst, "h8")
	first := result.Moves[0]
	if _, result = opened(t, core.Freestyle, opening.SwapFirst, first.Better.String()); !first.Class.IsError() || result.Moves[0].Class.IsError() {
		t.Errorf("%+v, then %+v", first, result.Moves[0])
	}
}

func TestFifthMovesAreJudgedForWhoOffersAndWhoPicks(t *testing.T) {
	const offers = "h8, h9, i9, keep, g7, offer i8, offer a1, pick "
	_, result := opened(t, core.Renju, opening.RIF, offers+"i8")
	if j := result.Moves[4]; j.Reason != game.ReasonWrongPick || j.Seat != core.SeatB || j.Better != point("a1") {
		t.Errorf("the pick: %+v", j)
	}
	if c := result.Choices[2]; c.Reason != game.ReasonWeakOffer || c.Seat != core.SeatA {
		t.Errorf("the offer: %+v", c)
	}
	if _, result = opened(t, core.Renju, opening.RIF, offers+"a1"); result.Moves[4].Class != game.ClassBest {
		t.Errorf("the right pick: %+v", result.Moves[4])
	}
}

func TestAStoneIsComparedOnlyWithThoseThatTheRuleAllows(t *testing.T) {
	_, result := opened(t, core.Freestyle, opening.Pro, "h8 h9 a1")
	if moves := result.Moves; !moves[0].Unrated || moves[1].Unrated || moves[2].Reason != game.ReasonGaveGround {
		t.Errorf("%+v", moves)
	}
}
