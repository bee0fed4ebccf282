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
