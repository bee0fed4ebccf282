package game

import (
	"errors"
	"slices"
	"testing"

	"gomoku/core"
)

func unjudgedRecord() *Record {
	return New(Setup{Rules: core.Rules{Size: 15, Line: 5, Variant: core.Unjudged}, First: core.Black})
}

func addLine(r *Record, actions ...string) NodeID {
	parent := Root
	for _, text := range actions {
		action, _ := core.ParseAction(text)
		parent = r.Add(parent, action)
	}
	return parent
}

func TestPruneCutsEachLineAtItsFirstRefusal(t *testing.T) {
	r := unjudgedRecord()
	r.SetNote(Root, Note{Comment: "root", Setup: []Stone{{Point: core.Point{X: 20}, Color: core.Black}}})
	r.End = addLine(r, "h8", "i9", "h8", "a1")
	addLine(r, "z1", "a1")
	r.SetNote(addLine(r, "h8", "h9", "a1"), Note{Comment: "kept"})

	var depths []int
	r.Prune(func(refusal *NodeError) { depths = append(depths, refusal.Depth) })
	if !slices.Equal(depths, []int{0, 3, 1}) || r.Validate() != nil || r.Len() != 5 {
		t.Fatalf("refused at %v, leaving %d nodes: %v", depths, r.Len(), r.Validate())
	}
	if r.End != r.MainEnd() || r.Action(r.End).String() != "i9" {
		t.Errorf("the game ends with %v", r.Action(r.End))
	}
	if r.Note(addLine(r, "h8", "h9", "a1")).Comment != "kept" || r.Note(Root).Comment != "root" {
		t.Error("a note was lost")
	}
}

func TestALineHasALimit(t *testing.T) {
	r := unjudgedRecord()
	for range MaxDepth + 1 {
		r.End = r.Fork(r.End)
	}
	if err := r.Validate(); !errors.Is(err, ErrTooLong) {
		t.Errorf("got %v", err)
	}
}

func TestAStatedResultBelongsToTheEndOfItsLine(t *testing.T) {
	r := unjudgedRecord()
	last := addLine(r, "h8", "i9")
	r.End, r.Info.Stated = r.Parent(last), WhiteWon
	if got := r.Outcome(); got != NoOutcome {
		t.Errorf("before the end: %q", got)
	}
	if err := r.Play(r.Action(last)); err != nil || r.Outcome() != WhiteWon {
		t.Errorf("after the same move again: %q, %v", r.Outcome(), err)
	}
	if err := r.Play(core.PlaceAt(core.Point{})); err != nil || r.Outcome() != NoOutcome {
		t.Errorf("after playing on: %q, %v", r.Outcome(), err)
	}
}
