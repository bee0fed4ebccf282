package replay

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"gomoku/core/game"
	"gomoku/replay/internal/atomicfile"
)

// smallestJournal is less than any huge record takes, and more than nearly every game does.
const smallestJournal = 64 << 10

// heldFile is a stored game that this Autosave may write.
type heldFile struct {
	*claim
	path    string
	journal *journal // nil while the file is whole
}

// hold returns nil if another copy holds the game.
func (a *Autosave) hold(name string) (*heldFile, error) {
	held, err := tryClaim(a.locks, name)
	if held == nil {
		return nil, err
	}
	return &heldFile{claim: held, path: filepath.Join(a.games, name)}, nil
}

func (a *Autosave) writeTo(f *heldFile, record *game.Record) error {
	if !isHuge(record) {
		a.leaveReserve() // the record that was expected has been left
		data, err := prepare(f.path, record)
		if err == nil {
			err = atomicfile.Write(f.path, data)
		}
		if err == nil {
			f.journal = nil
		}
		return err
	}
	if f.journal.add(f.path, record) {
		return nil
	}
	ahead := a.spareFor(f.path, record)
	if ahead != nil {
		f.journal = ahead
		return nil
	}
	begun, err := beginJournal(f.path, record)
	if err == nil {
		f.journal = begun
	}
	return err
}

// leave gives up a file, which may be nil. A journal is made whole meanwhile: that takes
// seconds, for which neither the next game nor the next launch should wait.
func (a *Autosave) leave(f *heldFile) {
	if f == nil {
		return
	}
	f.release()
	if j := f.journal; j != nil {
		a.finishing.Go(func() { _ = a.replace(f.path, j.file, j.last) }) // if that fails, the journal is as good
	}
}

// finishJournals makes whole the journals that killed copies left.
func (a *Autosave) finishJournals() {
	files, _ := os.ReadDir(a.games)
	for _, file := range files {
		path := filepath.Join(a.games, file.Name())
		info, err := file.Info()
		if err != nil || info.Size() < smallestJournal || filepath.Ext(path) != Extension || !startsAsJournal(path) {
			continue
		}
		if UnlessInPlay(path, func() error { return nil }) == nil {
			_ = a.amend(path, func(*game.Record) error { return nil }) // the next launch tries again
		}
	}
}

// replace writes a stored game whole, unless its file has changed from what it
// was or another copy holds it. Only the last, brief step keeps Write waiting.
func (a *Autosave) replace(path string, was fs.FileInfo, record *game.Record) error {
	a.replacing.Lock()
	defer a.replacing.Unlock()
	if !isUnchanged(path, was) {
		return ErrInPlay
	}
	data, err := prepare(path, record)
	if err != nil {
		return err
	}
	return atomicfile.WriteGuarded(path, data, func(rename func() error) error {
		a.mutex.Lock()
		defer a.mutex.Unlock()
		renameUnchanged := func() error {
			if !isUnchanged(path, was) {
				return ErrInPlay
			}
			adopted := a.current.unclaimed != nil && isUnchanged(path, a.current.unclaimed)
			err := rename()
			if err == nil && adopted { // our own change does not make it another's
				a.current.unclaimed, _ = os.Stat(path)
			}
			return err
		}
		if a.holds(path) {
			return renameUnchanged()
		}
		return whileClaimed(a.locks, filepath.Base(path), renameUnchanged)
	})
}

func (a *Autosave) holds(path string) bool {
	return path == a.Path() || slices.ContainsFunc(a.owed, func(owed storedGame) bool { return owed.path() == path })
}
