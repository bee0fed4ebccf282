package replay

import (
	"os"
	"path/filepath"

	"gomoku/core/game"
	"gomoku/replay/internal/atomicfile"
)

// spare is a journal begun ahead of need, in a temporary file outside the library.
// Beginning one takes time in proportion to the record, which its first edit should not wait for.
type spare struct {
	path    string
	journal *journal // nil if it could not be begun
	ready   chan struct{}
}

// Expect says that a version of record may soon be written as a game of its own. It returns at once.
func (a *Autosave) Expect(record *game.Record) {
	a.mutex.Lock()
	defer a.unlock()
	a.dropSpare()
	if a.closed || !isHuge(record) {
		return
	}
	dataDir, frozen := filepath.Dir(a.games), record.Clone()
	s := &spare{path: atomicfile.DraftPath(dataDir), ready: make(chan struct{})}
	a.spare = s
	a.finishing.Go(func() {
		defer close(s.ready)
		atomicfile.Sweep(dataDir) // a killed copy's spare is large
		if os.MkdirAll(dataDir, privateFolder) == nil {
			s.journal, _ = beginJournal(s.path, frozen) // Write reports a failing disk
		}
	})
}

// spareFor moves the spare to path with record in it. It returns nil if there is none, or that fails.
func (a *Autosave) spareFor(path string, record *game.Record) *journal {
	s := a.spare
	if s == nil {
		return nil
	}
	defer a.dropSpare()
	<-s.ready
	moved := s.journal.add(s.path, record) && atomicfile.Rename(s.path, path) == nil
	if !moved {
		return nil
	}
	file, err := os.Stat(path) // Windows knows a file by the path that it was asked about
	if err != nil {
		return nil
	}
	s.journal.file = file
	return s.journal
}

func (a *Autosave) dropSpare() {
	if s := a.spare; s != nil {
		a.spare = nil
		a.finishing.Go(func() {
			<-s.ready
			_ = os.Remove(s.path) // or else Sweep will
		})
	}
}
