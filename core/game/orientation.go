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
	return action.Turned(o.symmetry, o.size)
}

// point leaves alone a point beyond the board, which a file may label and which has no image on it.
func (o orientation) point(p core.Point) core.Point {
	if max(p.X, p.Y) >= o.size {
		return p
	}
	return o.symmetry.Apply(p, o.size)
}

func (o orientation) note(note Note) Note {
	if o.symmetry == 0 {
		return note
	}
	note.Labels, note.Marks = slices.Clone(note.Labels), slices.Clone(note.Marks)
	note.Setup, note.Properties = slices.Clone(note.Setup), slices.Clone(note.Properties)
	for i, label := range note.Labels {
		note.Labels[i].Point = o.point(label.Point)
	}
	for i, mark := range note.Marks {
		note.Marks[i].Point = o.point(mark.Point)
	}
	for i, stone := range note.Setup {
		note.Setup[i].Point = o.point(stone.Point)
	}
	for i, property := range note.Properties {
		points := slices.Clone(property.Points)
		for j, p := range points {
			points[j] = o.point(p)
		}
		note.Properties[i].Points = points
	}
	return note
}
