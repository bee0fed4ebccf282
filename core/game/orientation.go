package game

import (
	"slices"

	"gomoku/core"
)

// orientation maps the points that a tree stores to those that it shows, so
// that turning a library rewrites none of its nodes. The zero value maps nothing.
type orientation struct {
	symmetry core.Symmetry
	size     int
}

func (o orientation) inverse() orientation { return orientation{o.symmetry.Inverse(), o.size} }

func (o orientation) action(action core.Action) core.Action {
	if o.symmetry != 0 && (action.PutsStone() || action.Kind == core.Offer) {
		action.Point = o.symmetry.Apply(action.Point, o.size)
	}
	return action
}

func (o orientation) note(note Note) Note {
	if o.symmetry == 0 {
		return note
	}
	note.Labels, note.Setup = slices.Clone(note.Labels), slices.Clone(note.Setup)
	for i, label := range note.Labels {
		// A file may label a point beyond the board, which has no image on it.
		if max(label.Point.X, label.Point.Y) < o.size {
			note.Labels[i].Point = o.symmetry.Apply(label.Point, o.size)
		}
	}
	for i, stone := range note.Setup {
		note.Setup[i].Point = o.symmetry.Apply(stone.Point, o.size)
	}
	return note
}
