package game

import (
	"iter"
	"slices"

	"gomoku/core"
)

// NodeID names a node of a Tree for as long as the tree lives.
type NodeID int32

// Root is the position before the first action.
const Root NodeID = 0

// node is 20 bytes, because libraries hold millions. The root is nobody's
// child or sibling, so 0 also means "none" in child and sibling.
type node struct {
	parent, child, sibling NodeID
	note                   int32 // index into Tree.notes, plus one
	packedAction
}

type packedAction struct {
	kind   core.ActionKind
	x, y   int8
	number uint8 // the action's count or seat
}

// Tree holds actions and their variations. The first child of a node continues
// the main line. It does not judge what it holds, and it has no cursor. The
// zero value is a lone root.
type Tree struct {
	nodes   paged[node]
	notes   paged[Note]
	deleted int // nodes that keep their ids but belong to no line
	turned  orientation
}

// Len returns the number of ids given out, from 0 to Len-1. Deleted nodes keep theirs.
func (t *Tree) Len() int { return max(1, t.nodes.count) }

// Count returns the number of actions in all lines.
func (t *Tree) Count() int { return t.Len() - 1 - t.deleted }

// countFrom counts id and all the nodes that follow it.
func (t *Tree) countFrom(id NodeID) (count int) {
	for range t.Walk(id) {
		count++
	}
	return count
}

// Walk yields from and all the nodes that follow it, each before its children.
func (t *Tree) Walk(from NodeID) iter.Seq[NodeID] {
	return func(yield func(NodeID) bool) {
		for id := from; yield(id); {
			next := t.at(id).child
			for ; next == Root; id = t.Parent(id) {
				if id == from {
					return
				}
				next = t.at(id).sibling
			}
			id = next
		}
	}
}

func (t *Tree) at(id NodeID) node {
	if t.nodes.count == 0 {
		return node{}
	}
	return t.nodes.at(int(id))
}

func (t *Tree) edit(id NodeID) *node {
	if t.nodes.count == 0 {
		t.nodes.add(node{})
	}
	return t.nodes.edit(int(id))
}

// Action returns the action that leads to id. The root's is the zero Action.
func (t *Tree) Action(id NodeID) core.Action {
	n := t.at(id)
	action := core.Action{Kind: n.kind, Point: core.Point{X: int(n.x), Y: int(n.y)}}
	if n.kind == core.Declare {
		action.Count = int(n.number)
	} else {
		action.Seat = core.Seat(n.number)
	}
	return t.turned.action(action)
}

// Parent returns the node before id. The root is its own parent.
func (t *Tree) Parent(id NodeID) NodeID { return t.at(id).parent }

// Next returns id's first child, if it has one.
func (t *Tree) Next(id NodeID) (NodeID, bool) {
	child := t.at(id).child
	return child, child != Root
}

// Children yields id's children, the main one first.
func (t *Tree) Children(id NodeID) iter.Seq[NodeID] {
	return func(yield func(NodeID) bool) {
		for child := t.at(id).child; child != Root && yield(child); {
			child = t.at(child).sibling
		}
	}
}

// Add returns parent's child with that action, adding it as the last one if there is none.
func (t *Tree) Add(parent NodeID, action core.Action) NodeID {
	added, last := nodeOf(parent, t.turned.inverse().action(action)), Root
	for child := t.at(parent).child; child != Root; child = t.at(child).sibling {
		if t.at(child).packedAction == added.packedAction {
			return child
		}
		last = child
	}
	return t.insert(added, last)
}

// Append is Add for a caller that knows that parent has no child with that action, and which is
// its last one (Root for none). It saves a look at each of them.
func (t *Tree) Append(parent, last NodeID, action core.Action) NodeID {
	return t.insert(nodeOf(parent, t.turned.inverse().action(action)), last)
}

func nodeOf(parent NodeID, action core.Action) node {
	return node{parent: parent, packedAction: packedAction{
		kind:   action.Kind,
		x:      int8(action.Point.X),
		y:      int8(action.Point.Y),
		number: uint8(action.Count) | uint8(action.Seat),
	}}
}

// insert adds a node after last, which is its parent's last child, or Root if there is none.
func (t *Tree) insert(added node, last NodeID) NodeID {
	id := NodeID(t.Len())
	if last == Root {
		t.edit(added.parent).child = id
	} else {
		t.edit(last).sibling = id
	}
	t.nodes.add(added)
	return id
}

// Fork adds a pass as parent's last child even if it has one already. Such
// passes start variations that differ in their set-up stones.
func (t *Tree) Fork(parent NodeID) NodeID {
	last := Root
	for child := range t.Children(parent) {
		last = child
	}
	return t.insert(nodeOf(parent, core.Action{Kind: core.Pass}), last)
}

// MainEnd returns the last node of the main line.
func (t *Tree) MainEnd() NodeID {
	end := Root
	for next, more := t.Next(end); more; next, more = t.Next(end) {
		end = next
	}
	return end
}

// Promote makes the way to id the main line. The other lines keep their order.
func (t *Tree) Promote(id NodeID) {
	for ; id != Root; id = t.Parent(id) {
		parent := t.Parent(id)
		if first := t.at(parent).child; first != id {
			t.unlink(id)
			t.edit(id).sibling = first
			t.edit(parent).child = id
		}
	}
}

// unlink takes id out of its parent's children.
func (t *Tree) unlink(id NodeID) {
	gone := t.at(id)
	before := t.at(gone.parent).child
	if before == id {
		t.edit(gone.parent).child = gone.sibling
		return
	}
	for t.at(before).sibling != id {
		before = t.at(before).sibling
	}
	t.edit(before).sibling = gone.sibling
}

// Path lists the nodes after the root, up to and including id.
func (t *Tree) Path(id NodeID) []NodeID {
	var path []NodeID
	for ; id != Root; id = t.Parent(id) {
		path = append(path, id)
	}
	slices.Reverse(path)
	return path
}

// Note returns what is written at id. The caller must not change its slices.
func (t *Tree) Note(id NodeID) Note {
	if index := t.at(id).note; index != 0 {
		return t.turned.note(t.notes.at(int(index - 1)))
	}
	return Note{}
}

// SetNote replaces what is written at id.
func (t *Tree) SetNote(id NodeID, note Note) {
	if note.IsZero() {
		t.edit(id).note = 0
		return
	}
	t.notes.add(t.turned.inverse().note(note))
	t.edit(id).note = int32(t.notes.count)
}

// ShareNote gives id the note that from has, without storing it twice.
func (t *Tree) ShareNote(id, from NodeID) { t.edit(id).note = t.at(from).note }

func (t *Tree) clone() Tree { return Tree{t.nodes.clone(), t.notes.clone(), t.deleted, t.turned} }
