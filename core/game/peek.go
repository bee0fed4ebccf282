package game

import "gomoku/core"

// NoteID is equal for nodes that share a note, and 0 for a node without one. It holds for one version of a tree.
type NoteID int32

// NoteID lets a walk over millions of nodes deal with a shared note once.
func (t *Tree) NoteID(id NodeID) NoteID { return NoteID(t.at(id).note) }

// stored returns id's note in place, not turned, or nil.
func (t *Tree) stored(id NodeID) *Note {
	index := uint(t.at(id).note)
	if index == 0 {
		return nil
	}
	return &t.notes.pages[(index-1)/pageSize].items[(index-1)%pageSize]
}

// Comment is that of id's Note, at less cost.
func (t *Tree) Comment(id NodeID) string {
	if note := t.stored(id); note != nil {
		return note.Comment
	}
	return ""
}

// SetUp returns a note with no more than the Setup and ToMove of id's, and whether it has either.
func (t *Tree) SetUp(id NodeID) (Note, bool) {
	note := t.stored(id)
	if note == nil || len(note.Setup) == 0 && note.ToMove == core.Empty {
		return Note{}, false
	}
	return t.turned.note(Note{Setup: note.Setup, ToMove: note.ToMove}), true
}

// Turned returns the note as it is on a rotated or mirrored board.
func (n Note) Turned(by core.Symmetry, size int) Note { return orientation{by, size}.note(n) }
