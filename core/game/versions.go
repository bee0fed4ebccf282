package game

import (
	"iter"
	"slices"
)

// SameAs reports whether no edit lies between two versions of a tree, one of which comes from a Clone of the other.
func (t *Tree) SameAs(other *Tree) bool {
	return t.turned == other.turned && slices.Equal(t.nodes.pages, other.nodes.pages)
}

// Edits yields the nodes that are not as they were in old, deleted ones among them. With each comes whether it is
// another step: new, or with another parent, action or set-up. Turning is no edit. Like Since, it skips the shared pages.
func (t *Tree) Edits(old *Tree) iter.Seq2[NodeID, bool] {
	return func(yield func(NodeID, bool) bool) {
		for i := range t.nodes.unshared(&old.nodes) {
			id := NodeID(i)
			if i >= old.nodes.count {
				if !yield(id, true) {
					return
				}
				continue
			}
			is, was := t.at(id), old.at(id)
			another := is.parent != was.parent || is.packedAction != was.packedAction || !sameSetUp(t.stored(id), old.stored(id))
			if (another || is != was) && !yield(id, another) {
				return
			}
		}
	}
}

func sameSetUp(a, b *Note) bool {
	var none Note
	if a == nil {
		a = &none
	}
	if b == nil {
		b = &none
	}
	return a.ToMove == b.ToMove && slices.Equal(a.Setup, b.Setup)
}

// Holds reports whether id belongs to a line of the tree: it has been given out, and not deleted.
func (t *Tree) Holds(id NodeID) bool {
	if int(id) >= t.Len() {
		return false
	}
	for ; id != Root && t.deleted > 0; id = t.Parent(id) {
		child := t.at(t.Parent(id)).child
		for child != id && child != Root {
			child = t.at(child).sibling
		}
		if child == Root {
			return false
		}
	}
	return true
}
