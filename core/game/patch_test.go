package game_test

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"gomoku/core"
	"gomoku/core/game"
)

// bush has several pages of nodes and of notes.
func bush() *game.Record {
	record := game.New(game.Setup{Rules: core.Rules{Size: 15, Line: 5, Variant: core.Unjudged}, First: core.Black})
	for i := range 3000 {
		id := record.Add(game.NodeID(i/200), core.PlaceAt(core.Point{X: i % 15, Y: i % 200 / 15}))
		record.SetNote(id, game.Note{Labels: []game.Label{{Point: core.Point{X: i % 7}, Text: "A"}}})
	}
	return record
}

func sameTree(a, b *game.Tree) bool {
	ids := slices.Collect(a.Walk(game.Root))
	return a.Len() == b.Len() && a.Count() == b.Count() && slices.Equal(ids, slices.Collect(b.Walk(game.Root))) &&
		!slices.ContainsFunc(ids, func(id game.NodeID) bool {
			return a.Parent(id) != b.Parent(id) || a.Action(id) != b.Action(id) || !reflect.DeepEqual(a.Note(id), b.Note(id))
		})
}

func TestPatchesLeadToEveryVersion(t *testing.T) {
	start := bush()
	rapid.Check(t, func(t *rapid.T) {
		versions, last := []*game.Record{start, game.New(start.Setup)}, start
		patches := []game.Patch{start.Since(&game.Tree{})}
		for range 12 {
			next := rapid.SampledFrom(versions).Draw(t, "version").Clone()
			id := rapid.SampledFrom(slices.Collect(next.Walk(game.Root))).Draw(t, "node")
			switch rapid.IntRange(0, 6).Draw(t, "edit") {
			case 0:
				next.Fork(id)
			case 1:
				next.SetComment(id, rapid.StringN(0, 2, -1).Draw(t, "comment"))
			case 2:
				next.Cut(id)
			case 3:
				next.MakeMain(id)
			case 4:
				next.Turn(core.RotateLeft)
			case 5:
				next.Prune(func(*game.NodeError) {}) // renumbers
			}
			patches, versions, last = append(patches, next.Since(&last.Tree)), append(versions, next), next.Clone()
		}
		if got, err := game.Rebuild(patches, last.MainEnd()); err != nil || !sameTree(&got, &last.Tree) {
			t.Fatalf("the tree differs: %v", err)
		}
	})
}

func TestAPatchHoldsOnlyWhatChanged(t *testing.T) {
	old := bush()
	next := old.Clone()
	next.SetComment(next.Fork(2000), "new")
	if patch := next.Since(&old.Tree); len(patch.Notes) != 1 || len(patch.Links) > 50 {
		t.Errorf("%d notes and %d bytes of links", len(patch.Notes), len(patch.Links))
	}
}

func TestDamagedLinksGiveATreeOrAnError(t *testing.T) {
	record := game.New(game.Setup{})
	record.SetComment(record.Fork(record.Fork(game.Root)), "note")
	record.Fork(game.Root)
	whole, refused := record.Since(&game.Tree{}), 0
	for i := range whole.Links {
		for value := range 256 {
			patch := game.Patch{Links: slices.Clone(whole.Links), Notes: whole.Notes}
			patch.Links[i] = byte(value)
			tree, err := game.Rebuild([]game.Patch{patch}, game.Root)
			if errors.Is(err, game.ErrPatch) {
				refused++
			} else if !sameTree(&tree, &tree) || len(slices.Collect(tree.Walk(game.Root))) != tree.Count()+1 {
				t.Fatalf("byte %d as %d gave no tree", i, value)
			}
		}
	}
	if _, err := game.Rebuild([]game.Patch{whole}, 3); refused == 0 || err == nil {
		t.Errorf("%d were refused, and an end beside the main line got %v", refused, err)
	}
}
