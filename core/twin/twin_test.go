package twin

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/internal/treetest"
)

// A fixed seed makes the property tests repeatable; -rapid.seed overrides it.
func init() { _ = flag.Set("rapid.seed", "1") }

func built(t rapid.TB, record *game.Record) Index {
	index, err := Build(context.Background(), record)
	if err != nil {
		t.Fatal(err)
	}
	return index
}

func TestAnyOrderInAnyImageIsATwinWhoseNotesAreTurnedToFit(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := rapid.IntRange(4, 20).Draw(t, "size")
		point := rapid.Custom(func(t *rapid.T) core.Point {
			return core.Point{X: rapid.IntRange(0, size-1).Draw(t, "x"), Y: rapid.IntRange(0, size-1).Draw(t, "y")}
		})
		points := rapid.SliceOfNDistinct(point, 3, 11, rapid.ID).Draw(t, "points")
		next, points := points[0], points[1:]
		turn := core.Symmetry(rapid.IntRange(0, 7).Draw(t, "turn"))
		var byColor [2][]core.Point
		record, one, other := treetest.Empty(size, core.Unjudged), game.Root, game.Root
		for i, p := range points {
			one, byColor[i%2] = record.Add(one, core.PlaceAt(p)), append(byColor[i%2], p)
		}
		byColor[0], byColor[1] = rapid.Permutation(byColor[0]).Draw(t, "black"), rapid.Permutation(byColor[1]).Draw(t, "white")
		for i := range points {
			other = record.Add(other, core.PlaceAt(turn.Apply(byColor[i%2][i/2], size)))
		}
		after := record.Add(other, core.PlaceAt(turn.Apply(next, size)))
		record.SetNote(other, game.Note{Comment: "!", Labels: []game.Label{{Point: turn.Apply(next, size), Text: "a"}}})
		twins, _ := built(t, record).Twins(one, 10)
		if one == other {
			if len(twins) != 0 {
				t.Fatalf("a node is its own twin: %v", twins)
			}
			return
		}
		if len(twins) != 1 || twins[0].Node != other {
			t.Fatalf("twins %v, want node %d", twins, other)
		}
		known := twins[0].Known(record)
		if known.Comment != "!" || len(known.Next) != 1 || known.Labels[0].Point != known.Next[0].Action.Point {
			t.Fatalf("known: %+v", known)
		}
		here, _ := record.StateAt(one)
		there, _ := record.StateAt(after)
		if err := here.Apply(known.Next[0].Action); err != nil || len(Fits(&here.Board, &there.Board)) == 0 {
			t.Fatalf("%v does not lead to the twin's next position: %v", known.Next[0].Action, err)
		}
	})
}

// plainTwins replays the root and every node from top on under the rules, and compares the boards.
func plainTwins(record *game.Record, top, id game.NodeID) (twins []game.NodeID) {
	here, _ := record.StateAt(id)
	for _, other := range slices.AppendSeq([]game.NodeID{game.Root}, record.Walk(top)) {
		there, _ := record.StateAt(other)
		if _, fits := Fit(&there.Position, &here.Position); fits && other != id {
			twins = append(twins, other)
		}
	}
	slices.Sort(twins)
	return twins
}

// The library makes the record too large to be indexed anew at each edit. The edits keep to the corners, and so have no twin in it.
func TestTheIndexFollowsEditsAndTheirUndoing(t *testing.T) {
	start := treetest.Library(1, maxEdits+100)
	rapid.Check(t, func(t *rapid.T) {
		record := start.Clone()
		top := record.Add(game.Root, core.Action{Kind: core.Pass})
		versions := []*game.Record{record}
		var index Index
		for step := range 25 {
			record = editAtRandom(t, record.Clone(), top, &versions)
			var followed bool
			if index, followed = index.Follow(record); !followed && step > 0 {
				t.Fatal("a small edit was not followed")
			}
			if !followed || step == 12 {
				index = built(t, record)
			}
			id := rapid.SampledFrom(slices.Collect(record.Walk(top))).Draw(t, "asked")
			twins, _ := index.Twins(id, 1000)
			var got []game.NodeID
			for _, twin := range twins {
				got = append(got, twin.Node)
			}
			if want := plainTwins(record, top, id); !slices.Equal(got, want) {
				t.Fatalf("twins of %d: %v, want %v", id, got, want)
			}
		}
	})
}

func editAtRandom(t *rapid.T, record *game.Record, top game.NodeID, versions *[]*game.Record) *game.Record {
	id := rapid.SampledFrom(slices.Collect(record.Walk(top))).Draw(t, "at")
	p := rapid.SampledFrom([]core.Point{{}, {X: 14}, {Y: 14}, {X: 14, Y: 14}}).Draw(t, "point")
	switch kind := rapid.IntRange(0, 9).Draw(t, "edit"); {
	case kind == 0 && id != top:
		record.Cut(id)
	case kind == 1:
		record.Turn(core.RotateRight)
	case kind == 2:
		record.Promote(id)
	case kind == 3:
		record.SetNote(id, game.Note{Setup: []game.Stone{{Point: p, Color: core.Color(rapid.IntRange(0, 2).Draw(t, "colour"))}}})
	case kind == 4:
		return rapid.SampledFrom(*versions).Draw(t, "version")
	default:
		record.Add(id, core.PlaceAt(p))
	}
	*versions = append(*versions, record)
	return record
}

func TestADeletedBranchThatUndoBringsBackIsFoundAgain(t *testing.T) {
	whole := treetest.Library(1, maxEdits+100)
	one, other := treetest.Node(whole, "a1 b1 c1"), treetest.Node(whole, "c1 b1 a1")
	cut := whole.Clone()
	cut.Cut(treetest.Node(cut, "c1"))
	index := built(t, cut)
	if twins, _ := index.Twins(one, 5); len(twins) != 0 {
		t.Errorf("after the cut: %v", twins)
	}
	index, _ = index.Follow(whole)
	if twins, _ := index.Twins(one, 5); !slices.Equal(twins, []Twin{{Node: other}}) {
		t.Errorf("after the undo: %v", twins)
	}
}

func TestManyEditsAskForANewIndex(t *testing.T) {
	record := treetest.Library(1, maxEdits+100)
	index, edited := built(t, record), record.Clone()
	edited.SetNote(game.Root, game.Note{Setup: []game.Stone{{Color: core.Black}}})
	if _, followed := index.Follow(edited); followed {
		t.Error("a change of every position was followed")
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Build(ctx, edited); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled build: %v", err)
	}
}

func TestOpeningChoicesAreNoTwinsAndHideNoMove(t *testing.T) {
	record := treetest.Of("h8 h9 i9 swap j9", "h8 i8 i9 keep a1", "h8 h9 g9")
	index, _ := Index{}.Follow(record)
	twins, more := index.Twins(treetest.Node(record, "h8 h9 i9 swap"), 1)
	if len(twins) != 1 || !more || twins[0].Node != treetest.Node(record, "h8 i8 i9") {
		t.Fatalf("twins %v, more %v", twins, more)
	}
	if next := twins[0].Known(record).Next; len(next) != 1 || next[0].Action.String() != "a1" {
		t.Errorf("next moves %v", next)
	}
}

func BenchmarkBuild(b *testing.B) {
	for _, moves := range []int{180_000, 1_800_000} {
		b.Run(fmt.Sprint(moves), func(b *testing.B) {
			record := treetest.Library(1, moves)
			b.ReportAllocs()
			for b.Loop() {
				built(b, record)
			}
		})
	}
}

// BenchmarkFollow is what the window's thread does after an edit.
func BenchmarkFollow(b *testing.B) {
	record := treetest.Library(1, 1_800_000)
	index, edited := built(b, record), record.Clone()
	added := treetest.Node(edited, "h8 h9 i9 g7 a1")
	for b.Loop() {
		next, _ := index.Follow(edited)
		if twins, _ := next.Twins(edited.Parent(added), 100); len(twins) == 0 {
			b.Fatal("no twins")
		}
	}
}
