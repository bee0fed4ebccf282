package replay

import (
	"net/url"
	"path/filepath"
	"strings"
	"testing"
)

func TestPastedTextMayNameAFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "第1局 #2.SGF")
	plain := "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")
	escaped := (&url.URL{Path: plain}).EscapedPath()
	for _, text := range []string{
		path, `"` + path + "\"\r\n", "file://" + escaped + "\r\n", "FILE://localhost" + escaped, "file:" + escaped, "file://" + plain,
		"x-special/nautilus-clipboard\ncopy\nfile://" + escaped + "\n",
	} {
		if got, ok := PastedPath(text); !ok || got != path {
			t.Errorf("%q: got %q, %v", text, got, ok)
		}
	}
	for _, text := range []string{"h8 i9", "game.sgf", path + ".doc", "file://host/a.sgf", "file:////host/a.sgf", "file: h8 i9", path + "\nh8"} {
		if got, ok := PastedPath(text); ok {
			t.Errorf("%q: got %q", text, got)
		}
	}
}
