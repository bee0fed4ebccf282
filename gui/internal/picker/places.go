package picker

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/adrg/xdg"
)

func homeDir() string { return filepath.Clean(xdg.Home) }

// expandHome replaces the tilde of "~" and "~/path".
func expandHome(path string) string {
	rest, found := strings.CutPrefix(path, "~")
	if found && (rest == "" || os.IsPathSeparator(rest[0])) {
		return homeDir() + rest
	}
	return path
}

// findPlaces lists the shortcuts that lead somewhere, each folder once.
func findPlaces(words Words, extra []Place) []Place {
	var places []Place
	for _, place := range append([]Place{
		{words.Home, homeDir()},
		{words.Desktop, xdg.UserDirs.Desktop},
		{words.Documents, xdg.UserDirs.Documents},
		{words.Downloads, xdg.UserDirs.Download},
	}, extra...) {
		dir, err := filepath.Abs(place.Dir)
		known := slices.ContainsFunc(places, func(other Place) bool { return other.Dir == dir })
		if err == nil && !known && isFolder(place.Dir) {
			places = append(places, Place{place.Label, dir})
		}
	}
	return append(places, drives()...)
}
