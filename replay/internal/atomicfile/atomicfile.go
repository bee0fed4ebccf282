// Package atomicfile replaces a file whole or not at all.
//
// It does not use atomic.WriteFile, which flattens the system's errors to
// text, replaces symbolic links and makes new files private.
package atomicfile

import (
	"cmp"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
)

const (
	draftPrefix = ".gomoku-"
	draftSuffix = ".tmp"
	maxLinks    = 40
	// maxSweeps is how often a write starts again because Sweep took its draft.
	maxSweeps = 100
)

var errSwept = errors.New("the draft was removed")

// Write makes data the content of path, or of the file that path links to. An
// existing file keeps its permissions, and is refused if they forbid writing.
// The error is an *fs.PathError that names path.
func Write(path string, data []byte) error {
	return WriteGuarded(path, data, func(replace func() error) error { return replace() })
}

// WriteGuarded is Write with the last step, which is brief, left to guard: it
// may take a lock around replace, or refuse with an error.
func WriteGuarded(path string, data []byte, guard func(replace func() error) error) error {
	err := write(path, data, guard)
	for again := 0; errors.Is(err, errSwept) && again < maxSweeps; again++ {
		err = write(path, data, guard)
	}
	if err == nil {
		return nil
	}
	// The draft's name would mean nothing to the user.
	return &fs.PathError{Op: "save", Path: path, Err: cmp.Or(errors.Unwrap(err), err)}
}

func write(path string, data []byte, guard func(func() error) error) error {
	target, err := follow(path)
	if err != nil {
		return err
	}
	mode, exists, err := writableMode(target)
	if err != nil {
		return err
	}
	dir, _ := filepath.Split(target)
	draft, err := os.OpenFile(dir+draftName(), os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	if exists {
		_ = draft.Chmod(mode) // undoes the umask; FAT and some shares have no permissions to keep
	}
	_, err = draft.Write(data)
	if err = cmp.Or(err, draft.Sync(), draft.Close()); err == nil {
		err = guard(func() error {
			err := Rename(draft.Name(), target)
			if errors.Is(err, fs.ErrNotExist) {
				return errSwept
			}
			return err
		})
	}
	if err != nil {
		_ = os.Remove(draft.Name())
	}
	return err
}

// ownPrefix starts the names of this process's drafts.
var ownPrefix = draftPrefix + rand.Text()[:8]

func draftName() string { return ownPrefix + rand.Text()[:18] + draftSuffix }

// DraftPath returns a new name in dir for a temporary file, which another process's Sweep would remove.
func DraftPath(dir string) string { return filepath.Join(dir, draftName()) }

// follow resolves links even to a file that does not exist yet. It leaves ".."
// to the system, since cleaning it away is wrong below a linked folder.
func follow(path string) (string, error) {
	for range maxLinks {
		next, err := os.Readlink(path)
		if err != nil {
			return path, nil //nolint:nilerr // not a link; any other fault shows when it is opened
		}
		if !filepath.IsAbs(next) {
			dir, _ := filepath.Split(path)
			next = dir + next
		}
		path = next
	}
	return "", syscall.ELOOP
}

// writableMode opens the file for writing, because a rename alone would replace a read-only one.
func writableMode(path string) (mode fs.FileMode, exists bool, err error) {
	file, err := OpenToWrite(path)
	if errors.Is(err, fs.ErrNotExist) {
		return 0o666, false, nil
	}
	if err != nil {
		return 0, false, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return 0, false, err
	}
	return info.Mode().Perm(), true, nil
}

// Sweep removes, as far as it can, the drafts that killed processes left in dir.
// It spares this process's. It may take that of another's Write under way, which then starts again.
func Sweep(dir string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if name := entry.Name(); strings.HasPrefix(name, draftPrefix) && strings.HasSuffix(name, draftSuffix) && !strings.HasPrefix(name, ownPrefix) {
			_ = os.Remove(filepath.Join(dir, name))
		}
	}
}
