package session

import (
	"time"

	"gomoku/core"
	"gomoku/core/game"
)

// document is one game or study as its owner thinks of it. The play that goes on after a game's end
// is a new one, so Save never mixes them up.
type document struct {
	id   int
	file game.File
	// content names the record as it stands, and saved as it was opened or last saved.
	content, saved int
	// finished is the ended game while the table has gone back into it. It is what the Store keeps.
	finished        *game.Record
	finishedContent int
}

func (t *table) newDocument() *document {
	t.documents++
	return &document{id: t.documents}
}

// openDocument takes the record's file over.
func (t *table) openDocument(record *game.Record) *document {
	d := t.newDocument()
	if record.File.Behind {
		d.saved = -1
	}
	d.file, record.File = record.File, game.File{}
	return d
}

// keptContent names what is stored and saved, which going back into an ended game does not change.
func (d *document) keptContent() int {
	if d.finished != nil {
		return d.finishedContent
	}
	return d.content
}

func (d *document) currentFile() game.File {
	file := d.file
	file.Behind = d.keptContent() != d.saved
	return file
}

// ToSave is RecordAt, or the ended game if the table has gone back into it.
func (s *Snapshot) ToSave(now time.Time) *game.Record {
	if s.Retracing {
		return s.finished
	}
	return s.RecordAt(now)
}

// Saved says that file now holds the record that snapshot gave ToSave, which need not be on the table any more.
func (s *Session) Saved(snapshot *Snapshot, file game.File) *Answer {
	return s.ask(withGame(func(t *table) error {
		d := snapshot.document
		d.file, d.saved = file, snapshot.content
		if t.publish(Saved, nil); d == t.document {
			t.store(sameGame)
		}
		return nil
	}))
}

// ended reports whether the game has a result, by the rules or by someone's word.
func (t *table) ended() bool {
	return !t.record.Study && (t.state.Result.Over() || t.stated())
}

// stated reports whether the game stands at a result that a file or a person has given it.
func (t *table) stated() bool {
	return t.record.Info.Stated != game.NoOutcome && t.record.End == t.record.MainEnd()
}

// protectResult comes before any change that could rewrite an ended game.
func (t *table) protectResult() {
	if d := t.document; d.finished == nil && (t.ended() || cutOff(t)) {
		d.finished, d.finishedContent = t.record.Clone(), d.content
	}
}

// retraces reports whether a change has only moved along the ended game. At its end, the game is again what it was.
func (t *table) retraces(cause Cause) bool {
	d := t.document
	if d.finished == nil || cause == Edited || t.record.MainEnd() != d.finished.MainEnd() {
		return false
	}
	t.idle = false
	if t.record.End == d.finished.End && (cause == Redone || cause == Acted) {
		t.record = d.finished.Clone()
		t.idle = t.onlyOpened || t.stated()
		d.finished, d.content = nil, d.finishedContent
	}
	return true
}

// branchOff makes a new game of the play that has left an ended one.
func (t *table) branchOff() {
	t.document, t.onlyOpened = t.newDocument(), true
	t.document.saved = -1
	reopenMatch(t.record)
	seatHere(t.record)
	t.parted = nil
	// It keeps the old game's starting time, by which the library counts the two once, unless it starts from scratch.
	if own := t.record.Path(t.record.End); len(own) == 1 || len(own) == 2 && t.isComputer(core.SeatA) {
		t.record.Started = startTime()
	}
}
