package proof_test

import (
	"errors"
	"slices"
	"testing"

	"gomoku/ai/proof"
	"gomoku/core"
)

func TestSolveMove(t *testing.T) {
	freestyle, foulsLose := rule(core.Freestyle), core.Rules{Size: 15, Line: 5, Variant: core.Renju, FoulsLose: true}
	tests := []struct {
		name, stones, move string
		rules              core.Rules
		kind               proof.Kind
		want               proof.Verdict
		err                error
	}{
		{"the winning four", fourThree, "e4", freestyle, proof.VCF, proof.Proven, nil},
		{"the wrong four", fourThree, "f4", freestyle, proof.VCF, proof.Refuted, nil},
		{"a spare four first", "OXXX . . ." + fourThree, "e11", freestyle, proof.VCF, proof.Proven, nil},
		{"a four instead of the five", "OXXXX . . ." + fourThree, "e4", freestyle, proof.VCF, proof.Proven, nil},
		{"a four that ignores a four", "XOOOO . . ." + fourThree, "e4", freestyle, proof.VCT, proof.Refuted, nil},
		{"a block that keeps the threat", "XOOOO . . . ..XXX . . ..XXX", "f8", freestyle, proof.VCT, proof.Proven, nil},
		{"threes are no VCF", doubleThree, "e4", freestyle, proof.VCF, proof.Refuted, nil},
		{"threes", doubleThree, "e4", freestyle, proof.VCT, proof.Proven, nil},
		{"no threat", doubleThree, "o15", freestyle, proof.VCT, proof.Refuted, nil},
		{"a foul that loses", doubleThree, "e4", foulsLose, proof.VCT, proof.Refuted, nil},
		{"forbidden", doubleThree, "e4", rule(core.Renju), proof.VCT, proof.Unknown, core.ErrForbidden},
		{"taken", doubleThree, "d4", freestyle, proof.VCT, proof.Unknown, core.ErrOccupied},
		{"off the board", doubleThree, "z20", freestyle, proof.VCT, proof.Unknown, core.ErrOffBoard},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			for symmetry := range core.Symmetries {
				pos, move := diagram(test.rules, core.Black, test.stones, symmetry), symmetry.Apply(point(test.move), test.rules.Size)
				result, err := proof.SolveMove(t.Context(), pos, move, test.kind, proof.Limits{})
				if result.Verdict != test.want || !errors.Is(err, test.err) {
					t.Fatalf("%+v, %v", result, err)
				}
				if test.want == proof.Proven {
					requireWin(t, pos, result)
				}
			}
		})
	}
}

func TestLineEndsWhereTheDefenderMustPass(t *testing.T) {
	// After White's a4, the last empty point is Black's overline.
	pos := diagram(core.Rules{Size: 6, Line: 5, Variant: core.Renju}, core.White, `
		XOXOXO
		.XXXXX
		.OXOOX
		OXOXXO
		OXOOXO
		OOXXOX`, 0)
	result, err := proof.SolveMove(t.Context(), pos, point("a4"), proof.VCF, proof.Limits{})
	if err != nil || result.Verdict != proof.Proven || !slices.Equal(result.Line, []core.Point{point("a4")}) {
		t.Errorf("%+v, %v", result, err)
	}
}
