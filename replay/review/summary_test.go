package review_test

import (
	"math"
	"slices"
	"testing"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/replay/review"
)

func TestAccuracyCountsOnlyASeatsRatedMoves(t *testing.T) {
	result := &game.Review{Moves: []game.Judgement{
		{}, {Class: game.ClassGood, Unrated: true}, {Class: game.ClassLosing, Slip: 0.8}, {Class: game.ClassBest, Seat: core.SeatB},
		{Class: game.ClassBest}, {Class: game.ClassBest}, {Class: game.ClassBest},
	}}
	for seat, want := range []float64{0.64, 1} {
		if got, ok := review.Accuracy(result, core.Seat(seat)); !ok || math.Abs(got-want) > 1e-9 {
			t.Errorf("seat %d: %v, want %v", seat, got, want)
		}
	}
}

func TestAnOutdatedReviewRatesNobody(t *testing.T) {
	result := &game.Review{Outdated: true, Moves: []game.Judgement{{Class: game.ClassLosing, Reason: game.ReasonLeftFour}}}
	if _, ok := review.Accuracy(result, core.SeatA); ok || len(review.Weaknesses(result, core.SeatA)) > 0 {
		t.Error("it has an accuracy or a weakness")
	}
}

func TestTheSummaryNamesTheShapeThatWon(t *testing.T) {
	for _, c := range []struct {
		rules        core.Rules
		board, moves string
		mover        core.Color
		want         game.WinKind
		number       int
	}{
		{freestyle, four, "h8 f4", core.White, game.WinFive, 2},
		{freestyle, doubleFour, "e4 f4 e3", core.Black, game.WinDoubleFour, 1},
		{freestyle, fourThree, "e4 f4 e3 e2 e7", core.Black, game.WinFourThree, 1},
		{freestyle, doubleThree, "e4 f4 e3 e2 e7", core.Black, game.WinDoubleThree, 1},
		{renju, trap, "e4 h8 f4", core.White, game.WinForbiddenBlock, 1},
	} {
		record := play(t, diagram(c.rules, c.mover, c.board, 0), c.moves)
		if s := must(review.Summarize(reviewed(t, record), record, record.End)); s.Finish != c.want || s.FinishNumber != c.number || !s.Decided {
			t.Errorf("%v: %+v", c.want, s)
		}
	}
}

func TestTurningPointsAreFewAndHoldTheDecisiveMove(t *testing.T) {
	result := &game.Review{Moves: []game.Judgement{{Class: game.ClassInaccuracy, Cost: 0.1, Seat: core.SeatB}, {Class: game.ClassGood}}}
	if got := review.TurningPoints(result); !slices.Equal(got, []int{0}) {
		t.Errorf("with nothing worse than an inaccuracy: %v", got)
	}
	for _, cost := range []float64{0.5, 0.2, 0.4, 0.3, 0.6, 0.7, 0.8} {
		result.Moves = append(result.Moves, game.Judgement{Class: game.ClassMistake, Cost: cost})
	}
	result.Moves = append(result.Moves, game.Judgement{Class: game.ClassLosing, Cost: 0.04, Color: core.Black})
	if got := review.TurningPoints(result); !slices.Equal(got, []int{2, 4, 6, 7, 8, 9}) {
		t.Errorf("turning points %v", got)
	}
	if a, b := review.Mistakes(result, core.SeatA), review.Mistakes(result, core.SeatB); len(a) != 8 || !slices.Equal(b, []int{0}) {
		t.Errorf("mistakes %v and %v", a, b)
	}
}

func TestAGameLostBySmallStepsStillShowsTheWin(t *testing.T) {
	slipped := game.Judgement{Class: game.ClassGood, Color: core.Black, Reason: game.ReasonAlreadyLost}
	blunder := game.Judgement{Class: game.ClassLosing, Color: core.Black, Cost: 0.5, Reason: game.ReasonAllowedWin}
	for _, c := range []struct {
		between float64
		want    []int
	}{{0.01, []int{0}}, {0.5, []int{0, 2}}} {
		result := &game.Review{Moves: []game.Judgement{blunder, {Class: game.ClassGood, Color: core.White, BlackWin: c.between}, slipped, slipped}}
		if got := review.TurningPoints(result); !slices.Equal(got, c.want) {
			t.Errorf("with %v between: %v", c.between, got)
		}
	}
}
