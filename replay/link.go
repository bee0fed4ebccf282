package replay

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"

	"gomoku/core/game"
	"gomoku/replay/internal/atomicfile"
)

// link ties a stored game that may be resumed to the person's own file. Without it, Save only has to ask for a name.
type link struct {
	Path   string      `json:"path"`
	Digest game.Digest `json:"sha256"`
	Behind bool        `json:"behind,omitempty"`
}

func linkPath(dir, name string) string { return filepath.Join(dir, name+".json") }

// readLink returns the file of the stored game with that name, or none.
func readLink(dir, name string) game.File {
	var stored link
	if data, _ := os.ReadFile(linkPath(dir, name)); json.Unmarshal(data, &stored) != nil {
		return game.File{}
	}
	return game.File(stored)
}

// writeLink touches the disk only if something has changed.
func writeLink(dir, name string, file game.File) error {
	path := linkPath(dir, name)
	if file.Path == "" {
		return unlessMissing(atomicfile.Remove(path))
	}
	data, err := json.Marshal(link(file))
	if old, _ := os.ReadFile(path); err != nil || bytes.Equal(old, data) {
		return err
	}
	if err := os.MkdirAll(dir, privateFolder); err != nil {
		return err
	}
	return atomicfile.Write(path, data)
}
