package replay

import (
	"cmp"
	"encoding/json"
	"os"
	"path/filepath"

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
}

func (l link) file() game.File { return game.File{Path: l.Path, Digest: l.Digest, Behind: l.Behind} }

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
	old, path := readLink(stored), linkPath(stored)
	switch next := (link{file.Path, file.Digest, file.Behind && file.Path != "", cmp.Or(name, old.Name)}); next {
	case old:
		return nil
	case link{}:
		return unlessMissing(atomicfile.Remove(path))
	default:
		data, _ := json.Marshal(next) // it holds only text
		if err := os.MkdirAll(filepath.Dir(path), privateFolder); err != nil {
			return err
		}
		return atomicfile.Write(path, data)
	}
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
