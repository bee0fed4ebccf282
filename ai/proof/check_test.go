package proof_test

import (
	"errors"
	"slices"
	"testing"

	"gomoku/ai/proof"
	"gomoku/core"
)

func solved(t *testing.T, pos core.Position, kind proof.Kind) *proof.Proof {
	t.Helper()
	result := proof.Solve(t.Context(), pos, kind, proof.Limits{})
	requireWin(t, pos, result)
	return result.Proof
}

func TestCheckMissesNoDefence(t *testing.T) {
	for _, variant := range []core.Variant{core.Freestyle, core.Caro} {
		pos := diagram(rule(variant), core.Black, doubleThree, 0)
		whole := solved(t, pos, proof.VCT)
		refused := 0
		for i, reply := range whole.Replies {
			damaged := *whole
			damaged.Replies = slices.Delete(slices.Clone(whole.Replies), i, i+1)
			got, want := proof.Check(pos, &damaged) == nil, replays(pos, &damaged)
			if got != want {
				t.Errorf("%v without %v: accepted is %v", variant, reply.Move, got)
			}
			if !got {
				refused++
			}
		}
		if refused < 3 {
			t.Errorf("%v: only %d defences are needed", variant, refused)
		}
	}
}

func TestCheckRefusesAnotherRuleOrPosition(t *testing.T) {
	tests := []struct {
		name     string
		from, to core.Variant
		toMove   core.Color
		stones   string
		changed  string
		want     error
	}{
		{"double three", core.Freestyle, core.Omok, core.Black, doubleThree, doubleThree, core.ErrForbidden},
		{"double four", core.Omok, core.Renju, core.Black, doubleFour, doubleFour, core.ErrForbidden},
		{"no trap", core.Renju, core.Standard, core.White, trap, trap, core.ErrOccupied},
		{"overline", core.Freestyle, core.Standard, core.Black, "XXXX.X", "XXXX.X", proof.ErrNoWin},
		{"shut in", core.Standard, core.Caro, core.Black, "OXXXX.O", "OXXXX.O", proof.ErrNoWin},
		{"unjudged", core.Freestyle, core.Unjudged, core.Black, fourThree, fourThree, proof.ErrNoWin},
		{"counter-four", core.Freestyle, core.Freestyle, core.Black, fourThree, counterFour, proof.ErrDefenderWins},
		{"distant four", core.Freestyle, core.Freestyle, core.Black, doubleThree, "XOOO.. . . . ." + doubleThree, proof.ErrDefenderWins},
	}
	for _, test := range tests {
		found := solved(t, diagram(rule(test.from), test.toMove, test.stones, 0), proof.VCT)
		if err := proof.Check(diagram(rule(test.to), test.toMove, test.changed, 0), found); !errors.Is(err, test.want) {
			t.Errorf("%s: %v, want %v", test.name, err, test.want)
		}
	}
}

func TestCheckRefusesMalformedProofs(t *testing.T) {
	pos := diagram(rule(core.Freestyle), core.Black, doubleThree, 0)
	good, outside := solved(t, pos, proof.VCT), core.Point{X: -1, Y: 40}
	loop := &proof.Proof{Move: point("e4")}
	loop.Threat = loop
	for name, test := range map[string]struct {
		proof *proof.Proof
		want  error
	}{
		"nothing":           {nil, proof.ErrNoWin},
		"no threat":         {&proof.Proof{Move: good.Move, Replies: good.Replies}, proof.ErrNoWin},
		"move off board":    {&proof.Proof{Move: outside}, core.ErrOffBoard},
		"defence off board": {&proof.Proof{Move: good.Move, Threat: good.Threat, Replies: []proof.Reply{{Move: outside}}}, core.ErrOffBoard},
		"loop":              {loop, core.ErrOccupied},
		"slow threat":       {&proof.Proof{Move: point("o15"), Threat: good}, proof.ErrSlowThreat},
	} {
		if err := proof.Check(pos, test.proof); !errors.Is(err, test.want) {
			t.Errorf("%s: %v, want %v", name, err, test.want)
		}
	}
}
