package game

import (
	"encoding/binary"
	"errors"
	"reflect"

	"gomoku/core"
)

// ErrPatch is returned for patches that do not make a tree.
var ErrPatch = errors.New("the changes do not fit the tree")

// Patch turns one version of a tree into another, and keeps the nodes' ids.
type Patch struct {
	// Links is all but the notes. It is stored in journals, so docs/file-format.md fixes its layout.
	Links []byte
	// Notes follow those that the two versions have in common.
	Notes []Note
}

// Since returns what makes t of old, which is the zero Tree or belongs to a Clone.
// It looks only at the pages that the two do not share.
func (t *Tree) Since(old *Tree) Patch {
	const usualNodeSize = 10
	common := t.notes.count
	for i := range t.notes.unshared(&old.notes) {
		if i >= old.notes.count || !reflect.DeepEqual(t.notes.at(i), old.notes.at(i)) {
			common = i
			break
		}
	}
	patch := Patch{
		Links: make([]byte, 0, usualNodeSize*max(0, t.nodes.count-old.nodes.count)),
		Notes: make([]Note, 0, t.notes.count-common),
	}
	for i := common; i < t.notes.count; i++ {
		patch.Notes = append(patch.Notes, t.notes.at(i))
	}
	for _, number := range []int{t.nodes.count, common, int(t.turned.symmetry), t.turned.size} {
		patch.Links = binary.AppendUvarint(patch.Links, uint64(number))
	}
	next := 0
	for i := range t.nodes.unshared(&old.nodes) {
		if n := t.nodes.at(i); i >= old.nodes.count || n != old.nodes.at(i) {
			patch.Links = n.appendTo(binary.AppendUvarint(patch.Links, uint64(i-next)), NodeID(i))
			next = i + 1
		}
	}
	return patch
}

// appendTo writes each link as its distance from id, which is mostly small, and a link to the root as 0.
func (n node) appendTo(out []byte, id NodeID) []byte {
	for _, link := range [...]NodeID{n.parent, n.child, n.sibling} {
		if link != Root {
			link -= id
		}
		out = binary.AppendVarint(out, int64(link))
	}
	return append(binary.AppendUvarint(out, uint64(n.note)), byte(n.kind), byte(n.x), byte(n.y), n.number)
}

// Rebuild returns the tree that the patches make, one after another, of a lone root.
// It checks that this is a tree with end on its main line, but does not judge it.
func Rebuild(patches []Patch, end NodeID) (Tree, error) {
	var t Tree
	for _, patch := range patches {
		if !t.apply(patch) {
			return Tree{}, ErrPatch
		}
	}
	reached, sound := t.checkLinks()
	for id := Root; sound && id != end; {
		id, sound = t.Next(id)
	}
	if !sound {
		return Tree{}, ErrPatch
	}
	t.deleted = t.Len() - reached
	return t, nil
}

func (t *Tree) apply(patch Patch) (fits bool) {
	r := linkReader{rest: patch.Links}
	count, common := r.upTo(t.nodes.count+len(patch.Links)), r.upTo(t.notes.count)
	t.turned = orientation{core.Symmetry(r.upTo(int(core.Symmetries) - 1)), r.upTo(core.MaxSize)}
	t.nodes.truncate(count)
	t.notes.truncate(common)
	for _, note := range patch.Notes {
		t.notes.add(note)
	}
	for i := 0; len(r.rest) > 0; i++ {
		i += r.upTo(t.nodes.count - i)
		if n := r.node(NodeID(i)); i == t.nodes.count {
			t.nodes.add(n)
		} else {
			*t.nodes.edit(i) = n
		}
	}
	return !r.damaged && t.nodes.count == count
}

// checkLinks counts the nodes that the root leads to. None may be reached twice.
func (t *Tree) checkLinks() (reached int, sound bool) {
	if root := t.at(Root); root.parent != Root || root.sibling != Root {
		return 0, false
	}
	seen := make([]bool, t.Len())
	for pending := []NodeID{Root}; len(pending) > 0; reached++ {
		id := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if note := t.at(id).note; note < 0 || int(note) > t.notes.count {
			return 0, false
		}
		for child := t.at(id).child; child != Root; child = t.at(child).sibling {
			if child < Root || int(child) >= len(seen) || seen[child] || t.Parent(child) != id {
				return 0, false
			}
			seen[child], pending = true, append(pending, child)
		}
	}
	return reached, true
}

// linkReader reads zeros once it has met damage.
type linkReader struct {
	rest    []byte
	damaged bool
}

func (r *linkReader) take(length int, sound bool) bool {
	if !sound || length <= 0 || length > len(r.rest) {
		r.rest, r.damaged = nil, true
		return false
	}
	r.rest = r.rest[length:]
	return true
}

func (r *linkReader) upTo(most int) int {
	number, length := binary.Uvarint(r.rest)
	if !r.take(length, number <= uint64(most)) {
		return 0
	}
	return int(number)
}

func (r *linkReader) link(from NodeID) NodeID {
	distance, length := binary.Varint(r.rest)
	if !r.take(length, true) || distance == 0 {
		return Root
	}
	return from + NodeID(distance)
}

// node names no field, so that one which is added cannot be left out.
func (r *linkReader) node(id NodeID) node {
	const mostNotes = 1<<31 - 1
	parent, child, sibling, note := r.link(id), r.link(id), r.link(id), int32(r.upTo(mostNotes))
	b := r.rest
	if !r.take(4, true) {
		return node{}
	}
	return node{parent, child, sibling, note, packedAction{core.ActionKind(b[0]), int8(b[1]), int8(b[2]), b[3]}}
}
