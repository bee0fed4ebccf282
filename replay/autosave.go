package replay

import (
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
	"gomoku/core/session"
	"gomoku/replay/internal/atomicfile"
)

const (
	gamesFolder, locksFolder = "games", "locks"

	privateFolder = 0o700
	// maxNamesakes ends the search for a free name where locks misbehave.
	maxNamesakes = 10_000
)

// Autosave keeps each game in a file of its own, and remembers which one was
// last in play. It is a session.Store, and is safe for concurrent use. Several may share a
// data folder, in one program or in many.
type Autosave struct {
	games, locks string // folders
	bookmark     string // a file that holds the name of the game last in play

	mutex   sync.Mutex
	closed  bool
	current storedGame
	owed    []storedGame           // left for another game while the disk refused them
	path    atomic.Pointer[string] // follows current, and is read without waiting for the disk
	// Moved, unless it is nil, is called on any goroutine when Path has changed.
	Moved func()
	// MadeFrom is the file, if any, that gives a study its StudyName until it is saved. It is set before the first Write.
	MadeFrom string

	reserve atomic.Pointer[reserve]
	sharing atomic.Bool // the next Expect is of the reserve's record

	finishing sync.WaitGroup // journals that are being begun or made whole
	replacing sync.Mutex     // one at a time, for the memory's sake
}

// storedGame is a game as far as it has been stored. The zero value is one that was never written.
type storedGame struct {
	file      *heldFile    // nil if it has none yet
	unwritten *game.Record // while its last Write has failed
	// unclaimed is the file that it was only opened from, or resumed from in a folder that allowed no claim.
	unclaimed fs.FileInfo
}

func (g storedGame) path() string {
	if g.file == nil {
		return ""
	}
	return g.file.path
}

// NewAutosave returns a store inside dataDir. Folders are made when first needed.
func NewAutosave(dataDir string) *Autosave {
	a := &Autosave{
		games:    filepath.Join(dataDir, gamesFolder),
		locks:    filepath.Join(dataDir, locksFolder),
		bookmark: filepath.Join(dataDir, "last-game"),
	}
	a.path.Store(new(""))
	return a
}

func (a *Autosave) unlock() {
	path := a.current.path()
	moved := *a.path.Swap(&path) != path
	a.mutex.Unlock()
	if moved && a.Moved != nil {
		a.Moved()
	}
}

// Dir returns the folder of the stored games.
func (a *Autosave) Dir() string { return a.games }

// Path returns the file of the game in play, or "" while it has none.
func (a *Autosave) Path() string { return *a.path.Load() }

// Tidy clears away what killed copies have left, and returns the name of the game that was last in play, or "".
func (a *Autosave) Tidy() (last string) {
	atomicfile.Sweep(a.games)
	atomicfile.Sweep(filepath.Dir(a.bookmark))
	atomicfile.Sweep(filepath.Join(filepath.Dir(a.games), linksFolder))
	last = a.lastName()
	sweepClaims(a.locks, last)
	return last
}

// FinishJournals makes whole, in the background, the huge games that killed copies left with a journal. Close waits for it.
func (a *Autosave) FinishJournals() { a.finishing.Go(a.finishJournals) }

// Resume returns a stored game by its name, finished or not; later Writes
// go to its file. It returns nil if there is none or another running copy
// holds it. A file that does not open is left untouched, and Open's error is returned.
func (a *Autosave) Resume(name string) (*game.Record, error) {
	a.mutex.Lock()
	defer a.unlock()
	if a.closed {
		return nil, fs.ErrClosed
	}
	a.letGo(&a.current)
	if !isGameName(name) {
		return nil, nil
	}
	probing.Lock()
	held, err := a.hold(name)
	probing.Unlock()
	if err != nil {
		return a.resumeUnclaimed(name)
	}
	if held == nil {
		return nil, nil
	}
	record, err := Open(held.path)
	if err != nil {
		held.release()
		return nil, unlessMissing(err)
	}
	a.current.file, held.journal = held, journalAt(held.path, record)
	record.File = readLink(held.path).file()
	return record, nil
}

// Adopt gives a new Autosave the stored game that was opened for it, as that file was then. A Write
// before any Begin goes to that file, unless it has changed or is in play elsewhere.
func (a *Autosave) Adopt(stored fs.FileInfo) {
	a.mutex.Lock()
	defer a.unlock()
	a.current.unclaimed = stored
}

// Begin says that the next Write is of a different game.
func (a *Autosave) Begin() {
	a.mutex.Lock()
	defer a.unlock()
	if a.current.file != nil {
		_ = writeLink(a.current.path(), game.File{}, "") // one that stays behind is never read
	}
	a.letGo(&a.current)
}

// Forget is Begin for a game that the next launch is not to resume.
func (a *Autosave) Forget() {
	left := filepath.Base(a.Path())
	if a.Begin(); left == a.lastName() {
		_ = atomicfile.Remove(a.bookmark) // at worst the game comes back
	}
}

// Write stores the game in play. A blank game gets no file, but it
// still takes the place of the one that Resume would have returned. Earlier games whose last Write
// failed are tried again, each in its own file; if only they fail, the error is a session.ErrEarlierGame.
func (a *Autosave) Write(record *game.Record) error {
	a.mutex.Lock()
	defer a.unlock()
	if a.closed {
		return fs.ErrClosed
	}
	owedErr := a.writeOwed() // first, so that the files' names are in the order of the games
	if err := a.writeCurrent(record); err != nil || owedErr == nil {
		return err
	}
	return fmt.Errorf("%w: %w", session.ErrEarlierGame, owedErr)
}

func (a *Autosave) writeCurrent(record *game.Record) error {
	a.reclaim(&a.current)
	if a.current.file == nil && record.IsBlank() {
		a.current.unwritten = nil
		return a.forgetLast()
	}
	// The game goes first, so that the bookmark never names a file that is still to come.
	if err := a.save(&a.current, record); err != nil {
		return err
	}
	name := a.current.file.name
	if err := writeLink(a.current.path(), record.File, a.nameFor(record)); err != nil {
		return err
	}
	if name != a.lastName() {
		return atomicfile.Write(a.bookmark, []byte(name+"\n"))
	}
	return nil
}

// save gives the game a file if it has none, which it keeps even if writing fails.
func (a *Autosave) save(g *storedGame, record *game.Record) error {
	g.unwritten = record
	err := os.MkdirAll(a.games, privateFolder)
	if err == nil && g.file == nil {
		g.file, err = a.claimNewName(record)
	}
	if err == nil {
		err = a.writeTo(g.file, record)
	}
	if err == nil {
		g.unwritten = nil
	}
	return err
}

// Close lets another copy resume the game, and returns when every file is whole. Later Writes fail.
func (a *Autosave) Close() {
	defer a.finishing.Wait()
	a.mutex.Lock()
	defer a.unlock()
	a.closed = true
	a.leaveReserve()
	a.letGo(&a.current)
	_ = a.writeOwed() // a last try; Write has reported the failure
	for _, lost := range a.owed {
		a.leave(lost.file)
	}
	a.owed = nil
}

func (a *Autosave) letGo(g *storedGame) {
	if g.unwritten != nil {
		a.owed = append(a.owed, *g)
	} else {
		a.leave(g.file)
	}
	*g = storedGame{}
}

// lastName returns "" unless the bookmark names a game directly inside the folder.
func (a *Autosave) lastName() string {
	text, _ := os.ReadFile(a.bookmark)
	if name := strings.TrimSpace(string(text)); isGameName(name) {
		return name
	}
	return ""
}

func isGameName(name string) bool {
	return filepath.IsLocal(name) && filepath.Base(name) == name && filepath.Ext(name) == Extension
}

// probing keeps Resume from mistaking the brief claim of another Autosave's forgetLast for a game in play.
var probing sync.Mutex

// forgetLast spares a game that another copy is playing: that copy may yet be killed.
func (a *Autosave) forgetLast() error {
	name := a.lastName()
	if name == "" {
		return nil
	}
	probing.Lock()
	defer probing.Unlock()
	held, err := tryClaim(a.locks, name)
	if held == nil {
		return err
	}
	defer held.release()
	return unlessMissing(atomicfile.Remove(a.bookmark))
}

// claimNewName finds a name that no file has and no other copy is about to use.
func (a *Autosave) claimNewName(record *game.Record) (*heldFile, error) {
	stem := fmt.Sprintf("%s %dx%[2]d", time.Now().Format("2006-01-02 15.04.05"), record.Rules.Size)
	for n := 1; n <= maxNamesakes; n++ {
		name := stem + Extension
		if n > 1 {
			name = fmt.Sprintf("%s (%d)%s", stem, n, Extension)
		}
		held, err := a.hold(name)
		if err != nil {
			return nil, err
		}
		if held == nil {
			continue
		}
		_, err = os.Lstat(held.path)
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
