package book

import (
	"slices"
	"strings"
	"testing"

	"gomoku/ai/engine"
	"gomoku/core"
	"gomoku/core/opening"
)

func positionOf(t *testing.T, variant core.Variant, turn core.Symmetry, stones string) core.Position {
	t.Helper()
	e := Entry{Variant: variant}
	for name := range strings.FieldsSeq(stones) {
		e.Stones = append(e.Stones, turn.Apply(point(t, name), size))
	}
	return e.position()
}

func point(t *testing.T, name string) core.Point {
	t.Helper()
	p, err := core.ParsePoint(name)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestAnEntryIsFoundHoweverTheBoardIsTurned(t *testing.T) {
	b, err := Parse("standard c4 d6 g8 e5:-30\nstandard c4 d6 d4 e4:-500\n")
	if err != nil {
		t.Fatal(err)
	}
	for turn := range core.Symmetries {
		pos := positionOf(t, core.Standard, turn, "g8 d6 c4")
		if got, want := b.Moves(&pos), []Move{{turn.Apply(point(t, "e5"), size), -30}}; !slices.Equal(got, want) {
			t.Errorf("turn %d: got %v, want %v", turn, got, want)
		}
		pos = positionOf(t, core.Standard, turn, "c4 d6")
		if got, want := b.TowardsEven(&pos, 3), []core.Point{turn.Apply(point(t, "g8"), size)}; !slices.Equal(got, want) {
			t.Errorf("turn %d: towards %v, want %v", turn, got, want)
		}
	}
	larger := positionOf(t, core.Standard, 0, "c4 d6")
	larger.Rules.Size = 19
	for _, pos := range []core.Position{positionOf(t, core.Freestyle, 0, "c4 d6"), positionOf(t, core.Standard, 0, "d6 c4"), larger} {
		if got := b.TowardsEven(&pos, 3); got != nil {
			t.Errorf("another game leads to %v", got)
		}
	}
}

func TestAFaultyLineIsRefused(t *testing.T) {
	for _, line := range []string{"chess h8 h9:1", "renju h8 h9", "renju h8 h8 i9:1", "renju h8 h8:1", "renju h8 h9:x", "renju h8 9:1"} {
		if _, err := Parse("renju h8 h9:0\n" + line); err == nil || !strings.Contains(err.Error(), "line 2") {
			t.Errorf("%q: %v", line, err)
		}
	}
}

func TestWhatIsCompiledReadsBackAndRepeats(t *testing.T) {
	var texts [2]string
	for i := range texts {
		compiler := Compiler{Nodes: 5000, Openings: opening.AllNamed()[:2], Swaps: 1, Seed: 3, Concurrency: 1 + i}
		if err := compiler.Compile(t.Context(), func(e Entry) error { texts[i] += e.String() + "\n"; return nil }); err != nil {
			t.Fatal(err)
		}
	}
	b, err := Parse(texts[0])
	if err != nil || texts[0] != texts[1] {
		t.Fatalf("%v\n%s\n%s", err, texts[0], texts[1])
	}
	start := positionOf(t, core.Standard, 0, "")
	if len(b.TowardsEven(&start, 3)) == 0 {
		t.Errorf("no even position for a swap:\n%s", texts[0])
	}
}

func TestTheBookAgreesWithTheKnownValues(t *testing.T) {
	const plain engine.Score = 400
	forBlack, rules := map[string]engine.Score{}, Entry{Variant: core.Renju}.position().Rules
	for _, name := range opening.AllNamed() {
		stones := name.Moves(rules)
		pos := Entry{Variant: core.Renju, Stones: stones[:]}.position()
		fourths := BuiltIn().Moves(&pos)
		if len(fourths) < strongestFourths {
			t.Fatalf("%v has the fourth moves %v", name, fourths)
		}
		forBlack[name.String()] = -fourths[0].Score
		for _, fourth := range fourths {
			after := pos
			_ = after.Play(fourth.Point)
			if fifths := BuiltIn().Moves(&after); len(fifths) == 0 {
				t.Errorf("%v, then %v, has the fifth moves %v", name, fourth, fifths)
			}
		}
	}
	if forBlack["D4"] < plain || forBlack["I7"] < plain || forBlack["D13"] >= 0 || forBlack["I13"] >= 0 {
		t.Errorf("Black wins D4 and I7, and loses D13 and I13: %v", forBlack)
	}
}
