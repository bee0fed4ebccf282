package session

import (
	"gomoku/core/game"
)

// versions are the edits of a study that Undo and Redo can make.
type versions struct{ undone, done []version }

// version is a record before or after an edit, and the node that shows the difference.
// Versions share all that the edit did not touch.
type version struct {
	record      *game.Record
	focus, back game.NodeID // in this version, and in the one that it replaces
}

// Edit changes a record, and returns the node to show afterwards. It runs on
// the session's goroutine, on a copy that is dropped if it fails.
type Edit func(record *game.Record, at game.NodeID) (focus game.NodeID, err error)

// Edit changes the record at a node that seen showed, if it still has that. Only in a study can Undo take the edit back.
func (s *Session) Edit(seen *Snapshot, at game.NodeID, edit Edit) *Answer {
	return s.askAbout(seen, at, outsideMatch(func(t *table) error { return t.edit(at, edit) }))
}

func (t *table) edit(at game.NodeID, edit Edit) error {
	t.settle()
	record := t.record.Clone()
	focus, err := edit(record, at)
	if err != nil {
		return err
	}
	if record.Study {
		record.End = record.MainEnd()
		t.versions = versions{done: append(t.versions.done, version{t.record, at, focus})}
	}
	t.record, t.focus = record, focus
	t.changed(Edited)
	return nil
}

// revert undoes or redoes an edit: it takes a version from one pile, and leaves the present one on the other.
func (t *table) revert(from, to *[]version, nothing error) error {
	last := len(*from) - 1
	if last < 0 {
		return nothing
	}
	next := (*from)[last]
	*from, *to = (*from)[:last], append(*to, version{t.record, next.back, next.focus})
	t.record, t.focus = next.record, next.focus
	t.changed(Edited)
	return nil
}
