package replay

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"

	"gomoku/core/game"
	"gomoku/replay/internal/atomicfile"
)

// lastFile ties the game that the next launch resumes to the person's own file.
// Without it, or if it names another game, Save only has to ask for a name.
type lastFile struct {
	Game   string      `json:"game"`
	Path   string      `json:"path"`
	Digest game.Digest `json:"sha256"`
	Behind bool        `json:"behind,omitempty"`
}

func lastFilePath(dataDir string) string { return filepath.Join(dataDir, "last-file.json") }

// readLastFile returns the file of the stored game with that name, or none.
func readLastFile(dataDir, name string) game.File {
	var last lastFile
	data, _ := os.ReadFile(lastFilePath(dataDir))
	if json.Unmarshal(data, &last) != nil || last.Game != name {
		return game.File{}
	}
	return game.File{Path: last.Path, Digest: last.Digest, Behind: last.Behind}
}

// writeLastFile touches the disk only if something has changed.
func writeLastFile(dataDir, name string, file game.File) error {
	path := lastFilePath(dataDir)
	if file.Path == "" {
		if readLastFile(dataDir, name).Path == "" {
			return nil
		}
		return unlessMissing(os.Remove(path))
	}
	data, err := json.Marshal(lastFile{name, file.Path, file.Digest, file.Behind})
	if old, _ := os.ReadFile(path); err != nil || bytes.Equal(old, data) {
		return err
	}
	return atomicfile.Write(path, data)
}
