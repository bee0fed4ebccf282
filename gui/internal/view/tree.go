package view

import (
	"gomoku/core"
	"gomoku/core/game"
)

// TreePart is the kind of a TreeGraph.
const TreePart PartKind = "tree"

// TreeGraph is the nodes of a record near the one on screen, on a grid. Lines run to the right, and variations stand under them.
type TreeGraph struct {
	Nodes   []TreeNode // each after its parent
	Current int        // in Nodes
	// Proven has the winner of each node whose result is certain.
	Proven map[game.NodeID]core.Color
}

// Kind implements Part.
func (TreeGraph) Kind() PartKind { return TreePart }

// TreeNode is one action of a TreeGraph.
type TreeNode struct {
	Node game.NodeID
	// Column is its depth in the record. ParentRow is the row of the node before it.
	Column, Row, ParentRow int
	Text                   string
	// Color and Number are zero for the start, and for an action that is no move.
	Color  core.Color
	Number int

	OnLine    bool // the line on screen passes here
	Commented bool
	// GoesOn and Forks say that its next move, or its other next moves, are left out.
	GoesOn, Forks bool
}
