package replay

import (
	"cmp"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"

	"gomoku/core/game"
	"gomoku/replay/internal/atomicfile"
)

const linksFolder = "links"

// link ties a stored game that may be resumed to the person's own file. Without it, Save only has to ask for a name.
type link struct {
	Path   string      `json:"path,omitempty"`
	Digest game.Digest `json:"sha256,omitempty"`
	Behind bool        `json:"behind,omitempty"`
	// Name is that of the file that a study was last saved to, or else made from. It outlasts the tie.
	Name string `json:"name,omitempty"`
	// Saving is what the last two Saves were about to write, until Digest has caught up. The file holds one of them after a kill.
	Saving [2]game.Digest `json:"saving,omitzero"`
}

func (l link) file() game.File {
	if l.Saving != [2]game.Digest{} {
		if now, err := Identify(l.Path); err == nil && slices.Contains(l.Saving[:], now.Digest) {
			l.Digest = now.Digest
		}
	}
	return game.File{Path: l.Path, Digest: l.Digest, Behind: l.Behind}
}

// announce notes what a Save is about to write, so that a kill cannot make it look like another program's work.
func (a *Autosave) announce(digest game.Digest) {
	a.mutex.Lock()
	defer a.unlock()
	if a.current.file != nil {
		l := readLink(a.current.path())
		l.Saving = [2]game.Digest{l.Saving[1], digest}
		_ = l.write(a.current.path()) // Save must work when the data folder does not
	}
}

// linkPath takes the path of a stored game.
func linkPath(stored string) string {
	return filepath.Join(filepath.Dir(filepath.Dir(stored)), linksFolder, filepath.Base(stored)+".json")
}

func readLink(stored string) (l link) {
	if data, _ := os.ReadFile(linkPath(stored)); json.Unmarshal(data, &l) != nil {
		return link{}
	}
	return l
}

// StudyName returns the name of the file that a stored study was last saved to, or else made from, or "".
func StudyName(stored string) string { return readLink(stored).Name }

// writeLink touches the disk only if something has changed. With no name it keeps the one that is there.
func writeLink(stored string, file game.File, name string) error {
	old := readLink(stored)
	next := link{Path: file.Path, Digest: file.Digest, Behind: file.Behind && file.Path != "", Name: cmp.Or(name, old.Name)}
	if file.Path != "" && file.Digest != old.Saving[1] {
		next.Saving = old.Saving
	}
	if next == old {
		return nil
	}
	return next.write(stored)
}

func (l link) write(stored string) error {
	path := linkPath(stored)
	if l == (link{}) {
		return unlessMissing(atomicfile.Remove(path))
	}
	data, _ := json.Marshal(l) // it holds only text
	if err := os.MkdirAll(filepath.Dir(path), privateFolder); err != nil {
		return err
	}
	return atomicfile.Write(path, data)
}

// nameFor returns the name that a link should take for a record, or "".
func (a *Autosave) nameFor(record *game.Record) string {
	switch from := cmp.Or(record.File.Path, a.MadeFrom); {
	case !record.Study || from == "":
		return ""
	case filepath.Dir(from) == a.games:
		return StudyName(from)
	default:
		return filepath.Base(from)
	}
}
