package replay

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"

	"gomoku/replay/internal/atomicfile"
)

const lockExtension = ".lock"

// ErrInPlay is returned for a stored game that a running copy holds.
var ErrInPlay = errors.New("the game is in play")

// claim is one running copy's right to write one game. The system ends it with
// the process. It locks a file of its own, because every save replaces the game's.
type claim struct {
	name string // of the game's file
	lock *flock.Flock
}

// tryClaim returns nil if another copy holds the game.
func tryClaim(lockDir, name string) (*claim, error) {
	if err := os.MkdirAll(lockDir, privateFolder); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(lockDir, name+lockExtension))
	if locked, err := lock.TryLock(); !locked {
		return nil, err
	}
	// The last holder may have removed the file between our opening and locking it.
	ours, ourErr := lock.Stat()
	named, namedErr := os.Stat(lock.Path())
	if ourErr != nil || namedErr != nil || !os.SameFile(ours, named) {
		return nil, lock.Close()
	}
	return &claim{name, lock}, nil
}

// release ignores errors: a lock file that stays behind holds nothing. A nil claim may be released.
func (c *claim) release() {
	if c == nil {
		return
	}
	err := os.Remove(c.lock.Path())
	_ = c.lock.Close()
	if err != nil {
		_ = os.Remove(c.lock.Path()) // Windows removes only a file that nobody has open
	}
}

func whileClaimed(lockDir, name string, change func() error) error {
	held, err := tryClaim(lockDir, name)
	if held == nil {
		return cmp.Or(err, ErrInPlay)
	}
	defer held.release()
	return change()
}

// UnlessInPlay calls change, which writes, moves or deletes the file at path. If that is a game
// of a data folder, no Autosave can take it up meanwhile, and one that holds it makes the error ErrInPlay.
func UnlessInPlay(path string, change func() error) error {
	named, _ := filepath.Abs(path)
	linked, _ := filepath.EvalSymlinks(named)
	for _, path := range []string{named, linked} {
		games := filepath.Dir(path)
		locks := filepath.Join(filepath.Dir(games), locksFolder)
		if info, err := os.Stat(locks); err == nil && info.IsDir() && filepath.Base(games) == gamesFolder {
			return whileClaimed(locks, filepath.Base(path), change)
		}
	}
	return change()
}

// writeUnlessInPlay is for a path that a person chose, which may be that of a stored game.
func writeUnlessInPlay(path string, data []byte) error {
	return atomicfile.WriteGuarded(path, data, func(rename func() error) error { return UnlessInPlay(path, rename) })
}

// sweepClaims removes the lock files of killed copies. It spares one game's, which another copy may be about to resume.
func sweepClaims(lockDir, spared string) {
	files, _ := os.ReadDir(lockDir)
	for _, file := range files {
		if name, isLock := strings.CutSuffix(file.Name(), lockExtension); isLock && name != spared {
			if held, _ := tryClaim(lockDir, name); held != nil {
				held.release()
			}
		}
	}
}
