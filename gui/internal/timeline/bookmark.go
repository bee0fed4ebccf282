package timeline

import (
	"slices"
	"strings"

	"gomoku/core/game"
)

// Bookmark names the position on screen by its moves, as in "/h8/h9", since a record that is read again has other nodes.
func (t *Timeline) Bookmark() string {
	var moves []string
	for _, step := range t.Shown() {
		moves = append(moves, step.Action.String())
	}
	return "/" + strings.Join(moves, "/")
}

// Bookmarked finds a Bookmark's position, if the record still has it.
func (t *Timeline) Bookmarked(bookmark string) (node game.NodeID, found bool) {
	record := t.Snapshot.Record
	for _, move := range strings.FieldsFunc(bookmark, func(r rune) bool { return r == '/' }) {
		children := slices.Collect(record.Children(node))
		i := slices.IndexFunc(children, func(child game.NodeID) bool { return record.Action(child).String() == move })
		if i < 0 {
			return game.Root, false
		}
		node = children[i]
	}
	return node, bookmark != ""
}
