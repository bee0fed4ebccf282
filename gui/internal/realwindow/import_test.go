//go:build linux

package realwindow

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestImportWalkPlayOnAndFindInTheLibrary(t *testing.T) {
	d := newDesktop(t)
	d.writeSettings(`{"game": {"two_players": true}}`)
	a := d.launch()
	path := filepath.Join(d.home, "book.sgf")
	a.must(os.WriteFile(path, []byte("(;GM[4]SZ[15];B[hh](;W[ig])(;W[hg];B[cc]))"), 0o600))
	a.throughPicker("ctrl+o", path)
	a.awaitBoard("the fork", a.board("h8"))
	a.await("the letter on i9", func() bool {
		at := a.pixelOf(a.point("i9"))
		return strings.HasPrefix(a.title(), "book.sgf") && a.marked(at.Add(image.Pt(5, 5)))
	})
	a.click(a.pixelOf(a.point("h9")))
	a.moveTo(image.Point{})
	a.xdotool("key", "End")
	a.awaitBoard("the variation", a.board("h8 h9 c13"))
	a.xdotool("key", "ctrl+p")
	a.awaitStored("the line played on", moves(3))

	a.xdotool("key", "ctrl+shift+n")
	a.awaitBoard("a new game", a.board(""))
	corner := a.pixelOf(a.point("o1"))
	a.xdotool("key", "ctrl+shift+o")
	a.await("the library", func() bool { return extent(a.screen(), image.Rectangle{corner, corner}.Inset(-8), isWood).Empty() })
	a.xdotool("key", "Return")
	a.awaitBoard("the game from the library", a.board("h8 h9 c13"))
}
