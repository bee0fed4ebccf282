package remote

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/gofrs/flock"

	"gomoku/replay"
)

const fileVersion = 1

// ErrNewer is for a stored link that a later release wrote.
var ErrNewer = errors.New("a newer release has stored this link")

// Store is the folder of the links that are under way. Its files hold secrets, so only their owner may enter it.
type Store struct {
	Dir string
	// Changed hears that a relay has come or gone, and Failed that a link could not be stored. Any goroutine calls them.
	Changed func()
	Failed  func(error)
}

// stored is one file. It has a Host or a Guest.
type stored struct {
	Version int          `json:"version"`
	Host    *storedHost  `json:"host,omitempty"`
	Guest   *storedGuest `json:"guest,omitempty"`
}

// Resume takes up the stored links that no other running copy has. A host's listens at once.
// The file of one that fails stays for the next launch, unless it is damaged: then it is set aside.
func (s *Store) Resume() (games []*Game, failures []error) {
	entries, _ := os.ReadDir(s.Dir) // there is none before the first invitation
	for _, entry := range entries {
		name, isLink := strings.CutSuffix(entry.Name(), ".json")
		if !isLink {
			continue
		}
		f := s.fileNamed(name)
		if free, _ := f.lock.TryLock(); !free {
			continue
		}
		g, err := s.resume(f)
		if err != nil {
			f.close()
			failures = append(failures, err)
			continue
		}
		games = append(games, g)
	}
	return games, failures
}

func (s *Store) resume(f *file) (*Game, error) {
	data, err := os.ReadFile(f.path)
	if err != nil {
		return nil, err
	}
	var known stored
	switch err := json.Unmarshal(data, &known); {
	case known.Version > fileVersion:
		return nil, ErrNewer
	case err == nil && known.Host != nil:
		return s.host(f, *known.Host)
	case err == nil && known.Guest != nil:
		return join(f, *known.Guest)
	default:
		damaged := &DamagedError{f.path + ".damaged"}
		return nil, errors.Join(damaged, os.Rename(f.path, damaged.KeptAs))
	}
}

// DamagedError is for a stored link that cannot be read.
type DamagedError struct{ KeptAs string }

func (e *DamagedError) Error() string { return fmt.Sprintf("%s is damaged", e.KeptAs) }

// file is locked by the copy of the program that plays its game.
type file struct {
	path   string
	lock   *flock.Flock
	failed func(error)

	mutex sync.Mutex
	ended bool
}

func (s *Store) newFile() *file { return s.fileNamed(strings.ToLower(rand.Text())) }

func (s *Store) fileNamed(name string) *file {
	stem := filepath.Join(s.Dir, name)
	return &file{path: stem + ".json", lock: flock.New(stem + ".lock"), failed: s.Failed}
}

// write returns when the disk has it.
func (f *file) write(known stored) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.ended {
		return
	}
	if err := f.replace(known); err != nil {
		f.failed(err)
	}
}

func (f *file) replace(known stored) error {
	const ownerOnly = 0o700
	known.Version = fileVersion
	data, err := json.Marshal(known)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(f.path), ownerOnly); err != nil {
		return err
	}
	if _, err := f.lock.TryLock(); err != nil {
		return err
	}
	return replay.WriteFile(f.path, data)
}

// forget removes the file for good. One that cannot be removed is resumed once more, and ends again.
func (f *file) forget() {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.ended = true
	_ = os.Remove(f.path)
}

func (f *file) close() {
	_ = f.lock.Close()
	if _, err := os.Stat(f.path); err != nil {
		_ = os.Remove(f.lock.Path())
	}
}
