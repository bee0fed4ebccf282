package session

import (
	"gomoku/core"
	"gomoku/core/game"
)

// study is what the table holds beside a record that is a study.
type study struct {
	undone, done []version
	game         *shelved // nil unless the study was begun on this table
}

// version is a record before or after an edit, and the node that shows the difference.
// Versions share all that the edit did not touch.
type version struct {
	record      *game.Record
	document    *document
	focus, back game.NodeID // in this version, and in the one that it replaces
}

// shelved is the game that a study began from.
type shelved struct {
	record           *game.Record
	document         *document
	turn             core.Seat
	inPlay           bool
	held, onlyOpened bool
	aside            bool // the Store has gone on to the study
}

// Edit changes a record, and returns the node to show afterwards. It runs on
// the session's goroutine, on a copy that is dropped if it fails.
type Edit func(*game.Record) (focus game.NodeID, err error)

// Study puts a copy of the game on the study board, where no computer moves and
// no clock runs. The first edit makes the copy a new game of the Store.
func (s *Session) Study(seen *Snapshot, at game.NodeID) {
	s.sendToGame(func(t *table) {
		if seen.Game != t.game || t.record.Study || !t.record.Shares(seen.Record, at) {
			return
		}
		t.leave()
		waiting := &shelved{record: t.record, document: t.document, held: t.held, onlyOpened: t.onlyOpened}
		waiting.turn, waiting.inPlay = t.turnInPlay()
		t.record, t.document, t.study = t.record.Clone(), t.copyDocument(), study{game: waiting}
		t.record.Study, t.record.End, t.record.Spent = true, t.record.MainEnd(), 0
		t.held, t.onlyOpened, t.paused, t.focus = true, true, false, at
		t.refresh(Studied)
	})
}

// LeaveStudy goes back to the game as it was before Study.
func (s *Session) LeaveStudy() {
	s.sendToGame(func(t *table) {
		before := t.study.game
		if before == nil {
			return
		}
		t.passRuleOn(before)
		t.record, t.document, t.held, t.onlyOpened = before.record, before.document, before.held, before.onlyOpened
		t.study, t.paused = study{}, !t.held && (t.hasClock() || t.onlyComputers())
		t.game++
		if t.refresh(Returned); before.aside {
			t.store(takenUp)
		} else {
			t.store(sameGame) // it may have had help meanwhile
		}
	})
}

// Edit changes the record that seen showed, with at on screen. If that has changed since, nothing happens.
// In a study, Undo takes the edit back.
func (s *Session) Edit(seen *Snapshot, at game.NodeID, edit Edit) {
	s.sendToGame(func(t *table) {
		if seen.Revision == t.revision {
			t.edit(at, edit)
		}
	})
}

// SetUp makes pos the start of the study, in place of all its moves. The Store keeps those as another game.
func (s *Session) SetUp(seen *Snapshot, at game.NodeID, pos core.Position) {
	s.sendToGame(func(t *table) {
		if seen.Game != t.game || !t.record.Study {
			return
		}
		record, err := game.FromPosition(&pos)
		if err != nil {
			t.publish(Refused, err)
			return
		}
		record.Study, record.Started = true, startTime()
		if t.onlyOpened = true; !t.record.Shares(seen.Record, at) {
			at = game.Root
		}
		t.replace(at, record, t.newDocument(), game.Root)
	})
}

// StartFrom starts a game without clocks at the end of a record, which the session takes over.
func (s *Session) StartFrom(record *game.Record) {
	s.send(func(t *table) {
		record.Clock, record.Started = game.Clock{}, startTime()
		if record.End != game.Root || len(record.Note(game.Root).Setup) > 0 {
			record.Help.TakeBacks++ // a chosen position is as much help
		}
		t.load(record, Started)
	})
}

func (t *table) edit(at game.NodeID, edit Edit) {
	t.settle()
	record := t.record.Clone()
	if focus, err := edit(record); err != nil {
		t.publish(Refused, err)
	} else {
		t.replace(at, record, t.document, focus)
	}
}

func (t *table) replace(at game.NodeID, record *game.Record, of *document, focus game.NodeID) {
	if t.record.Study {
		record.End = record.MainEnd()
		t.study.done, t.study.undone = append(t.study.done, version{t.record, t.document, at, focus}), nil
	}
	t.record, t.document, t.focus = record, of, focus
	t.changed(Edited)
}

// revert undoes or redoes an edit: it takes a version from one pile, and leaves the present one on the other.
func (t *table) revert(from, to *[]version, nothing error) {
	last := len(*from) - 1
	if last < 0 {
		t.publish(Refused, nothing)
		return
	}
	next := (*from)[last]
	*from, *to = (*from)[:last], append(*to, version{t.record, t.document, next.back, next.focus})
	next.record.Players = t.record.Players // renaming is no edit
	t.record, t.document, t.focus = next.record, next.document, next.focus
	t.changed(Edited)
}
