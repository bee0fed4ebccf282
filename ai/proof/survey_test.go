package proof_test

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gomoku/ai/proof"
	"gomoku/core"
)

func played(variant core.Variant, moves string) core.Position {
	pos := core.NewPosition(rule(variant), core.Black)
	for move := range strings.FieldsSeq(moves) {
		if err := pos.Play(point(move)); err != nil {
			panic(err)
		}
	}
	return pos
}

func TestSurveyAgreesWithBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pos, known := crowded(t, 7), brute{}
		survey := proof.NewSurvey(pos)
		if cause := survey.Run(t.Context(), proof.Budget{Threads: 3}); cause != 0 {
			t.Fatal(cause)
		}
		found, legal := survey.Progress().Moves, successors(pos)
		if len(found) != len(legal) {
			t.Fatalf("%d moves, want %d", len(found), len(legal))
		}
		for _, f := range found {
			next, want := legal[f.Move], proof.Refuted
			if next.Result.Winner == pos.ToMove || !next.Result.Over() && known.loses(next, proof.VCT) {
				want = proof.Proven
				requireWin(t, pos, f.Result)
			}
			if f.Verdict != want || want == proof.Proven && f.Line[0] != f.Move {
				t.Fatalf("%+v, want %v", f, want)
			}
		}
	})
}

// No verdict on this comes within minutes.
const hardGame = "m10 m12 j11 k14 i14 k11 k10 l9 i12 l13 j15 j12 h13 g14"

func TestASearchGoesOnWhenItsMemoryIsFull(t *testing.T) {
	const memory, nodes = 200 << 10, 150_000
	pos := played(core.Freestyle, hardGame)
	if result := proof.Solve(t.Context(), pos, proof.VCT, proof.Limits{Nodes: nodes, Memory: memory}); result.Cause != proof.OutOfNodes {
		t.Errorf("%+v", result)
	}
	survey := proof.NewSurvey(pos)
	cause := survey.Run(t.Context(), proof.Budget{Nodes: nodes, Memory: memory, Threads: 2})
	if used := survey.Progress().Memory; cause != proof.OutOfNodes || used > memory {
		t.Errorf("%v, with %d bytes", cause, used)
	}
}

func TestASurveyInShortRunsAndLittleMemoryFindsTheSame(t *testing.T) {
	pos := played(core.Freestyle, "d4 e5 c1 f2 f6 f4 d6 a7 f3 a1 a3 e1 c7 b6")
	whole, pieces := proof.NewSurvey(pos), proof.NewSurvey(pos)
	if cause := whole.Run(t.Context(), proof.Budget{Threads: 1}); cause != 0 {
		t.Fatal(cause)
	}
	runs := 1
	for pieces.Run(t.Context(), proof.Budget{Nodes: 2_000, Memory: 200 << 10, Threads: 1 + runs%3}) == proof.OutOfNodes {
		runs++
	}
	want := map[core.Point]proof.Verdict{}
	for _, f := range whole.Progress().Moves {
		want[f.Move] = f.Verdict
	}
	found := pieces.Progress()
	for _, f := range found.Moves {
		if f.Verdict != want[f.Move] {
			t.Errorf("%v is %v, want %v", f.Move, f.Verdict, want[f.Move])
		} else if f.Verdict == proof.Proven {
			requireWin(t, pos, f.Result)
		}
	}
	if runs < 3 || found.Count(proof.Proven) == 0 {
		t.Errorf("%d runs and %d wins show nothing", runs, found.Count(proof.Proven))
	}
}

func BenchmarkSurvey(b *testing.B) {
	for _, threads := range slices.Compact([]int{1, runtime.GOMAXPROCS(0)}) {
		for _, megabytes := range []int64{4, 512} {
			b.Run(fmt.Sprintf("threads=%d/MB=%d", threads, megabytes), func(b *testing.B) {
				var progress proof.Progress
				for b.Loop() {
					survey := proof.NewSurvey(played(core.Freestyle, hardGame))
					survey.Run(b.Context(), proof.Budget{Nodes: 5_000_000, Memory: megabytes << 20, Threads: threads})
					progress = survey.Progress()
				}
				b.ReportMetric(float64(progress.Nodes)/progress.Time.Seconds(), "nodes/s")
				b.ReportMetric(float64(progress.Memory)/(1<<20), "MB")
			})
		}
	}
}
