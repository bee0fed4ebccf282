package atomicfile

import (
	"fmt"
	"os"
)

// MoveAside renames a damaged file, and spares those that were moved aside before.
func MoveAside(path string) (string, error) {
	for n := 1; ; n++ {
		aside := fmt.Sprintf("%s.damaged-%d", path, n)
		if _, err := os.Lstat(aside); err == nil {
			continue
		}
		if err := Rename(path, aside); err != nil {
			return "", err
		}
		return aside, nil
	}
}
