package replay

import (
	"os"
	"path/filepath"
	"sync"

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

// reserve has a spare of one record for as long as an Autosave expects a version of that: a game's, and those of its studies.
type reserve struct {
	record *game.Record

	mutex sync.Mutex
	users int
	spare *spare // nil once taken, until a user leaves or restocks
}

// Expect says that a version of record may soon be written as a game of its own. It does not wait for the disk.
func (a *Autosave) Expect(record *game.Record) {
	a.mutex.Lock()
	defer a.unlock()
	if a.sharing.Swap(false) {
		return
	}
	a.leaveReserve()
	if !a.closed && isHuge(record) {
		r := &reserve{record: record.Clone(), users: 1}
		a.reserve.Store(r)
		a.restock(r, 0)
	}
}

// ShareSpare spares a new Autosave the wait for its first record, which is a version of the one that other has. It returns at once.
func (a *Autosave) ShareSpare(other *Autosave) {
	r := other.reserve.Load()
	if r == nil {
		return
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.users > 0 {
		r.users++
		a.reserve.Store(r)
		a.sharing.Store(true)
	}
}

func (a *Autosave) leaveReserve() {
	if r := a.reserve.Swap(nil); r != nil {
		a.restock(r, 1)
	}
}

// restock begins a spare if the users that remain have none, and removes it if none remains.
func (a *Autosave) restock(r *reserve, leaving int) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.users -= leaving
	switch s := r.spare; {
	case r.users == 0 && s != nil:
		r.spare = nil
		a.finishing.Go(func() {
			<-s.ready
			_ = os.Remove(s.path) // or else the next launch will
		})
	case r.users > 0 && s == nil:
		dataDir := filepath.Dir(a.games)
		s = &spare{path: atomicfile.DraftPath(dataDir), ready: make(chan struct{})}
		r.spare = s
		a.finishing.Go(func() {
			defer close(s.ready)
			if os.MkdirAll(dataDir, privateFolder) == nil {
				s.journal, _ = beginJournal(s.path, r.record) // Write reports a failing disk
			}
		})
	}
}

func (r *reserve) take() *spare {
	if r == nil {
		return nil
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	s := r.spare
	r.spare = nil
	return s
}

// spareFor moves the spare to path with record in it. It returns nil if there is none, or that fails.
func (a *Autosave) spareFor(path string, record *game.Record) *journal {
	r := a.reserve.Load()
	s := r.take()
	if s == nil {
		return nil
	}
	if record.Study {
		defer a.leaveReserve()
	} else {
		defer a.restock(r, 0) // a study may yet be made of it
	}
	<-s.ready
	moved := s.journal.add(s.path, record) && atomicfile.Rename(s.path, path) == nil
	if !moved {
		_ = os.Remove(s.path) // or else the next launch will
		return nil
	}
	file, err := os.Stat(path) // Windows knows a file by the path that it was asked about
	if err != nil {
		return nil
	}
	s.journal.file = file
	return s.journal
}
