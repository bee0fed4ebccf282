package game

import "slices"

// SwapVariations has two children of one node change places. If one of them was the main line, the other now is.
// It does nothing with nodes that are no siblings.
func (r *Record) SwapVariations(a, b NodeID) {
	parent := r.Parent(a)
	children := slices.Collect(r.Children(parent))
	i, j := slices.Index(children, a), slices.Index(children, b)
	if i < 0 || j < 0 {
		return
	}
	defer r.followMainLine(r.MainEnd())
	children[i], children[j] = b, a
	next := Root
	for _, child := range slices.Backward(children) {
		if r.at(child).sibling != next { // each write may copy a page
			r.edit(child).sibling = next
		}
		next = child
	}
	r.edit(parent).child = next
}
