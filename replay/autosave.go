package replay

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"gomoku/core/game"
	"gomoku/replay/internal/atomicfile"
)

const (
	privateFolder = 0o700
	// maxNamesakes ends the search for a free name where locks misbehave.
	maxNamesakes = 10_000
)

// Autosave keeps each game in a file of its own, and remembers which one was
// last in play. It is a session.Store, and is safe for concurrent use.
type Autosave struct {
	games, locks string // folders
	bookmark     string // a file that holds the name of the game last in play

	mutex   sync.Mutex
	closed  bool
	current atomic.Pointer[claim] // changed under mutex; Path reads it without waiting for the disk
	// unclaimed is the file of a game that was resumed from a folder that allowed no claim.
	unclaimed fs.FileInfo
	unwritten *game.Record // the game in play, while its last Write has failed
	owed      []owedGame
	aside     asideGame
}

// NewAutosave returns a store inside dataDir. Folders are made when first needed.
func NewAutosave(dataDir string) *Autosave {
	return &Autosave{
		games:    filepath.Join(dataDir, "games"),
		locks:    filepath.Join(dataDir, "locks"),
		bookmark: filepath.Join(dataDir, "last-game"),
	}
}

// Dir returns the folder of the stored games.
func (a *Autosave) Dir() string { return a.games }

// Path returns the file of the game in play, or "" while it has none.
func (a *Autosave) Path() string {
	if held := a.current.Load(); held != nil {
		return filepath.Join(a.games, held.name)
	}
	return ""
}

// Resume returns the game that was last in play, finished or not; later Writes
// go to its file. It returns nil if there is none or another running copy
// holds it. A file that does not open is left untouched, and Open's error is returned.
func (a *Autosave) Resume() (*game.Record, error) {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	if a.closed {
		return nil, fs.ErrClosed
	}
	a.letGo()
	atomicfile.Sweep(a.games)
	atomicfile.Sweep(filepath.Dir(a.bookmark))
	name := a.lastName()
	sweepClaims(a.locks, name)
	if name == "" {
		return nil, nil
	}
	held, err := tryClaim(a.locks, name)
	if err != nil {
		return a.resumeUnclaimed(name)
	}
	if held == nil {
		return nil, nil
	}
	record, err := Open(filepath.Join(a.games, name))
	if err != nil {
		held.release()
		return nil, unlessMissing(err)
	}
	a.current.Store(held)
	record.File = readLastFile(filepath.Dir(a.bookmark), name)
	return record, nil
}

// Begin says that the next Write is of a different game.
func (a *Autosave) Begin() {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	a.letGo()
}

// Write stores the game in play. A game with no action and no note gets no file, but it
// still takes the place of the one that Resume would have returned. Earlier games whose
// last Write failed are tried again, each in its own file.
func (a *Autosave) Write(record *game.Record) error {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	if a.closed {
		return fs.ErrClosed
	}
	owedErr := a.writeOwed()
	a.reclaim()
	if a.current.Load() == nil && record.Count() == 0 && record.Note(game.Root).IsZero() {
		return cmp.Or(a.forgetLast(), owedErr)
	}
	// The game goes first, so that the bookmark never names a file that is still to come.
	held, err := a.save(a.current.Load(), record)
	a.current.Store(held)
	if a.unwritten = nil; err != nil {
		a.unwritten = record
		return err
	}
	if err := writeLastFile(filepath.Dir(a.bookmark), held.name, record.File); err != nil {
		return err
	}
	if held.name != a.lastName() {
		return atomicfile.Write(a.bookmark, []byte(held.name+"\n"))
	}
	return nil
}

// save writes to the claimed file, or claims a new one if held is nil. It returns the claim even if writing fails.
func (a *Autosave) save(held *claim, record *game.Record) (*claim, error) {
	err := os.MkdirAll(a.games, privateFolder)
	if err == nil && held == nil {
		held, err = a.claimNewName(record)
	}
	if err != nil {
		return held, err
	}
	return held, Save(filepath.Join(a.games, held.name), record)
}

// Close lets another copy resume the game. Later Writes fail.
func (a *Autosave) Close() {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	a.closed = true
	a.letGo()
	_ = a.writeOwed() // a last try; Write has reported the failure
	for _, lost := range a.owed {
		lost.held.release()
	}
	a.owed = nil
}

func (a *Autosave) letGo() {
	if held := a.current.Swap(nil); a.unwritten != nil {
		a.owed = append(a.owed, owedGame{held, a.unwritten})
	} else {
		held.release()
	}
	a.unwritten, a.unclaimed = nil, nil
}

// lastName returns "" unless the bookmark names a game directly inside the folder.
func (a *Autosave) lastName() string {
	text, _ := os.ReadFile(a.bookmark)
	name := strings.TrimSpace(string(text))
	if !filepath.IsLocal(name) || filepath.Base(name) != name || filepath.Ext(name) != Extension {
		return ""
	}
	return name
}

// forgetLast spares a game that another copy is playing: that copy may yet be killed.
func (a *Autosave) forgetLast() error {
	name := a.lastName()
	if name == "" {
		return nil
	}
	held, err := tryClaim(a.locks, name)
	if held == nil {
		return err
	}
	defer held.release()
	return unlessMissing(os.Remove(a.bookmark))
}

// claimNewName finds a name that no file has and no other copy is about to use.
func (a *Autosave) claimNewName(record *game.Record) (*claim, error) {
	stem := fmt.Sprintf("%s %dx%[2]d", time.Now().Format("2006-01-02 15.04.05"), record.Rules.Size)
	for n := 1; n <= maxNamesakes; n++ {
		name := stem + Extension
		if n > 1 {
			name = fmt.Sprintf("%s (%d)%s", stem, n, Extension)
		}
		held, err := tryClaim(a.locks, name)
		if err != nil {
			return nil, err
		}
		if held == nil {
			continue
		}
		_, err = os.Lstat(filepath.Join(a.games, name))
		if errors.Is(err, fs.ErrNotExist) {
			return held, nil
		}
		held.release()
		if err != nil {
			return nil, err
		}
	}
	return nil, &fs.PathError{Op: "save", Path: filepath.Join(a.games, stem+Extension), Err: fs.ErrExist}
}

func unlessMissing(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}
