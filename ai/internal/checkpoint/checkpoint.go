// Package checkpoint keeps the state of a long run in a JSON file, which a kill leaves whole.
package checkpoint

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/natefinch/atomic"
)

// Load leaves state as it is if there is no file yet. It refuses a file of some other kind, which Save would replace.
func Load[State any](path string, state *State) error {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(state); err != nil {
		return fmt.Errorf("%s is damaged or of another kind: %w", path, err)
	}
	return nil
}

// Save replaces the file.
func Save[State any](path string, state *State) error {
	data, err := json.MarshalIndent(state, "", "\t")
	if err != nil {
		return err
	}
	return atomic.WriteFile(path, bytes.NewReader(data))
}
