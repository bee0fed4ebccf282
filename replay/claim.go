package replay

import (
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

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
	lock := flock.New(filepath.Join(lockDir, name+".lock"))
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

// release ignores errors: a lock file that stays behind holds nothing.
func (c *claim) release() {
	err := os.Remove(c.lock.Path())
	_ = c.lock.Close()
	if err != nil {
		_ = os.Remove(c.lock.Path()) // Windows removes only a file that nobody has open
	}
}
