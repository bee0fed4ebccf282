package engine_test

import (
	"testing"

	"gomoku/ai/engine"
)

func TestScoresAreOrderedAndWritten(t *testing.T) {
	rising := []struct {
		score engine.Score
		text  string
	}{
		{engine.LossIn(2), "-M2"},
		{engine.LossIn(676), "-M676"},
		{-engine.MaxEstimate, "-20000"},
		{0, "0"},
		{engine.MaxEstimate, "20000"},
		{engine.WinIn(7), "+M7"},
		{engine.WinIn(1), "+M1"},
	}
	for i, test := range rising {
		if got := test.score.String(); got != test.text {
			t.Errorf("got %s, want %s", got, test.text)
		}
		if i > 0 && test.score <= rising[i-1].score {
			t.Errorf("%v is not above %v", test.score, rising[i-1].score)
		}
	}
}

func TestOnlyAForcedResultIsCertain(t *testing.T) {
	rising := []engine.Score{engine.LossIn(2), -engine.MaxEstimate, -100, 0, 100, engine.MaxEstimate, engine.WinIn(9)}
	for i, s := range rising[1:] {
		if s.Chance() <= rising[i].Chance() {
			t.Errorf("%v has a chance of %v, and %v of %v", s, s.Chance(), rising[i], rising[i].Chance())
		}
	}
	if engine.LossIn(2).Chance() != 0 || engine.Score(0).Chance() != 0.5 || engine.WinIn(9).Chance() != 1 {
		t.Error("the ends or the middle of the curve are off")
	}
}
