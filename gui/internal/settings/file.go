package settings

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"github.com/adrg/xdg"

	"gomoku/replay"
)

// DefaultPath returns the settings file of this user.
func DefaultPath() string { return filepath.Join(xdg.ConfigHome, "gomoku", "settings.json") }

// DamagedError says that the settings file is not what Save writes.
type DamagedError struct {
	KeptAs string // where the file is now
	Cause  error
}

func (e *DamagedError) Error() string { return fmt.Sprintf("%s: %v", e.KeptAs, e.Cause) }

// Load always returns usable settings; the error says why some or all of them are defaults.
// A damaged file is moved aside if the folder allows it, and what was usable in it is saved anew.
func Load(path string) (Settings, error) {
	loaded, _, err := read(path)
	if damaged, ok := errors.AsType[*DamagedError](err); ok {
		if aside, err := replay.MoveAside(path); err == nil {
			damaged.KeptAs = aside
			_ = loaded.Save(path, Default()) // or the next change will
		}
	}
	return loaded, err
}

// Language returns the chosen language, and leaves the file alone whatever its state.
func Language(path string) string {
	loaded, _, _ := read(path)
	return loaded.Language
}

func read(path string) (Settings, fields, error) {
	loaded := Default()
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return loaded, nil, nil
	}
	if err != nil {
		return loaded, nil, err
	}
	var stored fields
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	err = cmp.Or(json.Unmarshal(data, &loaded), json.Unmarshal(data, &stored))
	loaded.repair()
	if err != nil {
		return loaded, nil, &DamagedError{KeptAs: path, Cause: err}
	}
	return loaded, stored, nil
}

// fields are the file's top-level keys.
type fields map[string]json.RawMessage

func (s Settings) fields() fields {
	var all fields
	data, _ := json.Marshal(s) // plain data cannot fail
	_ = json.Unmarshal(data, &all)
	return all
}

// Save writes, in one step, what s has changed since it was before. The rest
// of the file stays, because another running copy may have changed that.
func (s Settings) Save(path string, before Settings) error {
	merged, old := s.fields(), before.fields()
	_, stored, err := read(path)
	if _, damaged := errors.AsType[*DamagedError](err); damaged {
		_, err = replay.MoveAside(path)
	}
	if err != nil {
		return err
	}
	for key, value := range stored {
		if bytes.Equal(merged[key], old[key]) {
			merged[key] = value
		}
	}
	var written int
	if json.Unmarshal(merged["version"], &written) != nil || written < version { // a later release's stays
		merged["version"] = old["version"]
	}
	data, err := json.MarshalIndent(merged, "", "  ")
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return replay.WriteFile(path, append(data, '\n'))
}
