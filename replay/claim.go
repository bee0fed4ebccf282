package replay

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"
)

const lockExtension = ".lock"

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
