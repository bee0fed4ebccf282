package teaching

import "path/filepath"

// Draft is the file, in a data folder, of the set that a teacher is making.
type Draft struct{ DataDir string }

func (d Draft) path() string {
	return filepath.Join(d.DataDir, "teaching", "draft"+SetFormat.Extension())
}

// Load returns an empty set if there is no file, or a damaged one, which it moves to setAside. After an error, call no Save.
func (d Draft) Load() (set Set, setAside string, err error) { return readOwn(d.path(), ReadSet) }

// Save replaces the file.
func (d Draft) Save(set Set) error { return writeOwn(d.path(), set.Write) }

// Homework keeps, in the folder of a pupil's progress, their work on each set and a copy of the latest set.
type Homework struct{ Dir string }

func (h Homework) path(name string, format Format) string {
	return filepath.Join(h.Dir, "homework", name+format.Extension())
}

// Load returns the work on a set. With an error it returns fresh results too, which must not be saved.
func (h Homework) Load(set Set) (Results, error) {
	results, _, err := readOwn(h.path(string(set.ID()), ResultsFormat), ReadResults)
	return results.For(set), err
}

// Save replaces the work on one set.
func (h Homework) Save(r Results) error {
	return writeOwn(h.path(string(r.SetID()), ResultsFormat), r.Write)
}

// Latest returns the set that was last given to KeepLatest, or an empty one.
func (h Homework) Latest() (Set, error) {
	set, _, err := readOwn(h.path("latest", SetFormat), ReadSet)
	return set, err
}

// KeepLatest copies a set, whose own file may be an attachment that will be gone tomorrow.
func (h Homework) KeepLatest(set Set) error {
	if _, err := h.Latest(); err != nil {
		return err
	}
	return writeOwn(h.path("latest", SetFormat), set.Write)
}
