package game_test

import (
	"flag"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"gomoku/core"
	"gomoku/core/game"
)

// A fixed seed makes the property tests repeatable; -rapid.seed overrides it.
func init() { _ = flag.Set("rapid.seed", "1") }

func action(text string) core.Action {
	parsed, err := core.ParseAction(text)
	if err != nil {
		panic(err)
	}
	return parsed
}

// The model keeps each node's children in a plain list.
func TestTheTreeAgreesWithAModel(t *testing.T) {
	actions := rapid.Map(rapid.SampledFrom([]string{
		"a1", "z26", "pass", "swap", "declare 1", "declare 255", "offer z26", "pick a1", "resign A", "resign B", "draw",
	}), action)
	type modelNode struct {
		path, children []game.NodeID
		action         core.Action
	}
	rapid.Check(t, func(t *rapid.T) {
		var tree game.Tree
		model := []*modelNode{{}}
		anyNode := func(t *rapid.T) game.NodeID { return game.NodeID(rapid.IntRange(0, len(model)-1).Draw(t, "node")) }
		t.Repeat(map[string]func(*rapid.T){
			"add": func(t *rapid.T) {
				id, next := anyNode(t), actions.Draw(t, "action")
				parent, want := model[id], game.NodeID(len(model))
				if i := slices.IndexFunc(parent.children, func(c game.NodeID) bool { return model[c].action == next }); i >= 0 {
					want = parent.children[i]
				} else {
					parent.children = append(parent.children, want)
					model = append(model, &modelNode{path: append(slices.Clone(parent.path), want), action: next})
				}
				if got := tree.Add(id, next); got != want {
					t.Fatalf("added node %d, want %d", got, want)
				}
			},
			"promote": func(t *rapid.T) {
				id, parent := anyNode(t), model[game.Root]
				tree.Promote(id)
				for _, step := range model[id].path {
					others := slices.DeleteFunc(parent.children, func(c game.NodeID) bool { return c == step })
					parent.children, parent = slices.Insert(others, 0, step), model[step]
				}
			},
			"": func(t *rapid.T) {
				if tree.Len() != len(model) {
					t.Fatalf("%d nodes, want %d", tree.Len(), len(model))
				}
				for i, want := range model {
					id := game.NodeID(i)
					path, children := tree.Path(id), slices.Collect(tree.Children(id))
					if !slices.Equal(path, want.path) || !slices.Equal(children, want.children) || tree.Action(id) != want.action {
						t.Fatalf("node %d is %v %v %v, want %+v", id, path, children, tree.Action(id), want)
					}
					if next, more := tree.Next(id); more != (len(children) > 0) || more && next != children[0] {
						t.Fatalf("node %d goes on with %d, but its children are %v", id, next, children)
					}
				}
			},
		})
	})
}

func TestACloneAndItsOriginalChangeApart(t *testing.T) {
	original := played(t, core.Black, "a1")
	for _, comment := range []string{"one", "two", "shared"} { // leaves spare capacity behind
		original.SetNote(game.Root, game.Note{Comment: comment})
	}
	clone := original.Clone()
	original.SetNote(original.End, game.Note{Comment: "original"})
	clone.SetNote(clone.End, game.Note{Comment: "clone"})
	original.SetNote(game.Root, game.Note{})
	original.Add(original.End, action("b2"))

	if _, more := clone.Next(clone.End); more || clone.Note(game.Root).Comment != "shared" || clone.Note(clone.End).Comment != "clone" {
		t.Error("the original's changes reached the clone")
	}
	if !original.Note(game.Root).IsZero() || original.Note(original.End).Comment != "original" {
		t.Error("the original lost its changes")
	}
}
