package picker

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"unicode"
)

var errBadName = errors.New("not a usable name")

// endings are file extensions in lower case, with their dots.
type endings []string

func newEndings(extensions []string) endings {
	list := make(endings, len(extensions))
	for i, extension := range extensions {
		list[i] = "." + strings.ToLower(strings.TrimPrefix(extension, "."))
	}
	return list
}

// match reports whether name has one of the endings. With none, every name does.
func (list endings) match(name string) bool {
	name = strings.ToLower(name)
	return len(list) == 0 || slices.ContainsFunc(list, func(ending string) bool { return strings.HasSuffix(name, ending) })
}

// query is a name or a path, given in dir.
type query struct {
	dir, name string
	endings   endings
	saving    bool
}

// target is what a query stands for: a file, or else a folder to go to.
type target struct {
	file     string
	replaces bool
	folder   folder
}

func (q query) resolve() (target, error) {
	path := q.path()
	switch {
	case isFolder(path) || os.IsPathSeparator(q.name[len(q.name)-1]):
		listing, err := readFolder(path)
		return target{folder: listing}, err
	case q.saving:
		return q.toSave(path)
	default:
		return q.toOpen(path)
	}
}

// path is absolute. On Windows, `D:` and `\games` count from a drive's root.
func (q query) path() string {
	volume := filepath.VolumeName(q.name)
	if volume == "" && !os.IsPathSeparator(q.name[0]) {
		return filepath.Join(q.dir, q.name)
	}
	rest := q.name[len(volume):]
	if volume == "" {
		volume = filepath.VolumeName(q.dir)
	}
	return filepath.Join(volume+string(filepath.Separator), rest)
}

// toOpen also finds a file whose extension was not typed.
func (q query) toOpen(path string) (target, error) {
	for _, ending := range append(endings{""}, q.endings...) {
		switch info, err := os.Stat(path + ending); {
		case isMissing(err):
		case err != nil:
			return target{}, explain(err, q.name)
		case !info.Mode().IsRegular():
			return target{}, errBadName
		default:
			return target{file: path + ending}, nil
		}
	}
	return target{}, &missingError{q.name}
}

func (q query) toSave(path string) (target, error) {
	if !q.endings.match(path) {
		path = strings.TrimSuffix(path, ".") + q.endings[0]
	}
	parent, name := filepath.Dir(path), filepath.Base(path)
	if !validName(name) || slices.Contains(q.endings, strings.ToLower(name)) {
		return target{}, errBadName
	}
	switch info, err := os.Stat(path); {
	case isMissing(err) && isFolder(parent):
		return target{file: path}, nil
	case err != nil:
		return target{}, explain(err, parent)
	case !info.Mode().IsRegular():
		return target{}, errBadName
	default:
		return target{file: path, replaces: true}, nil
	}
}

// explain turns the system's errors that the dialog has words for into its own.
func explain(err error, missing string) error {
	switch {
	case isMissing(err):
		return &missingError{missing}
	case errors.Is(err, syscall.ENAMETOOLONG), errors.Is(err, syscall.EINVAL):
		return errBadName
	default:
		return err
	}
}

// validName reports whether a new file or folder can be called name. IsLocal
// refuses "..", and the names that Windows keeps for devices.
func validName(name string) bool {
	return name != "." && filepath.IsLocal(name) &&
		!strings.ContainsAny(name, barredInNames) && !strings.ContainsFunc(name, unicode.IsControl)
}
