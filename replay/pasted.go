package replay

import (
	"net/url"
	"path/filepath"
	"slices"
	"strings"
)

// PastedPath returns the file that pasted text names: a file:// address on
// this computer, or the full path of a file with one of ReadableExtensions.
func PastedPath(text string) (path string, ok bool) {
	// GNOME's file managers put what is to be done on the lines before the address.
	for _, heading := range []string{"x-special/nautilus-clipboard\n", "copy\n", "cut\n"} {
		text = strings.TrimPrefix(text, heading)
	}
	path = strings.Trim(text, " \t\r\n\x00\"'<>")
	if strings.Contains(path, "\n") {
		return "", false
	}
	if scheme, rest, _ := strings.Cut(path, ":"); strings.EqualFold(scheme, "file") {
		return addressedPath(rest)
	}
	readable := func(extension string) bool { return strings.EqualFold(filepath.Ext(path), extension) }
	return path, filepath.IsAbs(path) && slices.ContainsFunc(ReadableExtensions(), readable)
}

// addressedPath does without url.Parse, which would cut a name at a "#" that nobody escaped.
// It refuses another host, to which Windows would send the user's credentials.
func addressedPath(address string) (path string, ok bool) {
	path = strings.TrimPrefix(strings.TrimPrefix(address, "//localhost"), "//")
	if unescaped, err := url.PathUnescape(path); err == nil {
		path = unescaped
	}
	if drive := strings.TrimPrefix(path, "/"); filepath.VolumeName(drive) != "" {
		path = drive
	}
	remote := strings.HasPrefix(filepath.ToSlash(path), "//")
	return filepath.FromSlash(path), filepath.IsAbs(path) && !remote
}
