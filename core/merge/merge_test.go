package merge_test

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/internal/treetest"
	"gomoku/core/merge"
	"gomoku/core/opening"
)

// A fixed seed makes the property tests repeatable; -rapid.seed overrides it.
func init() { _ = flag.Set("rapid.seed", "1") }

func merged(t rapid.TB, into *game.Record, games ...*game.Record) (*game.Record, merge.Report) {
	t.Helper()
	record := into.Clone()
	merger := merge.Into(context.Background(), record)
	for _, from := range games {
		if err := merger.Game(from); err != nil {
			t.Fatal(err)
		}
	}
	report := merger.Finish()
	if err := record.Validate(); err != nil {
		t.Fatalf("%v in %s", err, treetest.Outline(record))
	}
	return record, report
}

func wantTree(t rapid.TB, record *game.Record, want string) {
	t.Helper()
	if got := treetest.Outline(record); got != want {
		t.Fatalf("got  %q\nwant %q", got, want)
	}
}

func label(point, text string) game.Label {
	p, _ := core.ParsePoint(point)
	return game.Label{Point: p, Text: text}
}

func noted(record *game.Record, line, comment string, labels ...game.Label) *game.Record {
	record.SetNote(treetest.Node(record, line), game.Note{Comment: comment, Labels: labels})
	return record
}

func turned(record *game.Record, by core.Symmetry) *game.Record {
	image := record.Clone()
	image.Turn(by)
	return image
}

func TestAGameInAnyImageJoinsTheSameLine(t *testing.T) {
	study := noted(treetest.Of("h8 h9 j10 i9"), "h8 h9 j10", "ours", label("i9", "a"))
	other := noted(treetest.Of("h8 h9 j10 g7 f6"), "h8 h9 j10", "theirs", label("i9", "b"), label("g7", "c"))
	for by := range core.Symmetries {
		record, report := merged(t, study, turned(other, by))
		wantTree(t, record, "0 1h8 2h9 3j10<i9:a/b><g7:c>{ours\n\ntheirs} 4i9 4g7 5f6")
		if want := (merge.Report{Games: 1, Added: 2, Notes: 1, Turned: by != 0}); report != want {
			t.Errorf("turned by %d: %+v", by, report)
		}
	}
}

func TestALabelStaysOnAMoveThatIsTurnedByItself(t *testing.T) {
	other := noted(treetest.Of("h8 h9", "h8 g7 a2"), "h8", "", label("h9", "direct"), label("g7", "indirect"))
	record, _ := merged(t, treetest.Of("h8 h9", "h8 i9"), other)
	wantTree(t, record, "0 1h8<h9:direct><i9:indirect> 2h9 2i9 3o14")
}

func TestAnEditedCopyOfACommentIsNotDoubled(t *testing.T) {
	short, long := noted(treetest.Of("h8"), "h8", "One"), noted(treetest.Of("h8"), "h8", "One\nTwo")
	record, _ := merged(t, short, long, short)
	wantTree(t, record, "0 1h8{One\nTwo}")
	record, _ = merged(t, noted(treetest.Of("h8"), "h8", "no win"), noted(treetest.Of("h8"), "h8", "win"))
	wantTree(t, record, "0 1h8{no win\n\nwin}")
}

// anyRecord has passes, set-up stones, moves on taken points and notes, on a board so small that records meet.
func anyRecord(t *rapid.T, name string) *game.Record {
	const size = 3
	record := treetest.Empty(size, rapid.SampledFrom([]core.Variant{core.Freestyle, core.Unjudged}).Draw(t, "rule"))
	record.First = rapid.SampledFrom([]core.Color{core.Black, core.Black, core.White}).Draw(t, "first")
	point := func() core.Point {
		i := rapid.IntRange(0, size*size-1).Draw(t, "point")
		return core.Point{X: i % size, Y: i / size}
	}
	for i := range rapid.IntRange(0, 25).Draw(t, "edits") {
		id := game.NodeID(rapid.IntRange(0, record.Len()-1).Draw(t, "at"))
		note, text := record.Note(id), fmt.Sprintf("%s%d.", name, i)
		switch rapid.IntRange(0, 11).Draw(t, "edit") {
		case 7:
			record.Fork(id)
		case 8:
			note.Setup = append(slices.Clip(note.Setup), game.Stone{Point: point(), Color: core.Color(rapid.IntRange(0, 2).Draw(t, "colour"))})
		case 9:
			note.Comment = text
		case 10:
			note.Labels = []game.Label{{Point: point(), Text: text}}
		case 11:
			note.Properties = []game.Property{{From: game.FromSGF, Name: "XX", Value: text}}
		default:
			record.Add(id, core.PlaceAt(point()))
		}
		record.SetNote(id, note)
	}
	record.End = record.MainEnd()
	record.Tolerate()
	return record
}

// facts lists each position, and each comment and label with its position.
func facts(record *game.Record) map[string]bool {
	all := map[string]bool{}
	for id := range record.Walk(game.Root) {
		state, _ := record.StateAt(id)
		images, note := core.ImagesOf(&state.Board), record.Note(id)
		key, _ := images.Key(state.ToMove)
		all[fmt.Sprint(key)] = true
		for text := range strings.FieldsSeq(note.Comment) {
			all[fmt.Sprint(key, text)] = true
		}
		for _, label := range note.Labels {
			for text := range strings.SplitSeq(label.Text, "/") {
				all[fmt.Sprint(key, images.Normal(label.Point), text)] = true
			}
		}
		for _, property := range note.Properties {
			all[property.Value] = true
		}
	}
	return all
}

func TestNothingOfEitherSideIsLost(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		ours, theirs := anyRecord(t, "a"), anyRecord(t, "b")
		ours.Add(game.Root, core.PlaceAt(core.Point{})) // an empty record would give up its start
		ours.Tolerate()
		ours.End = ours.MainEnd()
		before := treetest.Outline(ours)
		theirs = turned(theirs, core.Symmetry(rapid.IntRange(0, 7).Draw(t, "turn")))
		record, _ := merged(t, ours, theirs)
		held := facts(record)
		for _, side := range []*game.Record{ours, theirs} {
			for fact := range facts(side) {
				if !held[fact] {
					t.Fatalf("%q is lost\n%s\n%s\n%s", fact, before, treetest.Outline(theirs), treetest.Outline(record))
				}
			}
		}
		for id := range ours.Walk(game.Root) {
			if !record.Shares(ours, id) {
				t.Fatalf("node %d has moved", id)
			}
		}
		wantTree(t, ours, before)
	})
}

func TestARecordGainsNothingFromItself(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		ours := anyRecord(t, "a")
		record, _ := merged(t, ours, ours)
		wantTree(t, record, treetest.Outline(ours))
	})
}

func TestGamesMakeTheSamePositionsInAnyOrderAndImage(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		games := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) *game.Record {
			record := treetest.Empty(3, core.Unjudged)
			for _, i := range rapid.SliceOfNDistinct(rapid.IntRange(0, 8), 1, 6, rapid.ID).Draw(t, "moves") {
				record.End = record.Add(record.End, core.PlaceAt(core.Point{X: i % 3, Y: i / 3}))
			}
			return record
		}), 1, 8).Draw(t, "games")
		one, _ := merged(t, treetest.Empty(3, core.Unjudged), games...)
		images := rapid.Permutation(games).Draw(t, "order")
		for i, record := range images {
			images[i] = turned(record, core.Symmetry(rapid.IntRange(0, 7).Draw(t, "turn")))
		}
		other, _ := merged(t, treetest.Empty(3, core.Unjudged), images...)
		if _, report := merged(t, one, images...); report.Added != 0 || one.Count() != other.Count() {
			t.Fatalf("%s\n%s\n%+v", treetest.Outline(one), treetest.Outline(other), report)
		}
	})
}

func TestAGameKeepsItsDetailsAndTimesAtItsEnd(t *testing.T) {
	study, played := treetest.Of("h8 h9"), treetest.Of("h8 h9 i9 resign_B")
	study.Info.Stated = game.Drawn
	study.SetNote(1, game.Note{Took: time.Second})
	rank := game.Property{From: game.FromSGF, Name: "BR", Value: "5d"}
	played.Players[0].Name, played.Players[1].Name, played.Info.Event = "Ann", "Bo", "Cup"
	played.SetNote(game.Root, game.Note{Properties: []game.Property{rank}})
	played.SetNote(1, game.Note{Took: 2 * time.Second, Marked: true})
	record, _ := merged(t, study, played, played)
	wantTree(t, record, "0 1h8 2h9{1/2-1/2} 3i9{Ann - Bo, Cup, 1-0 (resign)}")
	if got := fmt.Sprint(record.Note(record.End).Properties); got != "[{sgf BR 5d []} {merge times 1 took 2s []}]" {
		t.Errorf("carried: %s", got)
	}
	if first := record.Note(1); first.Took != time.Second || !first.Marked || record.Info.Stated != game.NoOutcome {
		t.Errorf("the first move has %+v, and the result is %v", first, record.Info.Stated)
	}
}

func TestTheStudyKeepsItsRuleAndTheGameItsMoves(t *testing.T) {
	study, other := treetest.Empty(15, core.Renju), treetest.Of("h8 a1 i8 a3 j9 a5 j10 a7 j8 b1")
	record, report := merged(t, study, other)
	if record.Count() != 10 || record.Rules.Variant != core.Renju || report.OtherRule != 1 || !report.Illegal {
		t.Errorf("%s: %+v", treetest.Outline(record), report)
	}
}

func TestAnOpeningsChoicesStayUnderItsRuleAndAreElseComments(t *testing.T) {
	other := treetest.Of("h8 h9 i9 swap j9")
	other.Opening = opening.Swap2
	record, _ := merged(t, game.New(other.Setup), other)
	wantTree(t, record, "0 1h8 2h9 3i9 4swap 5j9")
	record, _ = merged(t, treetest.Of("h8 h9 i9 j9"), other)
	wantTree(t, record, "0 1h8 2h9 3i9{swap} 4j9")
}

func TestAnotherSetUpStartsAVariationThatItsImagesJoin(t *testing.T) {
	problem := treetest.Of("c3")
	problem.SetNote(game.Root, game.Note{Comment: "Win", Setup: []game.Stone{{Point: core.Point{X: 1}, Color: core.Black}}})
	record, report := merged(t, treetest.Of("h8"), problem, turned(problem, core.RotateLeft))
	if wantTree(t, record, "0 1h8 1pass{Win} 2c3"); report.SetUps != 1 {
		t.Errorf("%+v", report)
	}
	record, _ = merged(t, treetest.Of(), problem)
	if state, _ := record.StateAt(record.End); state.Board.Stones() != 2 || record.Count() != 1 {
		t.Errorf("an empty study became %s", treetest.Outline(record))
	}
}

func TestTextKeepsItsEncodingUntilTwoMeet(t *testing.T) {
	in := func(encoding game.Encoding, comment string) *game.Record {
		record := noted(treetest.Of("h8"), "h8", comment)
		record.Info.Encoding = encoding
		return record
	}
	if record, _ := merged(t, in("", "plain"), in("Big5", "勝"), in("", "more")); record.Info.Encoding != "Big5" {
		t.Errorf("one encoding became %q", record.Info.Encoding)
	}
	if record, _ := merged(t, in("", "plain"), in("Big5", "勝"), in("KOI8-R", "да")); record.Info.Encoding != "" {
		t.Errorf("two encodings became %q", record.Info.Encoding)
	}
}

func TestWhatCannotBeMergedIsRefused(t *testing.T) {
	merger := merge.Into(t.Context(), treetest.Of("h8"))
	if _, is := errors.AsType[*merge.SizeError](merger.Game(treetest.Empty(19, core.Freestyle))); !is {
		t.Error("another size was taken")
	}
	if err := merger.Game(noted(treetest.Of("h8"), "h8", strings.Repeat("long ", 600_000))); !errors.Is(err, merge.ErrCrowded) {
		t.Errorf("a huge comment: %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := merge.Into(ctx, treetest.Of()).Game(treetest.Of("h8")); !errors.Is(err, context.Canceled) {
		t.Errorf("after cancelling: %v", err)
	}
}

func TestABranchIsTurnedAtATwinAndElseGoesOnAsItIs(t *testing.T) {
	from := noted(noted(treetest.Of("h8 h9 j10 i9 g7", "h8 h9 j10 i9 k11"), "h8 h9 j10 i9", "!"), "h8 h9 j10", "", label("i9", "a"), label("a1", "b"))
	node := treetest.Node(from, "h8 h9 j10 i9")
	for _, c := range []struct {
		line, want string
		taken      int
		err        error
	}{
		{line: "f10 h9 h8", want: "0 1f10 2h9 3h8<g9:a> 4g9{!} 5i7 5e11"},
		{line: "f10 g9 h8 h9", want: "0 1f10 2g9 3h8 4h9{!} 5i7 5e11"},
		{line: "g7", want: "0 1g7<i9:a> 2i9{!} 3k11", taken: 1},
		{line: "a1 a2", err: merge.ErrOtherSide},
		{line: "i9", err: core.ErrOccupied},
	} {
		record := treetest.Of(c.line)
		merger := merge.Into(t.Context(), record)
		focus, err := merger.Branch(record.End, from, node)
		if report := merger.Finish(); !errors.Is(err, c.err) || report.Taken != c.taken {
			t.Fatalf("after %s: %v, %+v", c.line, err, report)
		}
		if err == nil {
			if wantTree(t, record, c.want); record.Comment(focus) != "!" {
				t.Errorf("after %s the branch is at node %d", c.line, focus)
			}
		}
	}
}

func TestATreeIsNeverTurned(t *testing.T) {
	record := treetest.Of("h8 h9")
	merger := merge.Into(t.Context(), record)
	if err := merger.Tree(1, noted(treetest.Of("i8 j8", "pass a1"), "", "proof")); err != nil {
		t.Fatal(err)
	}
	merger.Finish()
	if wantTree(t, record, "0 1h8{proof} 2h9 2i8 3j8 2pass 3a1"); record.Validate() != nil {
		t.Error("the pass has not made the record lenient")
	}
}

func BenchmarkMerge(b *testing.B) {
	for _, moves := range []int{100_000, 1_000_000} {
		b.Run(fmt.Sprint(moves), func(b *testing.B) {
			ours, theirs := treetest.Library(1, moves), treetest.Library(2, moves)
			b.ReportAllocs()
			for b.Loop() {
				merger := merge.Into(b.Context(), ours.Clone())
				if err := merger.Game(theirs); err != nil || merger.Finish().Added < moves/2 {
					b.Fatal("too little was merged: ", err)
				}
			}
		})
	}
}
