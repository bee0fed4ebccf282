package teaching

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Gradebook keeps, in a data folder, a copy of the results that pupils have handed in.
type Gradebook struct{ DataDir string }

// Entry says what became of results that were handed in.
type Entry uint8

// The entries.
const (
	// Entered results are the first of that pupil's work on that set.
	Entered Entry = iota
	// Updated results replace earlier ones.
	Updated
	// Superseded results are left out, since the same or later ones are there.
	Superseded
)

func (g Gradebook) dir() string { return filepath.Join(g.DataDir, "teaching", "results") }

// path is made of digests, so that no pupil's text ever names a file.
func (g Gradebook) path(r Results) string {
	return filepath.Join(g.dir(), string(r.SetID())+"-"+digest(foldName(r.Pupil)+"\n"+r.Work)+ResultsFormat.Extension())
}

// foldName disregards letter case and full-width forms.
func foldName(name string) string { return cases.Fold().String(norm.NFKC.String(name)) }

// Add keeps results, whatever the order in which a pupil's files come.
func (g Gradebook) Add(r Results) (Entry, error) {
	held, _, err := readOwn(g.path(r), ReadResults)
	entry := Updated
	switch {
	case err != nil:
		return Superseded, err
	case held.Marks == nil:
		entry = Entered
	case !r.Saved.After(held.Saved):
		return Superseded, nil
	}
	return entry, writeOwn(g.path(r), r.Write)
}

// Remove forgets results that Tables has returned.
func (g Gradebook) Remove(r Results) error { return os.Remove(g.path(r)) }

// Tables returns one for each set, the latest first. A file that cannot be read goes to skipped, and hides no others.
func (g Gradebook) Tables(skipped func(path string, err error)) []Table {
	paths, err := ResultsIn(g.dir())
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		skipped(g.dir(), err)
	}
	var all []Results
	for _, path := range paths {
		switch r, setAside, err := readOwn(path, ReadResults); {
		case err != nil:
			skipped(path, err)
		case setAside != "":
			skipped(setAside, damaged(nil))
		case r.Marks != nil:
			all = append(all, r)
		}
	}
	return tabulate(all)
}

// ResultsIn lists the files of a folder that are named as results.
func ResultsIn(dir string) (paths []string, err error) {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		// A Mac leaves a hidden twin of each file on a memory stick.
		if name := entry.Name(); strings.EqualFold(filepath.Ext(name), ResultsFormat.Extension()) && !strings.HasPrefix(name, "._") {
			paths = append(paths, filepath.Join(dir, name))
		}
	}
	return paths, err
}
