// Package kept stores what is known of positions: searches, proven results, and the entries of imported databases.
// A position is found again in any order of moves and any mirror image.
package kept

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"strconv"
	"syscall"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"gomoku/core"
	"gomoku/replay/internal/atomicfile"
)

// FileName is the store's, in the data folder.
const FileName = "kept-analysis.bolt"

const (
	formatName    = "gomoku-kept-analysis"
	formatVersion = 1
	lockPatience  = 100 * time.Millisecond
)

// Why the store cannot be used. The file is left as it is.
var (
	ErrDamaged = errors.New("the kept analysis is damaged")
	ErrLocked  = errors.New("another program has the kept analysis open")
	ErrNewer   = errors.New("the kept analysis needs a newer version of this program")
)

// ErrRecord comes with a result that is good, but for some damaged records which were passed over.
var ErrRecord = errors.New("part of the kept analysis is damaged")

// Failed reports whether an error comes with no result.
func Failed(err error) bool { return err != nil && !errors.Is(err, ErrRecord) }

// Store takes one call at a time. Its file is opened by the first, and made by the first that has something to keep.
type Store struct {
	path    string
	db      *bolt.DB
	damaged error // once damage has shown, the file is not touched again
	// tried holds the positions in which the proofs so far have led to no verdict.
	tried   map[core.Key]bool
	winners *Winners // nil until it is asked for
}

// New does not touch the disk.
func New(dataDir string) *Store {
	return &Store{path: filepath.Join(dataDir, FileName), tried: map[core.Key]bool{}}
}

// Close lets go of the file, which a later call opens again.
func (s *Store) Close() error {
	db := s.db
	if s.db = nil; db == nil {
		return nil
	}
	return db.Close()
}

// Clear forgets everything. A damaged file is not deleted but renamed, to the path that is returned.
func (s *Store) Clear() (aside string, err error) {
	if err := s.view(func(*tx) error { return nil }); err != nil && !errors.Is(err, ErrDamaged) {
		return "", err
	}
	if err := s.Close(); err != nil {
		return "", err
	}
	clear(s.tried)
	s.winners = nil
	if s.damaged != nil {
		aside, err = atomicfile.MoveAside(s.path)
	} else {
		err = os.Remove(s.path)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", err
	}
	s.damaged = nil
	return aside, nil
}

// view does not call read while there is no file.
func (s *Store) view(read func(*tx) error) error {
	err := s.transact(false, read)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

func (s *Store) update(write func(*tx) error) error {
	if _, err := os.Lstat(s.path); s.db == nil && errors.Is(err, fs.ErrNotExist) {
		if err := create(s.path); err != nil {
			return err
		}
	}
	return s.transact(true, write)
}

// transact turns bbolt's panics and faults, which are its way of meeting a damaged page, into ErrDamaged.
func (s *Store) transact(writes bool, work func(*tx) error) (err error) {
	if s.damaged != nil {
		return s.damaged
	}
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			// It is dropped, not closed: a panic may have left its locks held.
			s.db, err = nil, fmt.Errorf("%w: %v", ErrDamaged, cause)
		}
		if errors.Is(err, ErrDamaged) {
			s.damaged = err
		}
	}()
	if s.db == nil {
		if s.db, err = open(s.path); err != nil {
			return err
		}
	}
	run, t := s.db.View, &tx{}
	if writes {
		run = s.db.Update
	}
	err = run(func(inner *bolt.Tx) error {
		t.Tx = inner
		return work(t)
	})
	if err == nil && t.passedOver {
		return ErrRecord
	}
	return err
}

var (
	metaBucket = []byte("meta")
	formatKey  = []byte("format")
	versionKey = []byte("version")
)

// create works under another name, so that a kill leaves no file that is half made.
func create(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	draft := atomicfile.DraftPath(filepath.Dir(path))
	defer os.Remove(draft)
	db, err := bolt.Open(draft, 0o600, nil)
	if err != nil {
		return err
	}
	err = db.Update(func(t *bolt.Tx) error {
		for _, name := range shelves {
			if _, err := t.CreateBucket([]byte(name)); err != nil {
				return err
			}
		}
		meta, err := t.CreateBucket(metaBucket)
		if err != nil {
			return err
		}
		return cmp.Or(meta.Put(formatKey, []byte(formatName)), meta.Put(versionKey, []byte(strconv.Itoa(formatVersion))))
	})
	if err := cmp.Or(err, db.Close()); err != nil {
		return err
	}
	if _, err := os.Lstat(path); err == nil {
		return nil // another process was quicker
	}
	return atomicfile.Rename(draft, path)
}

// open looks at the file before it opens it for writing, which would change one that is empty or of another version.
func open(path string) (*bolt.DB, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if info.Size() == 0 || !info.Mode().IsRegular() {
		return nil, ErrDamaged
	}
	if err := inspect(path); err != nil {
		return nil, err
	}
	db, err := bolt.Open(path, 0o600, &bolt.Options{Timeout: lockPatience, FreelistType: bolt.FreelistMapType})
	return db, openingError(err)
}

func inspect(path string) error {
	db, err := bolt.Open(path, 0o600, &bolt.Options{Timeout: lockPatience, ReadOnly: true})
	if err != nil {
		return openingError(err)
	}
	defer db.Close()
	return db.View(func(t *bolt.Tx) error {
		if info, err := os.Stat(path); err != nil || info.Size() < t.Size() {
			return cmp.Or(err, ErrDamaged)
		}
		meta := t.Bucket(metaBucket)
		if meta == nil || string(meta.Get(formatKey)) != formatName {
			return ErrDamaged
		}
		switch version, _ := strconv.Atoi(string(meta.Get(versionKey))); {
		case version > formatVersion:
			return ErrNewer
		case version < 1:
			return ErrDamaged
		}
		return nil
	})
}

func openingError(err error) error {
	_, system := errors.AsType[syscall.Errno](err)
	switch {
	case err == nil, system:
		return err
	case errors.Is(err, bolterrors.ErrTimeout):
		return ErrLocked
	default:
		return fmt.Errorf("%w: %w", ErrDamaged, err)
	}
}
