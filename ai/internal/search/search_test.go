package search

import (
	"context"
	"errors"
	"flag"
	"reflect"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/goleak"

	"gomoku/ai/engine"
	"gomoku/core"
)

// A fixed seed makes the property tests repeatable; -rapid.seed overrides it.
func init() { _ = flag.Set("rapid.seed", "1") }

// middleGames are quiet enough to last through a long search.
var middleGames = []string{
	"h8 h9 j10 i9 g9 i7 i8 j8",
	"b2 d4 c5 e5 f6 e3 e4 c3",
	"h8 i9 f6 g7 h6 h7 f7 g6 g5 i7 j7 f8",
	"m13 l12 n11 k12 m12 m11 l10 k13",
}

func after(tb testing.TB, moves string) core.Position {
	tb.Helper()
	pos := core.NewPosition(core.Gomoku(15), core.Black)
	for name := range strings.FieldsSeq(moves) {
		p, err := core.ParsePoint(name)
		if err := errors.Join(err, pos.Play(p)); err != nil {
			tb.Fatal(err)
		}
	}
	return pos
}

func think(ctx context.Context, tb testing.TB, request engine.Request) engine.Result {
	tb.Helper()
	result, err := New(Options{HashBytes: 1 << 20, Noise: 4, Seed: 1}).Search(ctx, request)
	if err != nil {
		tb.Fatal(err)
	}
	pos := request.Position
	for _, p := range result.Line {
		if err := pos.Play(p); err != nil {
			tb.Fatalf("line %v: %v", result.Line, err)
		}
	}
	if result.Line[0] != result.Move {
		tb.Fatalf("line %v does not start with %v", result.Line, result.Move)
	}
	return result
}

func TestForcedResults(t *testing.T) {
	for _, test := range []struct{ name, moves, score, oneOf string }{
		{"five", "h8 g8 i8 a1 j8 a3 k8 a5", "+M1", "l8"},
		{"open three", "h8 a1 i8 a8 j8 a15", "+M3", "g8 k8"},
		{"four-three", "h8 g8 i8 a1 j8 a8 k9 a15 k10 o1", "+M5", "k8 l8"},
		{"open four against", "h8 a1 i8 a8 j8 a15 k8", "-M2", "g8 l8"},
		{"two threes against", "h8 a1 i8 a8 j9 a15 j10 o1 j8", "-M4", "g8 k8 j7 j11"},
	} {
		result := think(t.Context(), t, engine.Request{Position: after(t, test.moves)})
		if result.Score.String() != test.score || !strings.Contains(test.oneOf, result.Move.String()) {
			t.Errorf("%s: %v with %v, want %s with one of %s", test.name, result.Move, result.Score, test.score, test.oneOf)
		}
	}
}

func TestAnOnlyMoveIsPlayedAtOnce(t *testing.T) {
	for moves, want := range map[string]string{"": "h8", "h8 g8 i8 a1 j8 a8 k8": "l8"} {
		result := think(t.Context(), t, engine.Request{Position: after(t, moves)})
		if result.Move.String() != want || result.Depth != 1 {
			t.Errorf("after %q: %v at depth %d, want %s at depth 1", moves, result.Move, result.Depth, want)
		}
	}
}

func TestATimedSearchScoresAnOnlyMove(t *testing.T) {
	// The bubble's clock stands still, so the depth is the only limit that is reached.
	synctest.Test(t, func(t *testing.T) {
		request := engine.Request{Position: after(t, "h8 g8 i8 a1 j8 a8 k8"), Limits: engine.Limits{Time: time.Second, Depth: 4}}
		if result := think(t.Context(), t, request); result.Move.String() != "l8" || result.Depth != 4 {
			t.Errorf("got %v at depth %d, want l8 at depth 4", result.Move, result.Depth)
		}
	})
}

func TestLimitsAndProgress(t *testing.T) {
	var depths []int
	request := engine.Request{Position: after(t, middleGames[0]), Limits: engine.Limits{Depth: 5}}
	request.Progress = func(r engine.Result) { depths = append(depths, r.Depth) }
	if think(t.Context(), t, request); !reflect.DeepEqual(depths, []int{1, 2, 3, 4, 5}) {
		t.Errorf("reported depths %v", depths)
	}
	request.Limits = engine.Limits{Nodes: 20_000}
	first, second := think(t.Context(), t, request), think(t.Context(), t, request)
	if first.Nodes < 20_000 || first.Nodes > 20_010 || !reflect.DeepEqual(first, second) {
		t.Errorf("20,000 nodes gave %+v, then %+v", first, second)
	}
	request.Limits = engine.Limits{Time: 1}
	if result := think(t.Context(), t, request); result.Nodes > 2*pollNodes {
		t.Errorf("searched %d nodes with no time", result.Nodes)
	}
}

func TestCancellingStopsWithinOnePoll(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var cancelledAt int64
	result := think(ctx, t, engine.Request{Position: after(t, middleGames[0]), Progress: func(r engine.Result) {
		if r.Depth == 7 {
			cancelledAt = r.Nodes
			cancel()
		}
	}})
	if cancelledAt == 0 || result.Nodes > cancelledAt+pollNodes+2 {
		t.Errorf("cancelled at node %d, stopped at %d", cancelledAt, result.Nodes)
	}
}

func TestTheTreeAllocatesNothing(t *testing.T) {
	e := New(Options{HashBytes: 1 << 16})
	if _, err := e.Search(t.Context(), engine.Request{Position: after(t, middleGames[2]), Limits: engine.Limits{Depth: 1}}); err != nil {
		t.Fatal(err)
	}
	if n := testing.AllocsPerRun(1, func() { e.workers[0].search(-infinite, infinite, 7*onePly, 0) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func BenchmarkSearch(b *testing.B) {
	var nodes, depths, searches int64
	for b.Loop() {
		e := New(Options{HashBytes: 32 << 20})
		for _, moves := range middleGames {
			result, err := e.Search(b.Context(), engine.Request{Position: after(b, moves), Limits: engine.Limits{Nodes: 500_000}})
			if err != nil {
				b.Fatal(err)
			}
			nodes, depths, searches = nodes+result.Nodes, depths+int64(result.Depth), searches+1
		}
	}
	b.ReportMetric(float64(nodes)/b.Elapsed().Seconds(), "nodes/s")
	b.ReportMetric(float64(depths)/float64(searches), "depth")
}

func TestSeveralLinesAreDistinctAndInOrder(t *testing.T) {
	pos := after(t, middleGames[0])
	for _, limits := range []engine.Limits{{Depth: 6}, {Nodes: 30_000}} {
		result := think(t.Context(), t, engine.Request{Position: pos, Limits: limits, Lines: 4})
		seen, last := map[core.Point]bool{result.Move: true}, infinite
		for _, other := range result.Others {
			if seen[other.Move] || other.Score > last || other.Line[0] != other.Move || pos.Check(other.Move) != nil {
				t.Errorf("%+v: %+v", limits, result)
			}
			seen[other.Move], last = true, other.Score
		}
		if len(seen) < 3 || limits.Depth > 0 && (len(seen) != 4 || result.Others[0].Score > result.Score) {
			t.Errorf("%+v: %+v", limits, result)
		}
	}
}

func TestThreadsShareTheWorkAndStop(t *testing.T) {
	defer goleak.VerifyNone(t)
	e := New(Options{HashBytes: 1 << 16, Threads: 3})
	for _, moves := range middleGames {
		pos := after(t, moves)
		result, err := e.Search(t.Context(), engine.Request{Position: pos, Limits: engine.Limits{Nodes: 20_000}})
		if err := errors.Join(err, pos.Play(result.Move)); err != nil {
			t.Fatal(err)
		}
		if own := e.workers[0].nodes; result.Nodes <= own {
			t.Errorf("%d nodes in all, %d of them the first thread's", result.Nodes, own)
		}
	}
}

func TestAnAimGivesUnsteadyMovesMoreTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := newBudget(t.Context(), engine.Limits{Aim: time.Second})
		time.Sleep(800 * time.Millisecond)
		if !b.worthAnotherDepth(0) || b.worthAnotherDepth(8) {
			t.Error("only the unsteady move should go on")
		}
	})
}
