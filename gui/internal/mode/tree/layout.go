package tree

import (
	"slices"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/view"
)

const (
	// wholeUpTo is the most moves of a record that is drawn whole. In a larger one, forks open only on the way to the position on screen.
	wholeUpTo = 400
	// reach is how far a larger one is drawn before and after that position, and sideReach how far along any other line.
	reach, sideReach = 30, 8
)

// layout places nodes. Its work depends on the forks near the position on screen, and not on the size of the record.
type layout struct {
	record *game.Record
	line   []game.Step
	at     int // how many of the steps are on screen
	name   func(core.Action) string
	whole  bool

	graph view.TreeGraph
	floor map[int]int // by column, the first row that is free
}

// branch is a node that waits for its place.
type branch struct {
	node             game.NodeID
	depth, parentRow int
	toMove           core.Color
	moves            int // before it
}

func layOut(record *game.Record, line []game.Step, at int, name func(core.Action) string) view.TreeGraph {
	l := layout{record: record, line: line, at: at, name: name, whole: record.Count() <= wholeUpTo, floor: map[int]int{}}
	first := branch{toMove: record.First}
	if depth := at - reach; !l.whole && depth > 0 {
		step := line[depth-1]
		first = branch{node: step.Node, depth: depth, toMove: step.Color}
		if depth > 1 {
			first.moves = line[depth-2].Number
		}
	}
	l.place(first)
	return l.graph
}

func (l *layout) onLine(node game.NodeID, depth int) bool {
	return depth == 0 || depth <= len(l.line) && l.line[depth-1].Node == node
}

// place puts a branch and its first choices in one row, as high as there is room. Their variations follow, the latest fork first, so that no lines cross.
func (l *layout) place(b branch) {
	start, last := len(l.graph.Nodes), b.depth+sideReach-1
	var forks [][]branch
	for more := true; more; {
		node, next := l.describe(b)
		if node.OnLine {
			last = max(last, b.depth+sideReach)
			if b.depth >= l.at {
				last = l.at + reach
			}
		}
		if more = len(next) > 0 && (l.whole || b.depth < last); !more {
			node.GoesOn, next = len(next) > 0, nil
		} else if !l.opens(node, next[0]) {
			node.Forks, next = len(next) > 1, next[:1]
		}
		if node.OnLine && b.depth == l.at {
			l.graph.Current = len(l.graph.Nodes)
		}
		if l.graph.Nodes = append(l.graph.Nodes, node); more {
			b, forks = next[0], append(forks, next[1:])
		}
	}
	row := l.settle(l.graph.Nodes[start:])
	for _, fork := range slices.Backward(forks) {
		for _, variation := range fork {
			variation.parentRow = row
			l.place(variation)
		}
	}
}

// opens reports whether all the moves after a node are drawn, and not only the first.
func (l *layout) opens(node view.TreeNode, first branch) bool {
	return l.whole || node.OnLine && (node.Column <= l.at || node.Column < len(l.line) && !l.onLine(first.node, first.depth))
}

// settle gives a run of nodes their row.
func (l *layout) settle(run []view.TreeNode) (row int) {
	row = run[0].ParentRow
	for _, node := range run {
		row = max(row, l.floor[node.Column])
	}
	if end := run[len(run)-1]; end.GoesOn { // its stub must not seem to lead to another line's node
		row = max(row, l.floor[end.Column+1])
		l.floor[end.Column+1] = row + 1
	}
	for i := range run {
		if run[i].Row, l.floor[run[i].Column] = row, row+1; i > 0 {
			run[i].ParentRow = row
		}
	}
	return row
}

// describe returns a branch's node without its row, and what follows it. A resignation or the like has no position, and is left out.
func (l *layout) describe(b branch) (node view.TreeNode, next []branch) {
	note := l.record.Note(b.node)
	node = view.TreeNode{Node: b.node, Column: b.depth, ParentRow: b.parentRow, OnLine: l.onLine(b.node, b.depth), Commented: note.Comment != ""}
	after := branch{depth: b.depth + 1, toMove: b.toMove, moves: b.moves}
	if action := l.record.Action(b.node); b.node != game.Root {
		if node.Text = l.name(action); action.IsMove() {
			after.toMove, after.moves = b.toMove.Other(), b.moves+1
			node.Color, node.Number = b.toMove, after.moves
		}
	}
	if note.ToMove != core.Empty {
		after.toMove = note.ToMove
	}
	for after.node = range l.record.Children(b.node) {
		if l.record.Action(after.node).EndsGame() {
			continue
		}
		if next = append(next, after); len(next) > 1 && !l.whole && !node.OnLine {
			break // it is enough to know that there are others
		}
	}
	return node, next
}
