package replay

import (
	"cmp"
	"context"
	"io"
	"io/fs"
	"os"

	"gomoku/core/game"
	"gomoku/replay/internal/atomicfile"
	"gomoku/replay/internal/charset"
)

const (
	// From this many actions, or bytes of notes, a record takes too long to be written whole after each change.
	hugeCount, hugeNotes = 20_000, 2 << 20
	// journalSlack is how far a journal may grow beyond twice its first entry before it is begun again.
	journalSlack = 4 << 20
)

func isHuge(record *game.Record) bool {
	if record.Count() >= hugeCount {
		return true
	}
	const itemSize = 32
	size := 0
	for id := range record.Walk(game.Root) {
		note := record.Note(id)
		size += len(note.Comment) + itemSize*(len(note.Labels)+len(note.Marks)+len(note.Setup)+len(note.Properties))
		for _, property := range note.Properties {
			size += len(property.Value)
		}
	}
	return size >= hugeNotes
}

// journal is a stored game's file while that holds changes in place of the whole text.
type journal struct {
	last  *game.Record // what the file holds
	file  fs.FileInfo  // as it was then
	limit int64        // the size that it may grow to; 0 for one that another run wrote, whose tail may be torn
}

// beginJournal replaces the file at path.
func beginJournal(path string, record *game.Record) (*journal, error) {
	if err := checkTarget(path); err != nil {
		return nil, err
	}
	data, err := appendEntry([]byte(journalHeading), record, &game.Tree{})
	if err != nil {
		return nil, err
	}
	if len(data) > MaxFileSize {
		return nil, &FileError{Fault: FaultTooLarge}
	}
	if err := atomicfile.Write(path, data); err != nil {
		return nil, err
	}
	file, err := os.Stat(path)
	return &journal{record.Clone(), file, int64(min(2*len(data)+journalSlack, MaxFileSize))}, err
}

// add reports whether it has stored the record. If not, the journal has to be begun again.
func (j *journal) add(path string, record *game.Record) bool {
	if j == nil || j.limit == 0 || !isUnchanged(path, j.file) {
		return false
	}
	entry, err := appendEntry(nil, record, &j.last.Tree)
	if err != nil || j.file.Size()+int64(len(entry)) > j.limit {
		return false
	}
	file, err := atomicfile.OpenToWrite(path)
	if err != nil {
		return false
	}
	_, err = file.WriteAt(entry, j.file.Size())
	if cmp.Or(err, file.Sync(), file.Close()) != nil {
		return false
	}
	grown, err := os.Stat(path)
	if err == nil {
		j.last, j.file = record.Clone(), grown
	}
	return err == nil
}

// journalAt returns the journal that record has just been read from, or nil if the file is whole.
func journalAt(path string, record *game.Record) *journal {
	file, err := os.Stat(path)
	if err != nil || !startsAsJournal(path) {
		return nil
	}
	return &journal{last: record.Clone(), file: file}
}

func openJournal(path string) (*game.Record, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	if !isJournal(data) { // it has just been made whole
		return decode(data)
	}
	return decodeJournal(data)
}

func loadJournal(ctx context.Context, path string) (*Collection, error) {
	record, err := openJournal(path)
	if err = cmp.Or(ctx.Err(), err); err != nil {
		return nil, err
	}
	return ownCollection(record, Encoding(charset.UTF8)), nil
}

func startsAsJournal(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	start := make([]byte, len(journalSignature))
	_, err = io.ReadFull(file, start)
	return err == nil && isJournal(start)
}

func isUnchanged(path string, was fs.FileInfo) bool {
	is, err := os.Stat(path)
	return err == nil && os.SameFile(is, was) && is.Size() == was.Size() && is.ModTime().Equal(was.ModTime())
}
