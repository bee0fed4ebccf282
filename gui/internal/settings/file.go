package settings

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/adrg/xdg"
	"github.com/natefinch/atomic"
)

// DefaultPath returns the settings file of this user.
func DefaultPath() string { return filepath.Join(xdg.ConfigHome, "gomoku", "settings.json") }

// Load always returns usable settings; the error says why some or all of them
// are defaults. A damaged file is first copied to path.damaged, because the
// next Save replaces it.
func Load(path string) (Settings, error) {
	loaded := Default()
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return loaded, nil
	}
	if err != nil {
		return loaded, err
	}
	if err = json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &loaded); err != nil {
		err = errors.Join(fmt.Errorf("%s: %w", path, err), os.WriteFile(path+".damaged", data, 0o600))
	}
	loaded.repair()
	return loaded, err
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
	var stored fields
	if data, err := os.ReadFile(path); err == nil && json.Unmarshal(data, &stored) == nil {
		if _, err := Load(path); err != nil {
			stored = nil
		}
	}
	for key, value := range stored {
		if bytes.Equal(merged[key], old[key]) {
			merged[key] = value
		}
	}
	data, err := json.MarshalIndent(merged, "", "  ")
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return atomic.WriteFile(path, bytes.NewReader(append(data, '\n')))
}
