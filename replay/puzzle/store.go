package puzzle

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"gomoku/core"
	"gomoku/replay/internal/atomicfile"
)

const (
	fileName = "progress.json"
	// spareName is used while fileName belongs to a newer release.
	spareName = "progress-v2.json"
	lockName  = "progress.lock"

	privateFolder = 0o700
	lockRetry     = 5 * time.Millisecond
	// lockPatience is far longer than any change takes.
	lockPatience = 10 * time.Second
)

var (
	// ErrDuplicate says that the position, or a rotation or reflection of it, is a puzzle already.
	ErrDuplicate = errors.New("the position is a puzzle already")
	// ErrBusy says that another running copy has not let go of the file.
	ErrBusy = errors.New("the progress file is in use")
)

// Store keeps the progress on disk. Each change locks the file, reads it and replaces it whole,
// so goroutines and running copies may share one. A call that fails has changed nothing.
type Store struct{ dir string }

// NewStore returns the store in dataDir, which is replay.DataDir. It does not touch the disk.
func NewStore(dataDir string) *Store { return &Store{dataDir} }

// Dir is the folder that holds the player's files.
func (s *Store) Dir() string { return s.dir }

// Load returns the stored progress, or a new player's.
func (s *Store) Load(ctx context.Context) (Progress, error) {
	// Windows cannot replace a file that is being read. But a folder that allows no lock can still be read.
	lock, lockErr := s.lock(ctx)
	p, _, err := s.read()
	if lockErr == nil {
		_ = lock.Close()
	}
	if !errors.Is(err, errDamaged) {
		return p, err
	}
	return s.change(ctx, func(*Progress) error { return nil })
}

// Apply makes a change to the stored progress, and returns the result.
func (s *Store) Apply(ctx context.Context, change Change) (Progress, error) {
	return s.change(ctx, func(p *Progress) error {
		change(p)
		return nil
	})
}

// Add proves a win for the side to move and keeps it as one of the player's own puzzles, which
// may take a second or two. The error is ErrNotPlayable, ErrNoWin, or ErrDuplicate with the puzzle.
func (s *Store) Add(ctx context.Context, pos core.Position) (Progress, Puzzle, error) {
	puzzle, err := composeAnyWin(ctx, pos)
	if err != nil {
		return Progress{}, Puzzle{}, err
	}
	progress, err := s.change(ctx, func(p *Progress) error {
		if i := indexOf(p.own, puzzle.ID); i >= 0 {
			puzzle = p.own[i]
			return ErrDuplicate
		}
		if known, found := findBuiltin(puzzle.ID); found {
			puzzle = known.puzzle()
			return ErrDuplicate
		}
		p.own = append(p.own, puzzle)
		return nil
	})
	return progress, puzzle, err
}

// change hands edit a Progress that nobody else holds.
func (s *Store) change(ctx context.Context, edit func(*Progress) error) (Progress, error) {
	lock, err := s.lock(ctx)
	if err != nil {
		return Progress{}, err
	}
	defer lock.Close()
	p, path, err := s.read()
	damaged := errors.Is(err, errDamaged)
	if err != nil && !damaged {
		return Progress{}, err
	}
	if err := edit(&p); err != nil {
		return Progress{}, err
	}
	if damaged {
		if p.SetAside, err = atomicfile.MoveAside(path); err != nil {
			return Progress{}, err
		}
	}
	data, err := encode(&p)
	if err == nil {
		err = atomicfile.Write(path, data)
	}
	if err != nil {
		return Progress{}, err
	}
	return p, nil
}

// lock uses a file of its own, because every change replaces the other. It is never removed.
func (s *Store) lock(ctx context.Context) (*flock.Flock, error) {
	if err := os.MkdirAll(s.dir, privateFolder); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeoutCause(ctx, lockPatience, ErrBusy)
	defer cancel()
	lock := flock.New(filepath.Join(s.dir, lockName))
	_, err := lock.TryLockContext(ctx, lockRetry)
	if err != nil && ctx.Err() != nil {
		err = context.Cause(ctx)
	}
	return lock, err
}

// read also returns the file that this release may write. A newer release's
// file stays where that release looks for it.
func (s *Store) read() (p Progress, path string, err error) {
	path = filepath.Join(s.dir, fileName)
	if p, err = readFile(path); !errors.Is(err, errNewer) {
		return p, path, err
	}
	spare := filepath.Join(s.dir, spareName)
	if p, err = readFile(spare); errors.Is(err, errNewer) {
		err = errDamaged
	}
	p.SetAside = path
	return p, spare, err
}

func readFile(path string) (Progress, error) {
	info, statErr := os.Stat(path)
	data, err := os.ReadFile(path)
	switch err = cmp.Or(statErr, err); {
	case errors.Is(err, fs.ErrNotExist):
		return Progress{}, nil
	case err != nil:
		return Progress{}, err
	default:
		return decode(data, info.ModTime())
	}
}
