package timeline

import (
	"slices"

	"gomoku/core"
	"gomoku/core/game"
)

// Branch is one of the ways on from a position.
type Branch struct {
	Node   game.NodeID
	Action core.Action
	Letter string // empty after Z
}

// HasPoint reports whether the branch can be shown on the board.
func (b Branch) HasPoint() bool { return b.Action.PutsStone() || b.Action.Kind == core.Offer }

// BranchesOf lists the ways on from node that lead to a position, the main one first.
func (t *Timeline) BranchesOf(node game.NodeID) []Branch {
	var branches []Branch
	for child := range t.Snapshot.Record.Children(node) {
		if next := (Branch{Node: child, Action: t.Snapshot.Record.Action(child)}); !next.Action.EndsGame() {
			if letter := 'A' + rune(len(branches)); letter <= 'Z' {
				next.Letter = string(letter)
			}
			branches = append(branches, next)
		}
	}
	return branches
}

// Rivals returns the branches that steps[index] is one of, and its place among them.
func (t *Timeline) Rivals(index int) ([]Branch, int) {
	node := t.Steps[index].Node
	branches := t.BranchesOf(t.Snapshot.Record.Parent(node))
	return branches, slices.IndexFunc(branches, func(b Branch) bool { return b.Node == node })
}

// FindFork returns the first step that has rivals, looking from one index in one direction, or -1.
func (t *Timeline) FindFork(from, direction int) int {
	for i := from; i >= 0 && i < len(t.Steps); i += direction {
		if branches, _ := t.Rivals(i); len(branches) > 1 {
			return i
		}
	}
	return -1
}

// Forked reports whether the record holds more than the game's own line.
func (t *Timeline) Forked() bool {
	return t.Snapshot.Record.Count() > max(len(t.home), len(t.Snapshot.Line))
}

// Browsing reports whether choosing a branch only looks at it. In the game in play it would be a move.
func (t *Timeline) Browsing() bool { return !t.Live() || t.Snapshot.Idle || t.State.Result.Over() }
