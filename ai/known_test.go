package ai

import (
	"testing"

	"gomoku/ai/engine"
	"gomoku/ai/proof"
	"gomoku/core"
)

// The values are from the literature that docs/strength.md names.

func TestBlackIsProvenToWinFourInARowFromSixBySix(t *testing.T) {
	for size := 6; size <= 8; size++ {
		pos := core.NewPosition(core.Rules{Size: size, Line: 4}, core.Black)
		_ = pos.Play(pos.Rules.Centre())
		result, err := NewEngine(MaxLevel, EngineOptions{}).Search(t.Context(), engine.Request{Position: pos, Limits: engine.Limits{Nodes: 100_000}})
		if err != nil || !result.Score.IsLoss() {
			t.Errorf("size %d: White's score is %v, %v", size, result.Score, err)
		}
	}
}

func TestKnownDrawsAreDrawnWithNoWinFoundOnTheWay(t *testing.T) {
	for _, rules := range []core.Rules{{Size: 4, Line: 4}, {Size: 5, Line: 4}, core.Gomoku(5), core.Gomoku(6), core.Gomoku(7), core.Gomoku(8)} {
		player, pos := NewEngine(MaxLevel, EngineOptions{}), core.NewPosition(rules, core.Black)
		for !pos.Result.Over() {
			result, err := player.Search(t.Context(), engine.Request{Position: pos, Limits: engine.Limits{Nodes: 10_000}})
			_, forced := result.Score.Distance()
			verdict := proof.Solve(t.Context(), pos, proof.VCT, proof.Limits{Nodes: 100_000}).Verdict
			if err != nil || forced || verdict != proof.Refuted {
				t.Fatalf("%+v, after %d stones: score %v, verdict %v, %v", rules, pos.Board.Stones(), result.Score, verdict, err)
			}
			if err := pos.Play(result.Move); err != nil {
				t.Fatal(err)
			}
		}
		if pos.Result.Winner != core.Empty {
			t.Errorf("%+v: %v won", rules, pos.Result.Winner)
		}
	}
}
