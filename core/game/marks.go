package game

import (
	"slices"

	"gomoku/core"
)

// LabelAt returns the text on a point, or "".
func (n Note) LabelAt(p core.Point) string {
	if i := slices.IndexFunc(n.Labels, func(l Label) bool { return l.Point == p }); i >= 0 {
		return n.Labels[i].Text
	}
	return ""
}

// Erased returns the note with no label and no mark on a point.
func (n Note) Erased(p core.Point) Note {
	n.Labels = slices.DeleteFunc(slices.Clone(n.Labels), func(l Label) bool { return l.Point == p })
	n.Marks = slices.DeleteFunc(slices.Clone(n.Marks), func(m Mark) bool { return m.Point == p })
	return n
}

// WithLabel returns the note with a label in place of whatever its point bore.
func (n Note) WithLabel(label Label) Note {
	n = n.Erased(label.Point)
	n.Labels = append(n.Labels, label)
	return n
}

// WithMark returns the note with a mark in place of whatever its point bore.
func (n Note) WithMark(mark Mark) Note {
	n = n.Erased(mark.Point)
	n.Marks = append(n.Marks, mark)
	return n
}

// Sign returns the character that stands for the shape on a board.
func (s Shape) Sign() string { return shapes[s].sign }
