package survey_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"gomoku/ai"
	"gomoku/ai/engine"
	"gomoku/ai/proof"
	"gomoku/ai/survey"
	"gomoku/core"
	"gomoku/core/opening"
)

func points(t testing.TB, names string) (list []core.Point) {
	t.Helper()
	for name := range strings.FieldsSeq(names) {
		p, err := core.ParsePoint(name)
		if err != nil {
			t.Fatal(err)
		}
		list = append(list, p)
	}
	return list
}

func after(t testing.TB, variant core.Variant, moves string) core.Position {
	t.Helper()
	pos := core.NewPosition(core.Rules{Size: 15, Line: 5, Variant: variant}, core.Black)
	for _, p := range points(t, moves) {
		if err := pos.Play(p); err != nil {
			t.Fatal(err)
		}
	}
	return pos
}

func judge() engine.Engine { return ai.NewEngine(ai.MaxLevel, ai.EngineOptions{HashBytes: 1 << 20}) }

func lines(best engine.Result) []engine.Result { return append([]engine.Result{best}, best.Others...) }

func sorted(list []core.Point) string {
	names := strings.Fields(strings.Trim(fmt.Sprint(list), "[]"))
	slices.Sort(names)
	return strings.Join(names, " ")
}

func TestDefencesAreToldFromLosingMoves(t *testing.T) {
	for _, c := range []struct {
		name                   string
		variant                core.Variant
		moves, barred, holding string
	}{
		{"an open three", core.Freestyle, "h8 a1 i8 o1 j8", "", "g8 k8"},
		{"a barred defence", core.Freestyle, "h8 a1 i8 o1 j8", "g8", "k8"},
		{"a split three", core.Freestyle, "h8 a1 i8 o1 k8", "", "g8 j8 l8"},
		{"fours gain time", core.Freestyle, "h8 a1 i8 a2 o15 a3 j8", "", "a4 a5 g8 k8"},
		{"an open four", core.Freestyle, "h8 a1 i8 o1 j8 a15 k8", "", ""},
		{"winning first", core.Freestyle, "h8 a1 i8 a2 j8 a3 o15 a4 k8", "", "a5"},
		{"the block is forbidden", core.Renju, "f8 d12 g8 e11 h6 f10 h7 o1 c13 g9", "", ""},
	} {
		pos, barred := after(t, c.variant, c.moves), points(t, c.barred)
		found := survey.FindDefences(t.Context(), pos, barred, func(survey.Defences) {})
		legal := 15*15 - pos.Board.Stones() - len(barred) - len(pos.Forbidden(pos.ToMove))
		if got := sorted(found.Holding); got != c.holding || len(found.Threat) == 0 || len(found.Holding)+len(found.Losing) != legal {
			t.Errorf("%s: %q hold and %d of %d lose to %v", c.name, got, len(found.Losing), legal, found.Threat)
		}
	}
}

func TestDefencesAgreeWithTheSolverOnEachMove(t *testing.T) {
	pos := after(t, core.Freestyle, "h8 h9 i8 a1 i7") // no three yet
	found := survey.FindDefences(t.Context(), pos, nil, func(survey.Defences) {})
	if len(found.Holding) == 0 || len(found.Losing) == 0 {
		t.Fatalf("got %+v", found)
	}
	for _, p := range slices.Concat(found.Holding, found.Losing[len(found.Losing)-10:]) {
		next := pos
		_ = next.Play(p)
		if won := proof.Solve(t.Context(), next, proof.VCT, proof.Limits{}).Verdict == proof.Proven; won == slices.Contains(found.Holding, p) {
			t.Errorf("%v: the opponent wins: %v", p, won)
		}
	}
}

func TestWithoutAThreatNothingIsSorted(t *testing.T) {
	found := survey.FindDefences(t.Context(), after(t, core.Freestyle, "h8 i9"), nil, func(survey.Defences) { t.Error("progress") })
	if found.Unsure || len(found.Threat)+len(found.Holding)+len(found.Losing) > 0 {
		t.Errorf("got %+v", found)
	}
}

func TestACancelledSurveyLeavesMovesUndecided(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	found := survey.FindDefences(ctx, after(t, core.Freestyle, "h8 a1 i8 o1 j8"), nil, func(so survey.Defences) {
		if len(so.Losing) == 3 {
			cancel()
		}
	})
	if len(found.Losing) != 3 || len(found.Undecided) != 217 {
		t.Errorf("got %+v", found)
	}
}

func TestRateScoresEvenLosingMovesForTheMover(t *testing.T) {
	request := engine.Request{Position: after(t, core.Freestyle, "h8 a1 i8 a2 j8 a3 k8 a4"), Lines: 3, Limits: engine.Limits{Nodes: 1000}}
	best, err := survey.Rate(t.Context(), judge(), request, points(t, "o15 a5 g8"))
	var got []string
	for _, line := range lines(best) {
		got = append(got, fmt.Sprint(line.Move, line.Score))
	}
	if want := "g8 +M1, a5 +M3, o15 -M2"; err != nil || strings.Join(got, ", ") != want {
		t.Errorf("got %v, %v, want %s", got, err, want)
	}
}

// mirage scores a position by the column of Black's stone: a glance takes the a-file for level, and a deeper look the c-file.
type mirage struct{}

func (mirage) Search(_ context.Context, request engine.Request) (engine.Result, error) {
	level := 0
	if request.Limits.Nodes > 500 {
		level = 2
	}
	result := engine.Result{Nodes: request.Limits.Nodes}
	for p := range request.Position.Board.Points() {
		if request.Position.Board.At(p) == core.Black {
			result.Score = engine.Score(100*(p.X-level) + p.Y)
			if level == 2 && p.X < 2 {
				result.Score = 900
			}
		}
	}
	return result, nil
}

func TestBalanceIsNotFooledByAGlance(t *testing.T) {
	pos := after(t, core.Freestyle, "")
	pos.Board.Set(core.Point{X: 14, Y: 13}, core.White) // so that no two points are alike
	best, err := survey.Balance(t.Context(), mirage{}, engine.Request{Position: pos, Lines: 2, Limits: engine.Limits{Nodes: 1000}}, opening.Area{})
	if got := fmt.Sprint(best.Move, best.Score, best.Others[0].Move, best.Others[0].Score); err != nil || got != "c1 0 c2 -1" {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestBalancedStonesKeepToTheirAreasAndDiffer(t *testing.T) {
	for _, areas := range [][]opening.Area{{{Within: 3}}, {{Within: 3}, {Within: 5}}} {
		request := engine.Request{Position: after(t, core.Renju, "h8"), Lines: 100, Limits: engine.Limits{Nodes: 1}}
		best, err := survey.Balance(t.Context(), judge(), request, areas...)
		if want := map[int]int{1: 2, 2: 26}[len(areas)]; err != nil || len(lines(best)) != want { // direct and indirect; the named openings
			t.Fatalf("got %d lines, %v, want %d", len(lines(best)), err, want)
		}
		if !slices.IsSortedFunc(lines(best), func(a, b engine.Result) int { return int(max(a.Score, -a.Score) - max(b.Score, -b.Score)) }) {
			t.Errorf("not the most level first: %+v", best)
		}
	}
	request := engine.Request{Position: after(t, core.Renju, ""), Barred: points(t, "h8")}
	if _, err := survey.Balance(t.Context(), judge(), request, opening.Area{Within: 1}); !errors.Is(err, engine.ErrNoMove) {
		t.Errorf("with every point barred: %v", err)
	}
}

func TestFifthMovesCanAllBeOffered(t *testing.T) {
	pos := after(t, core.Renju, "h8 h9 h10 h7") // its own mirror image
	best, err := survey.Fifths(t.Context(), judge(), engine.Request{Position: pos, Lines: 8, Limits: engine.Limits{Depth: 2}})
	if err != nil || len(lines(best)) != 8 {
		t.Fatalf("got %+v, %v", best, err)
	}
	var taken []core.Point
	for _, line := range lines(best) {
		if slices.Contains(taken, line.Move) {
			t.Errorf("%v is a twin of a better move", line.Move)
		}
		taken = append(taken, opening.Twins(&pos.Board, line.Move)...)
	}
}

func BenchmarkDefences(b *testing.B) {
	for name, moves := range map[string]string{"three": "h8 h9 i8 i9 j8", "quiet": "h8 h9 i8 a1 i7", "middle": "h8 i9 j8 i8 i7 g9 h6 k9 h9 h7 j6"} {
		b.Run(name, func(b *testing.B) {
			for pos := after(b, core.Freestyle, moves); b.Loop(); {
				survey.FindDefences(b.Context(), pos, nil, func(survey.Defences) {})
			}
		})
	}
}

func BenchmarkBalance(b *testing.B) {
	for stones := 1; stones <= 2; stones++ {
		b.Run(fmt.Sprint(stones), func(b *testing.B) {
			for request := (engine.Request{Position: after(b, core.Freestyle, "h8 h9 j10"), Lines: 3, Limits: engine.Limits{Nodes: 1}}); b.Loop(); {
				if _, err := survey.Balance(b.Context(), judge(), request, make([]opening.Area, stones)...); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
