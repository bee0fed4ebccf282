//go:build linux

package realwindow

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"gomoku/core"
)

func TestASecondLaunchOpensATabInTheRunningApp(t *testing.T) {
	d := newDesktop(t)
	d.writeSettings(`{"game": {"two_players": true}}`)
	a := d.launch()
	a.click(a.pixelOf(a.point("h8")))
	state := a.awaitStored("a move", moves(1))
	d.must(os.WriteFile(filepath.Join(d.home, "五子棋.txt"), []byte("c3 d4 e5"), 0o600))
	for _, args := range [][]string{nil, {"五子棋.txt"}} {
		second := d.command(d.binary, args...)
		second.Dir = d.home
		d.must(second.Start())
		if d.wait(second); !second.ProcessState.Success() {
			t.Fatalf("a launch with %q ended in %v", args, second.ProcessState)
		}
	}
	a.awaitBoard("the file", a.board("c3 d4 e5"))
	if title := a.title(); !strings.HasPrefix(title, "五子棋.txt") {
		t.Errorf("the title is %q", title)
	}
	a.xdotool("key", "ctrl+shift+Next")
	a.awaitBoard("the game, in the only other tab", state.Board)
	a.xdotool("key", "ctrl+shift+Next")
	a.awaitBoard("the file again", a.board("c3 d4 e5"))
	a.terminate()
	d.wantOnlyKnownFiles()
}

// A launch runs by itself if the running app does not answer.
func TestASecondWindowLeavesTheFirstOnesFilesAlone(t *testing.T) {
	d := newDesktop(t)
	d.writeSettings(`{"game": {"two_players": true}}`)
	first := d.launch()
	first.click(first.pixelOf(first.point("h8")))
	state := first.awaitStored("a move", moves(1))
	logs := func() int { return len(d.glob(d.dataDir(), "crashes", "*")) }

	d.must(first.process.Process.Signal(syscall.SIGSTOP))
	second := *first
	second.process = d.command(d.binary)
	d.must(second.process.Start())
	t.Cleanup(second.kill)
	d.await("an empty board over the first", func() bool { return second.findBoard() && second.stones() == core.NewBoard(boardSize) })
	d.await("a log for each", func() bool { return logs() == 2 })
	d.must(first.process.Process.Signal(syscall.SIGCONT))
	second.terminate()
	if logs() != 1 || d.lastGame().Board != state.Board {
		t.Fatalf("%d logs are left, and the last game is\n%v", logs(), d.lastGame().Board)
	}
	first.awaitBoard("the first window", state.Board)
	first.click(first.pixelOf(first.point("h9")))
	first.awaitStored("its next move", moves(2))
	first.terminate()
	d.wantOnlyKnownFiles()
}
