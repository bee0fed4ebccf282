package ai

import (
	"math/rand/v2"
	"testing"

	"gomoku/core/game"
)

func played(results []Result, scores ...float64) []Result {
	for _, score := range scores {
		results = append(results, Result{Opponent: NextStrength(results), Score: score})
	}
	return results
}

func TestTheOpponentFollowsEachResult(t *testing.T) {
	if got := NextStrength(nil); got != FirstStrength {
		t.Errorf("a new player meets %d", got)
	}
	results := played(nil, 1, 1, 0, 0.5, 0, 1, 1, 1, 1, 0, 1, 0)
	for i, result := range results {
		change := float64(NextStrength(results[:i+1]) - result.Opponent)
		if (change > 0) != (result.Score == 1) || (change < 0) != (result.Score == 0) {
			t.Errorf("game %d, with a score of %v, moves it by %v", i+1, result.Score, change)
		}
	}
}

func TestTenGamesReachEitherEnd(t *testing.T) {
	if got := NextStrength(played(nil, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1)); got != MaxStrength {
		t.Errorf("after wins: %d", got)
	}
	if got := NextStrength(played(nil, 0, 0, 0, 0)); got != MinStrength {
		t.Errorf("after losses: %d", got)
	}
}

func TestGamesAgainstTheLevelsCountByTheirSurprise(t *testing.T) {
	for _, c := range []struct {
		result    Result
		low, high Strength
	}{
		{Result{Opponent: Level(1).Strength(), Score: 1}, 0, 10},
		{Result{Opponent: MaxLevel.Strength(), Score: 0}, -10, 0},
		{Result{Opponent: Level(6).Strength(), Score: 1}, 300, 400},
	} {
		if change := NextStrength([]Result{c.result}) - FirstStrength; change < c.low || change > c.high {
			t.Errorf("%+v moves it by %d", c.result, change)
		}
	}
}

func TestAnyPersonComesToWinAboutHalf(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, takeBacks := range []int{0, 2} {
		for person := Strength(400); person <= Level(8).Strength(); person += 200 {
			var won float64
			for range 20 {
				var results []Result
				for number := range 40 {
					result := Result{Opponent: NextStrength(results), TakeBacks: takeBacks}
					if random.Float64() < person.Rating().Expected(result.Opponent.Rating()) {
						result.Score = 1
					}
					if results = append(results, result); number >= 10 {
						won += result.Score
					}
				}
			}
			if share := won / 600; share < 0.43 || share > 0.57 {
				t.Errorf("a person of %d with %d take-backs wins %.0f%%", person, takeBacks, 100*share)
			}
		}
	}
}

func TestSomeoneWhoTakesBackEveryLossIsNotDrivenToTheTop(t *testing.T) {
	const person Strength = 1200
	var results []Result
	for range 40 {
		opponent := NextStrength(results)
		// One more take-back for each 100 points, from an opponent that is 200 weaker.
		results = append(results, Result{Opponent: opponent, Score: 1, TakeBacks: int(max(0, opponent-person+200) / 100)})
	}
	if got := NextStrength(results); got < person-200 || got > person+400 {
		t.Errorf("the opponent has come to %d", got)
	}
}

func TestEveryBuiltInOpponentHasARating(t *testing.T) {
	for level := MinLevel; level <= MaxLevel; level++ {
		got, builtIn := StrengthOf(game.Player{Level: int(level)})
		if !builtIn || got.Level() != level || got.BetweenLevels() != float64(level) || level > MinLevel && got <= (level-1).Strength() {
			t.Errorf("level %d: %d, %v", level, got, builtIn)
		}
	}
	for player, want := range map[game.Player]Strength{
		{}: 0, {Level: 10, External: true}: 0, Strength(1234).Player(): 1234, {Level: 2, Strength: 1 << 30}: MaxStrength, {Level: 99}: MaxLevel.Strength(),
	} {
		if got, builtIn := StrengthOf(player); got != want || builtIn != (want > 0) {
			t.Errorf("%+v: %d, %v", player, got, builtIn)
		}
	}
}
