package eval

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"gomoku/ai/engine"
	"gomoku/ai/internal/pattern"
	"gomoku/core"
)

func TestEachCombinationHasItsOwnNumber(t *testing.T) {
	var numbers []int
	for code := range 1 << 16 {
		if shapes := pattern.Code(code).Shapes(); slices.IsSorted(shapes[:]) {
			numbers = append(numbers, Combination(shapes))
		}
	}
	slices.Sort(numbers)
	if len(slices.Compact(numbers)) != Combinations || numbers[Combinations-1] != Combinations-1 {
		t.Errorf("%d numbers", len(numbers))
	}
}

func estimate(t *testing.T, rules core.Rules, moves string, s core.Symmetry) engine.Score {
	t.Helper()
	pos := core.NewPosition(rules, core.Black)
	for name := range strings.FieldsSeq(moves) {
		p, err := core.ParsePoint(name)
		if err := errors.Join(err, pos.Play(s.Apply(p, rules.Size))); err != nil {
			t.Fatal(err)
		}
	}
	b, model := new(pattern.Board), For(rules)
	b.Load(&pos, model.Grades())
	judge := new(Judge)
	judge.Load(model, &pos)
	return judge.Evaluate(b)
}

func TestTheBuiltInWeightsPreferTheCentreUnderEverySymmetry(t *testing.T) {
	for _, variant := range []core.Variant{core.Freestyle, core.Renju, core.Omok} {
		rules := core.Rules{Size: 15, Line: 5, Variant: variant}
		good, bad := estimate(t, rules, "h8 a1 i9 a15", 0), estimate(t, rules, "a1 h8 a15 i9", 0)
		if good <= 0 || bad >= 0 {
			t.Errorf("%v: %v with the centre, %v with the corners", variant, good, bad)
		}
		for s := range core.Symmetries {
			if turned := estimate(t, rules, "h8 a1 i9 a15", s); turned != good {
				t.Errorf("%v: %v under symmetry %d, not %v", variant, turned, s, good)
			}
		}
	}
}
