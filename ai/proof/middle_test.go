package proof_test

import (
	"math/rand/v2"
	"reflect"
	"sync"
	"testing"

	"gomoku/ai/proof"
	"gomoku/core"
)

// middleGames scatters stones about the centre, until just before a side has a four.
func middleGames(variant core.Variant, count int) []core.Position {
	random, all := rand.New(rand.NewPCG(uint64(variant), 0)), make([]core.Position, count)
	for i := range all {
		pos := core.NewPosition(rule(variant), core.Black)
		for range 12 + random.IntN(30) {
			next := pos
			if next.Play(core.Point{X: 3 + random.IntN(9), Y: 3 + random.IntN(9)}) != nil {
				continue
			}
			if again := passed(next); winsAtOnce(&again) {
				break
			}
			pos = next
		}
		all[i] = pos
	}
	return all
}

// On an open board brute force is too slow, but the search and the checker must still agree.
func TestOnlyALimitLeavesAMiddleGameUnknown(t *testing.T) {
	limits := proof.Limits{Nodes: 10_000}
	for _, variant := range variants {
		seen := map[proof.Verdict]int{}
		for i, pos := range middleGames(variant, 60) {
			fours, threats := proof.Solve(t.Context(), pos, proof.VCF, limits), proof.Solve(t.Context(), pos, proof.VCT, limits)
			seen[threats.Verdict]++
			if fours.Verdict == proof.Proven && threats.Verdict == proof.Refuted {
				t.Errorf("%v %d: a VCF but no VCT", variant, i)
			}
			for kind, result := range map[proof.Kind]proof.Result{proof.VCF: fours, proof.VCT: threats} {
				if result.Verdict == proof.Unknown && result.Nodes < limits.Nodes {
					t.Errorf("%v %d: the checker refused a proof of kind %v", variant, i, kind)
				}
				if result.Verdict != proof.Proven {
					continue
				}
				requireWin(t, pos, result)
				again, err := proof.SolveMove(t.Context(), pos, result.Proof.Move, kind, limits)
				if err != nil || again.Verdict == proof.Refuted || again.Verdict == proof.Unknown && again.Nodes < limits.Nodes {
					t.Errorf("%v %d: its first move gives %+v, %v", variant, i, again, err)
				}
			}
		}
		if seen[proof.Proven] == 0 || seen[proof.Refuted] == 0 {
			t.Errorf("%v: verdicts %v", variant, seen)
		}
	}
}

func TestAnswersDependOnNoOtherCall(t *testing.T) {
	var calls sync.WaitGroup
	for _, variant := range variants {
		for i, pos := range middleGames(variant, 10) {
			solve := func() proof.Result { return proof.Solve(t.Context(), pos, proof.VCT, proof.Limits{Nodes: 2000}) }
			first := solve()
			calls.Go(func() {
				if again := solve(); !reflect.DeepEqual(first, again) {
					t.Errorf("%v %d: %+v, then %+v", variant, i, first, again)
				}
			})
		}
	}
	calls.Wait()
}

func BenchmarkShortCalls(b *testing.B) {
	positions := middleGames(core.Renju, 200)
	for name, kind := range map[string]proof.Kind{"VCF": proof.VCF, "VCT": proof.VCT} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				proof.Solve(b.Context(), positions[i%len(positions)], kind, proof.Limits{Nodes: 2000})
			}
		})
	}
}
