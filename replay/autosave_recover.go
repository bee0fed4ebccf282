package replay

import (
	"errors"
	"os"
	"path/filepath"

	"gomoku/core/game"
)

// owedGame was left for another while the disk refused it.
type owedGame struct {
	held   *claim // nil if it has no file yet
	record *game.Record
}

// writeOwed returns why a game is still owed. One that no disk could take is given up.
func (a *Autosave) writeOwed() error {
	var still []owedGame
	var why error
	for _, owed := range a.owed {
		held, err := a.save(owed.held, owed.record)
		if held != nil && owed.record == a.aside.owed {
			a.aside.name = held.name
		}
		if _, hopeless := errors.AsType[*FileError](err); err == nil || hopeless {
			held.release()
		} else {
			still, why = append(still, owedGame{held, owed.record}), err
		}
	}
	a.owed = still
	return why
}

// resumeUnclaimed lets play go on from a folder that can only be read.
func (a *Autosave) resumeUnclaimed(name string) (*game.Record, error) {
	path := filepath.Join(a.games, name)
	file, err := os.Stat(path)
	if err != nil {
		return nil, unlessMissing(err)
	}
	record, err := Open(path)
	if err == nil {
		a.unclaimed, record.File = file, readLastFile(filepath.Dir(a.bookmark), name)
	}
	return record, err
}

// reclaim goes back to the resumed game's file once the folder allows it, unless another copy has used that file since.
func (a *Autosave) reclaim() {
	was := a.unclaimed
	if was == nil || a.current.Load() != nil {
		return
	}
	held, err := tryClaim(a.locks, was.Name())
	if err != nil {
		return
	}
	a.unclaimed = nil
	if is, err := os.Stat(filepath.Join(a.games, was.Name())); err == nil && is.Size() == was.Size() && is.ModTime().Equal(was.ModTime()) {
		a.current.Store(held)
	} else {
		held.release()
	}
}
