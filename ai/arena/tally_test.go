package arena_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"gomoku/ai/arena"
	"gomoku/core"
)

// chancePair is two games that A wins with the given chances.
func chancePair(random *rand.Rand, chances ...float64) (pair arena.Pair) {
	for i, chance := range chances {
		if pair[i].Winner = core.White; random.Float64() < chance {
			pair[i].Winner = core.Black
		}
	}
	return pair
}

func TestTheIntervalHoldsTheTruthNineteenTimesInTwenty(t *testing.T) {
	const trueLead = 70.44 // a score of 60%
	random := rand.New(rand.NewPCG(1, 1))
	// With lopsided openings, an interval worked out game by game would be too wide.
	for _, chances := range [][]float64{{0.6, 0.6}, {0.95, 0.25}} {
		held := 0
		for range 1000 {
			var tally arena.Tally
			for range 200 {
				tally.Add(chancePair(random, chances...))
			}
			if _, low, high := tally.Elo(); low < trueLead && trueLead < high {
				held++
			}
		}
		if held < 930 || held > 972 {
			t.Errorf("%v: held %d times in 1000", chances, held)
		}
	}
}

func TestEloAtKnownScores(t *testing.T) {
	if lead, _, _ := (arena.Tally{Wins: 9, Draws: 2, Pairs: [5]int{3: 2, 4: 3}}).Elo(); math.Abs(lead-400) > 1e-6 {
		t.Errorf("ten to one is %v", lead)
	}
	if lead, low, high := (arena.Tally{Wins: 2, Pairs: [5]int{4: 1}}).Elo(); !math.IsInf(lead, 1) || !(low < 0) || !math.IsInf(high, 1) {
		t.Errorf("one pair won is %v, from %v to %v", lead, low, high)
	}
}

func TestSPRTErrsNoMoreThanItsRisk(t *testing.T) {
	random, test := rand.New(rand.NewPCG(1, 2)), arena.SPRT{Elo1: 70.44, Risk: 0.05}
	for chance, want := range []arena.Verdict{arena.AcceptElo0, arena.AcceptElo1} {
		score, wrong := 0.5+0.1*float64(chance), 0
		for range 1000 {
			var tally arena.Tally
			for test.Verdict(tally) == arena.Undecided {
				tally.Add(chancePair(random, score, score))
			}
			if test.Verdict(tally) != want {
				wrong++
			}
		}
		if wrong < 20 || wrong > 65 {
			t.Errorf("at a score of %v: wrong %d times in 1000", score, wrong)
		}
	}
}
