package database

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/gofrs/flock"

	"gomoku/replay"
	"gomoku/replay/internal/atomicfile"
	"gomoku/replay/library"
)

const (
	manifestName    = "database.json"
	manifestFormat  = "gomoku-database"
	manifestVersion = 1
	// deletedPrefix starts the name of a folder that is being removed.
	deletedPrefix = ".deleted-"
)

// MaxName is the length of a database's name, in characters.
const MaxName = 60

// Why a name is refused.
var (
	ErrBadName   = fmt.Errorf("a name needs 1 to %d characters", MaxName)
	ErrNameTaken = errors.New("another database has that name")
)

// manifest says which parts make a database. Replacing it is the one step that changes the database.
type manifest struct {
	Format  string   `json:"format"`
	Version int      `json:"version"`
	Name    string   `json:"name"`
	Games   int      `json:"games"`
	Parts   []string `json:"parts"`
}

// ID names a database for life. It is the name of its folder.
type ID string

// Info is what a list shows of a database.
type Info struct {
	ID    ID
	Name  string
	Games int
	// Err says why it does not open.
	Err error
}

// IsCalled reports whether a typed name is this database's.
func (i Info) IsCalled(name string) bool { return strings.EqualFold(i.Name, tidyName(name)) }

func tidyName(name string) string {
	return strings.Join(strings.Fields(strings.ToValidUTF8(name, "")), " ")
}

// Shelf is the named databases of one data folder. Any goroutines and processes may use it at once.
type Shelf struct{ dir string }

// NewShelf does not touch the disk.
func NewShelf(dataDir string) *Shelf { return &Shelf{filepath.Join(dataDir, "databases")} }

func (s *Shelf) folder(id ID) string { return filepath.Join(s.dir, string(id)) }

// List returns the databases by name.
func (s *Shelf) List() ([]Info, error) {
	folders, err := os.ReadDir(s.dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var all []Info
	for _, folder := range folders {
		if id := ID(folder.Name()); id[0] != '.' && !folder.Type().IsRegular() {
			if m, err := s.read(id); !errors.Is(err, fs.ErrNotExist) {
				all = append(all, Info{id, cmp.Or(label(m.Name), string(id)), m.Games, err})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b Info) int { return strings.Compare(library.Fold(a.Name), library.Fold(b.Name)) })
	return all, err
}

func (s *Shelf) read(id ID) (m manifest, err error) {
	path := filepath.Join(s.folder(id), manifestName)
	data, err := os.ReadFile(path)
	if err != nil {
		return m, err
	}
	err = json.Unmarshal(data, &m)
	if m.Format == manifestFormat && m.Version > manifestVersion {
		return m, &replay.FileError{Fault: replay.FaultNewer}
	}
	if err == nil && (m.Format != manifestFormat || slices.ContainsFunc(m.Parts, func(name string) bool { return name != filepath.Base(name) })) {
		err = errors.New("it describes no database")
	}
	if err != nil {
		return m, &replay.FileError{Fault: replay.FaultDamaged, Cause: fmt.Errorf("%s: %w", path, err)}
	}
	return m, nil
}

func (s *Shelf) write(id ID, m manifest) error {
	data, err := json.MarshalIndent(m, "", "  ")
	if err != nil {
		return err
	}
	return atomicfile.Write(filepath.Join(s.folder(id), manifestName), append(data, '\n'))
}

// locked runs a change while no other is under way.
func (s *Shelf) locked(ctx context.Context, change func() error) error {
	if err := os.MkdirAll(s.dir, 0o750); err != nil {
		return err
	}
	lock := flock.New(filepath.Join(s.dir, ".lock"))
	if _, err := lock.TryLockContext(ctx, 20*time.Millisecond); err != nil {
		return err
	}
	defer lock.Close()
	s.sweep()
	defer s.sweep()
	return change()
}

// sweep removes what no manifest names: replaced parts, deleted databases, and all that a killed import has left.
func (s *Shelf) sweep() {
	folders, _ := os.ReadDir(s.dir)
	for _, folder := range folders {
		id := ID(folder.Name())
		if strings.HasPrefix(folder.Name(), deletedPrefix) {
			_ = os.RemoveAll(s.folder(id))
			continue
		}
		m, err := s.read(id)
		if err != nil {
			continue
		}
		files, _ := os.ReadDir(s.folder(id))
		for _, file := range files {
			extension := filepath.Ext(file.Name())
			if (extension == gamesExtension || extension == indexExtension) && !slices.Contains(m.Parts, strings.TrimSuffix(file.Name(), extension)) {
				_ = os.Remove(filepath.Join(s.folder(id), file.Name()))
			}
		}
		atomicfile.Sweep(s.folder(id))
	}
}

// CheckName returns a name as it would be stored for the database id, or why that cannot have it among others.
func CheckName(name string, id ID, others []Info) (string, error) {
	name = tidyName(name)
	if name == "" || utf8.RuneCountInString(name) > MaxName {
		return "", ErrBadName
	}
	if slices.ContainsFunc(others, func(other Info) bool { return other.ID != id && other.IsCalled(name) }) {
		return "", ErrNameTaken
	}
	return name, nil
}

func (s *Shelf) name(id ID, m manifest, name string) error {
	others, err := s.List()
	if err != nil {
		return err
	}
	if m.Name, err = CheckName(name, id, others); err != nil {
		return err
	}
	if err := os.MkdirAll(s.folder(id), 0o750); err != nil {
		return err
	}
	return s.write(id, m)
}

// Create makes an empty database.
func (s *Shelf) Create(ctx context.Context, name string) (ID, error) {
	id := ID(strings.ToLower(rand.Text()[:12]))
	return id, s.locked(ctx, func() error {
		return s.name(id, manifest{Format: manifestFormat, Version: manifestVersion, Parts: []string{}}, name)
	})
}

// Rename keeps the database's ID.
func (s *Shelf) Rename(ctx context.Context, id ID, name string) error {
	return s.locked(ctx, func() error {
		m, err := s.read(id)
		if err != nil {
			return err
		}
		return s.name(id, m, name)
	})
}

// Delete removes a database for good, even a damaged one, but none that a newer version has written.
func (s *Shelf) Delete(ctx context.Context, id ID) error {
	return s.locked(ctx, func() error {
		_, err := s.read(id)
		if refusal, is := errors.AsType[*replay.FileError](err); err != nil && (!is || refusal.Fault != replay.FaultDamaged) {
			return err
		}
		return os.Rename(s.folder(id), s.folder(deletedPrefix+id))
	})
}

// Open reads a database's catalogue. Open it again after an import.
func (s *Shelf) Open(ctx context.Context, id ID) (*Database, error) {
	m, err := s.read(id)
	if err != nil {
		return nil, err
	}
	parts, errs := make([]*part, len(m.Parts)), make([]error, len(m.Parts))
	inParallel(ctx, len(parts), func(i int) {
		var file *partFile
		if file, errs[i] = openPart(filepath.Join(s.folder(id), m.Parts[i])); errs[i] == nil {
			parts[i] = newPart(file.catalogue, file)
		}
	})
	if err := cmp.Or(ctx.Err(), cmp.Or(errs...)); err != nil {
		return nil, err
	}
	return newDatabase(parts), nil
}
