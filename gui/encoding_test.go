package gui

import (
	"os"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"gomoku/gui/internal/view"
	"gomoku/gui/internal/wrap"
)

// big5Game has the comment 黑勝, and declares no encoding.
const big5Game = "(;GM[4]SZ[15]RU[renju];B[hh];W[ig]C[\xb6\xc2\xb3\xd3])"

// chooseEncoding steps down the dialog's list until the preview reads so.
func (r *rig) chooseEncoding(preview string) {
	r.t.Helper()
	r.awaitDialog("Choose the encoding")
	for range 12 {
		if strings.Contains(r.dialogText(), wrap.Breakable(preview)) {
			break
		}
		r.strike(fyne.KeyDown)
	}
	r.changes(func() { r.strike(fyne.KeyReturn) })
}

func TestUnreadableTextAsksForItsEncodingOnce(t *testing.T) {
	r := newRig(t, twoPlayers)
	path := r.file("game.sgf", big5Game)
	r.changes(func() { r.open(path) })
	r.awaitDialog("not valid UTF-8")
	r.chooseEncoding("黑勝")
	equal(t, "comment", r.screen.Record.Comment.Text(), wrap.Breakable("黑勝"))
	if stored, _ := os.ReadDir(r.doc().Autosave.Dir()); len(stored) > 0 {
		t.Errorf("browsing stored %v", stored)
	}
	r.relaunch(path)
	r.awaitMoves(2)
	equal(t, "comment after a relaunch", r.screen.Record.Comment.Text(), wrap.Breakable("黑勝"))
	r.wantDialogs(0)
}

func TestAnotherEncodingKeepsThePosition(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.changes(func() { r.open(r.file("ru.sgf", "(;GM[4]CA[KOI8-U]SZ[15];B[hh]C[\xc4\xe0];W[ig])")) })
	r.app.Handle(view.Sought{At: 1})
	r.menu("Text encoding…")
	r.awaitDialog("read as KOI8-U")
	for range 12 {
		r.strike(fyne.KeyUp)
	}
	r.chooseEncoding("Да")
	equal(t, "comment", r.screen.Record.Comment.Text(), wrap.Breakable("Да"))
}

func TestUnreadTextOfAnEditedGameCanBeReadAfterARelaunch(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.changes(func() { r.open(r.file("game.sgf", big5Game)) })
	r.awaitDialog("not valid UTF-8")
	r.strike(fyne.KeyEscape)
	r.playOut("a1")
	r.relaunch("")
	r.awaitMoves(3)
	r.app.Handle(view.Sought{At: 2})
	r.menu("Text encoding…")
	r.chooseEncoding("黑勝")
	equal(t, "comment", r.screen.Record.Comment.Text(), wrap.Breakable("黑勝"))
	r.awaitMoves(3)
}

func TestPastedTextIsNotReadInTheEncodingThatItNames(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.Clipboard().SetContent("(;CA[gb2312];B[hh]C[黑棋必胜])")
	r.changeBy("Paste a game")
	equal(t, "comment", r.screen.Record.Comment.Text(), wrap.Breakable("黑棋必胜"))
}

func TestALibraryOpensAtItsStartPosition(t *testing.T) {
	r := newRig(t, twoPlayers)
	lib := "\xFFRenLib\xFF\x03\x04" + strings.Repeat("\xFF", 10) + "\x78\x00\x69\xC0\x68\x0Chere\x00\x00\x01\x40"
	r.changes(func() { r.open(r.file("book.lib", lib)) })
	equal(t, "comment", r.screen.Record.Comment.Text(), wrap.Breakable("here"))
}
