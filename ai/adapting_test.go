package ai

import (
	"testing"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
	"gomoku/core/session"
)

func isOver(s *game.State) bool { return s.Result.Over() }

func TestTheAdaptingOpponentPlaysEveryRuleOpeningAndBoard(t *testing.T) {
	all := []core.Rules{core.TicTacToe(), {Size: 4, Line: 4}, {Size: 7, Line: 3}, {Size: core.MaxSize, Line: 6}, {Size: 6, Line: 5, Variant: core.Unjudged}}
	for _, variant := range []core.Variant{core.Freestyle, core.Standard, core.Renju, core.Omok, core.Caro, core.CaroOverline} {
		all = append(all, core.Rules{Size: 9, Line: 5, Variant: variant, FoulsLose: variant == core.Renju})
	}
	seed := uint64(0)
	for _, rules := range all {
		for _, rule := range opening.Fitting(rules) {
			seed++
			strengths := []Strength{MinStrength, 1100, 2000}
			players := [2]session.Player{NewAdaptingPlayer(strengths[seed%3], seed), NewAdaptingPlayer(strengths[seed/3%3], ^seed)}
			done := func(s *game.State) bool { return isOver(s) || s.Board.Full() }
			if state, actions := takeTurns(t, game.Setup{Rules: rules, Opening: rule, First: core.Black}, players, done); state.Result.Ending == core.ByFoul {
				t.Errorf("it fouled: %s", actions)
			}
		}
	}
}

func TestHabitsImproveWithEveryPoint(t *testing.T) {
	for s := MinStrength; s < MaxStrength; s++ {
		weaker, stronger := habitsAt(s), habitsAt(s+1)
		if stronger.carelessness >= weaker.carelessness || stronger.instinct > weaker.instinct || stronger.nodes < weaker.nodes {
			t.Fatalf("%+v, then %+v", weaker, stronger)
		}
	}
}

func TestItFillsTheGapBetweenLevels2And3(t *testing.T) {
	const games = 40
	between := (Level(2).Strength() + Level(3).Strength()) / 2
	for level, want := range map[Level][2]int{2: {28, 39}, 3: {1, 12}} {
		won := 0
		for seed := range uint64(games) {
			players := [2]session.Player{NewPlayer(level, seed), NewAdaptingPlayer(between, seed)}
			state, _ := takeTurns(t, game.Setup{Rules: core.Gomoku(15), First: core.Black}, players, isOver)
			won += game.Score{}.With(&state).Wins[core.SeatB]
		}
		if won < want[0] || won > want[1] {
			t.Errorf("it won %d of %d against level %d", won, games, level)
		}
	}
}

func TestEvenAtItsWeakestItPlaysNoRandomStone(t *testing.T) {
	for seed := range uint64(20) {
		before := core.NewBoard(15)
		players := [2]session.Player{NewPlayer(2, seed), NewAdaptingPlayer(MinStrength, seed)}
		takeTurns(t, game.Setup{Rules: core.Gomoku(15), First: core.Black}, players, func(s *game.State) bool {
			for p := range s.Board.Points() {
				if s.Board.At(p) == core.White && before.Free(p) && !inLineWithAStone(&before, p) {
					t.Errorf("seed %d: %v is on its own", seed, p)
				}
			}
			before = s.Board
			return isOver(s)
		})
	}
}

func inLineWithAStone(board *core.Board, p core.Point) bool {
	for _, d := range core.Directions() {
		for steps := -2; steps <= 2; steps++ {
			if board.At(p.Step(d, steps)) != core.Empty {
				return true
			}
		}
	}
	return false
}
