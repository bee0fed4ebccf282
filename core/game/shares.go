package game

// Shares reports whether id, a node of other, is the same line in r. An id
// may be gone, or mean another move, in another version of a record.
func (r *Record) Shares(other *Record, id NodeID) bool {
	parent := Root
	for _, node := range other.Path(id) {
		found := false
		for child := range r.Children(parent) {
			found = found || child == node
		}
		if !found || r.Action(node) != other.Action(node) {
			return false
		}
		parent = node
	}
	return true
}
