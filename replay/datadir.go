package replay

import (
	"os"
	"path/filepath"
	"runtime"
)

// DataDir returns the folder for this user's Gomoku data. It may not exist yet.
// An absolute XDG_DATA_HOME is honoured on every system.
func DataDir() (string, error) {
	if base := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(base) {
		return filepath.Join(base, "gomoku"), nil
	}
	find, below := os.UserHomeDir, ".local/share/gomoku"
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		find, below = os.UserConfigDir, "Gomoku"
	}
	base, err := find()
	if err != nil {
		return "", err
	}
	return filepath.Join(base, below), nil
}
