//go:build linux

package realwindow

import (
	"context"
	"image"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"gomoku/core"
	"gomoku/gui/internal/i18n"
)

// wait returns when the process has ended. The limit only ends a hang.
func (d *desktop) wait(process *exec.Cmd) {
	d.t.Helper()
	limit, stop := context.WithTimeout(d.t.Context(), time.Minute)
	defer stop()
	spared := context.AfterFunc(limit, func() { _ = process.Process.Kill() })
	_ = process.Wait() // the caller reads the status
	if !spared() {
		d.t.Fatal("the app did not end")
	}
}

// terminate asks the app to end, as logging out does.
func (a *app) terminate() {
	a.t.Helper()
	a.endBy(syscall.SIGTERM)
}

func (a *app) endBy(signal syscall.Signal) {
	a.t.Helper()
	a.must(a.process.Process.Signal(signal))
	if a.wait(a.process); !a.process.ProcessState.Success() {
		a.t.Fatalf("%v ended in %v", signal, a.process.ProcessState)
	}
}

func TestWithNoWindowTheAppSaysWhyAndExits(t *testing.T) {
	d := newDesktop(t, "-extension", "GLX")
	d.writeSettings(`{"language": "zh-Hans"}`)
	words := i18n.For("zh-Hans")
	noDisplay := words.T("There is no display to open it on. Start Gomoku from a graphical desktop.")
	noOpenGL := words.T("It needs OpenGL 2.1, which this display does not offer. Install or update the graphics driver, and try again.")
	shown := filepath.Join(d.home, "shown")
	d.must(os.WriteFile(filepath.Join(d.home, "zenity"), []byte("#!/bin/sh\necho \"$@\" > \"$HOME/shown\""), 0o700))
	for _, fault := range [][2]string{
		{"DISPLAY=", noDisplay},
		{"DISPLAY=" + d.home + "/no-server:0", noDisplay},
		{"DISPLAY=" + d.display, noOpenGL},
	} {
		var said strings.Builder
		process := d.command(d.binary)
		process.Env, process.Stderr = append(process.Env, fault[0], "PATH="+d.home), &said
		d.must(process.Start())
		d.wait(process)
		if process.ProcessState.ExitCode() != 1 || !strings.HasSuffix(said.String(), fault[1]+"\n") || strings.Contains(said.String(), "goroutine") {
			t.Errorf("%s ended in %v, saying:\n%s", fault[0], process.ProcessState, &said)
		}
	}
	d.await("the message on the desktop", func() bool {
		text, _ := os.ReadFile(shown)
		return strings.Contains(string(text), noOpenGL)
	})
	d.wantOnlyKnownFiles()
}

func TestACrashLeavesALogAndTheGame(t *testing.T) {
	d := newDesktop(t)
	d.writeSettings(`{"game": {"two_players": true}}`)
	a := d.launch()
	a.click(a.pixelOf(a.point("b2")))
	state := a.awaitStored("a move", moves(1))
	a.must(a.process.Process.Signal(syscall.SIGABRT))
	a.wait(a.process)

	a.process = d.command(d.binary)
	a.must(a.process.Start())
	var logs []string
	d.await("the log", func() bool { logs = d.glob(d.dataDir(), "crashes", "crash-*"); return len(logs) == 1 })
	version, err := d.command(d.binary, "-version").Output()
	d.must(err)
	if text, _ := os.ReadFile(logs[0]); !strings.HasPrefix(string(text), strings.TrimSpace(string(version))) || !strings.Contains(string(text), "goroutine 1") {
		t.Errorf("the log says:\n%s", text)
	}
	middle := image.Rectangle{a.pixelOf(a.point("i9")), a.pixelOf(a.point("k7"))}
	d.await("the message over the board", func() bool {
		return !extent(a.screen(), middle, func(c color.RGBA) bool { return c.B > 230 }).Empty()
	})
	d.xdotool("windowfocus", "--sync", d.findWindow(), "key", "Escape")
	a.awaitBoard("the game", state.Board)
	a.terminate()
	if left := d.glob(d.dataDir(), "crashes", "*"); len(left) != 1 {
		t.Errorf("the folder has %q", left)
	}
}

func TestASignalInTheMiddleOfPlayLosesNothing(t *testing.T) {
	d := newDesktop(t)
	d.writeSettings(`{"pause_ms": 0, "game": {"level": 1}}`)
	a := d.launch()
	for name, signal := range map[string]syscall.Signal{"b2": syscall.SIGTERM, "n2": syscall.SIGINT, "b14": syscall.SIGHUP} {
		before := d.lastGame()
		p := a.freeFrom(name, &before.Board)
		a.click(a.pixelOf(p))
		var shown core.Board
		a.await("the stone", func() bool { shown = a.stones(); return shown.At(p) == core.Black })
		a.endBy(signal)
		if stored := d.lastGame(); missing(shown, stored.Board) > 0 {
			t.Fatalf("shown:\n%v\nstored:\n%v", shown, stored.Board)
		}
		d.wantOnlyKnownFiles()
		a = d.launch()
		a.awaitStored("the computer's answer", moves(before.Moves+2))
	}
}

func TestASignalStoresACommentBeingTyped(t *testing.T) {
	d := newDesktop(t)
	d.writeSettings(`{"game": {"two_players": true}}`)
	a := d.launch()
	a.click(a.pixelOf(a.point("h8")))
	state := a.awaitStored("a move", moves(1))
	d.xdotool("key", "ctrl+k")
	d.await("the dialog", func() bool { return a.stones() != state.Board })
	d.xdotool("type", "slow")
	time.Sleep(2 * time.Second) // nothing tells from outside that the keys were taken
	a.endBy(syscall.SIGHUP)
	if got := d.lastRecord().Note(1).Comment; got != "slow" {
		t.Errorf("the comment is %q", got)
	}
}

// The crash log is the first sign that the program itself is running. Before that, the system ends it.
func TestSIGTERMEndsTheAppCleanlyAtAnyMomentOfItsStart(t *testing.T) {
	d := newDesktop(t)
	a := d.launch()
	a.click(a.pixelOf(a.point("h8")))
	state := a.awaitStored("a move and its answer", moves(2))
	a.terminate()
	for delay := time.Millisecond; delay < time.Second; delay += delay/2 + time.Millisecond {
		a.process = d.command(d.binary)
		d.must(a.process.Start())
		for limit := time.Now().Add(time.Minute); len(d.glob(d.dataDir(), "crashes", "*")) == 0 && time.Now().Before(limit); {
			time.Sleep(time.Millisecond)
		}
		time.Sleep(delay)
		a.terminate()
		d.wantOnlyKnownFiles()
		if d.lastGame().Board != state.Board {
			t.Fatalf("after %v the last game is\n%v", delay, d.lastGame().Board)
		}
	}
}

func TestWithNoHomePlayGoesOnAndLeavesNoFile(t *testing.T) {
	d := newDesktop(t)
	a := d.launch()
	a.terminate()
	a.process = d.command(d.binary)
	a.process.Dir, a.process.Env = t.TempDir(), append(a.process.Env, "HOME=", "MESA_SHADER_CACHE_DISABLE=true")
	a.must(a.process.Start())
	d.await("the window", func() bool { return d.findWindow() != "" && a.findBoard() })
	d.xdotool("windowfocus", "--sync", d.findWindow())
	for _, name := range []string{"b2", "b14"} {
		d.await("the stone on "+name, func() bool {
			d.xdotool("key", "Escape") // closes the message
			a.click(a.pixelOf(a.point(name)))
			seen := a.stones()
			return seen.At(a.point(name)) == core.Black
		})
	}
	a.terminate()
	if left := d.glob(a.process.Dir, "*"); len(left) > 0 {
		t.Errorf("the current folder has %q", left)
	}
}
