package picker

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
)

// entry is a folder or a plain file.
type entry struct {
	name     string
	isFolder bool
	modified time.Time
}

// folder is a listing: folders first, each kind by name, nothing hidden.
type folder struct {
	dir     string
	entries []entry
}

// missingError names a file or a folder that does not exist.
type missingError struct{ name string }

func (e *missingError) Error() string { return e.name + " does not exist" }

// isMissing also covers a path that leads through a file.
func isMissing(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func readFolder(dir string) (folder, error) {
	listing := folder{dir: dir}
	found, err := os.ReadDir(dir)
	if isMissing(err) {
		return listing, &missingError{dir}
	} else if err != nil {
		return listing, err
	}
	for _, item := range found {
		if strings.HasPrefix(item.Name(), ".") || hiddenBySystem(item) {
			continue
		}
		// Stat follows links. Broken ones, pipes and devices are no use to anyone here.
		info, err := os.Stat(filepath.Join(dir, item.Name()))
		if err == nil && (info.IsDir() || info.Mode().IsRegular()) {
			listing.entries = append(listing.entries, entry{item.Name(), info.IsDir(), info.ModTime()})
		}
	}
	sortEntries(listing.entries)
	return listing, nil
}

func sortEntries(entries []entry) {
	names := collate.New(language.Und, collate.IgnoreCase, collate.Numeric)
	slices.SortStableFunc(entries, func(a, b entry) int {
		switch {
		case a.isFolder == b.isFolder:
			return names.CompareString(a.name, b.name)
		case a.isFolder:
			return -1
		default:
			return 1
		}
	})
}

// readNearest reads dir or the nearest folder above it. Where only the root
// is left of the path, home is the better start.
func readNearest(dir string) (folder, error) {
	path, err := filepath.Abs(expandHome(dir))
	for usable := dir != "" && err == nil; usable; usable = !isRoot(path) {
		if isFolder(path) {
			return readFolder(path)
		}
		path = filepath.Dir(path)
	}
	return readFolder(homeDir())
}

func isRoot(dir string) bool { return filepath.Dir(dir) == dir }

// makeFolder creates a folder and reads it. One that is already there will do.
func makeFolder(parent, name string) (folder, error) {
	if !validName(name) {
		return folder{}, errBadName
	}
	dir := filepath.Join(parent, name)
	if err := os.Mkdir(dir, 0o750); err != nil && !isFolder(dir) {
		return folder{}, explain(err, parent)
	}
	return readFolder(dir)
}
