//go:build linux

package realwindow

import (
	"image"
	"image/color"
	"os"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
	"gomoku/replay"
)

func (a *app) keys(names string) {
	a.xdotool(append([]string{"key", "--delay", "60"}, strings.Fields(names)...)...)
}

// covered reports whether a dialog dims or hides the board's corner.
func (a *app) covered() bool {
	corner := a.wood.Min.Add(image.Pt(10, 10))
	return !isWood(a.screen().RGBAAt(corner.X, corner.Y))
}

// throughDialog opens a dialog with some keys, and works it with others.
func (a *app) throughDialog(opener, working string) {
	a.t.Helper()
	a.keys(opener)
	a.await("the dialog of "+opener, a.covered)
	a.keys(working)
	a.await("the dialog to close after "+working, func() bool { return !a.covered() })
}

// isFocusRing leaves out the pure black around the window.
func isFocusRing(c color.RGBA) bool { return c != color.RGBA{A: 0xff} && max(c.R, c.G, c.B) < 100 }

// outlined reports whether the side panel has a straight line of ink as long as a button.
func (a *app) outlined() bool {
	const long = 40
	picture := a.screen()
	for y := a.wood.Min.Y; y < picture.Rect.Max.Y; y++ {
		for x, run := a.wood.Max.X, 0; x < picture.Rect.Max.X; x++ {
			if run++; !isFocusRing(picture.RGBAAt(x, y)) {
				run = 0
			} else if run == long {
				return true
			}
		}
	}
	return false
}

func TestARenjuGameByKeysAlone(t *testing.T) {
	d := newDesktop(t)
	d.writeSettings(`{"game": {"two_players": true}, "friends": {"address": "127.0.0.1:0", "no_relay": true}}`) // a stray key could invite
	a := d.launch()
	a.throughDialog("ctrl+n", "Tab Tab Return shift+Tab shift+Tab shift+Tab shift+Tab Return") // Tic-tac-toe, then Cancel
	a.throughDialog("F10 Down Return", "Tab Tab Tab Tab Tab Return Return")                    // Tournament Renju
	a.await("the shaded centre", func() bool {
		at := a.pixelOf(a.point("h8")).Add(image.Pt(8, 8))
		return !isWood(a.screen().RGBAAt(at.X, at.Y))
	})
	a.keys("Up Return")
	state := a.awaitStored("the first move", moves(1))
	if state.Rules.Variant != core.Renju || state.Opening.Rule() != opening.Taraguchi10 {
		t.Fatalf("the game is %+v", state.Rules)
	}
	if a.outlined() {
		t.Fatal("a button is outlined before Tab")
	}
	a.keys("Tab")
	a.await("the outline", a.outlined)
	a.keys("Return") // Play Black
	a.await("the swap", func() bool { _, s := a.stored(); return s.ColorOf(core.SeatB) == core.Black })
	a.await("the outline to go with its button", func() bool { return !a.outlined() })
	a.typeLine("h9")
	a.awaitStored("the second move", moves(2))

	a.throughDialog("ctrl+F1", "Next End Escape")
	a.throughDialog("F1", "alt Return") // the menu that this opens must not take the next keys
	a.keys("Tab Return")
	a.await("the next choice", func() bool { _, s := a.stored(); return s.Opening.Stage().Task == opening.Place })
	a.throughDialog("ctrl+k", "o k ctrl+Return")
	a.await("the comment, in a study", func() bool {
		return a.anyStored(func(r *game.Record) bool { return r.Study && r.Note(r.End).Comment == "ok" })
	})
	a.keys("ctrl+d")
	a.await("the game to be back", func() bool { return !a.lastRecord().Study })
	time.Sleep(2 * time.Second)                                                                  // the file can be ahead of the screen
	a.keys("F10 Down Down Down Down Down Right " + strings.Repeat("Down ", 9) + "Return Return") // Game, This game, Resign at its foot, and the question
	a.await("the resignation", func() bool {
		return a.anyStored(func(r *game.Record) bool { return !r.Study && r.Outcome() != game.NoOutcome })
	})
}

func (a *app) anyStored(wanted func(*game.Record) bool) bool {
	return slices.ContainsFunc(a.glob(a.dataDir(), "games", "*"+replay.Extension), func(path string) bool {
		record, err := replay.Open(path)
		return err == nil && wanted(record)
	})
}

func TestAnOpenMenuOutlastsTheComputersMove(t *testing.T) {
	d := newDesktop(t)
	d.writeSettings(`{"pause_ms": 2000, "game": {"rule": "renju", "level": 1}}`)
	a := d.launch()
	for i, point := range []string{"a1", "o15"} { // from move 4 on, Pass comes and goes in the menu
		state := a.awaitStored("the turn", moves(2*i))
		a.typeLine(a.freeFrom(point, &state.Board).String())
	}
	a.keys("F10 Down")
	a.await("the answer", func() bool { _, s := a.stored(); return s.Moves >= 4 })
	time.Sleep(2 * time.Second) // the file can be ahead of the screen
	a.keys("Down Down Return")  // Start again
	a.awaitBoard("a new game", core.NewBoard(boardSize))
}

func TestTheSizeAndTheHighContrastBoardAreRemembered(t *testing.T) {
	d := newDesktop(t)
	a := d.launch()
	before := a.wood
	a.await("the smaller board", func() bool {
		// After a new layout Fyne sets the size that it last knew, which can undo a single request. A drag makes many.
		a.xdotool("windowsize", a.window, "820", "640")
		return a.findBoard() && a.wood.Dx() < before.Dx()
	})
	a.keys("ctrl+shift+h")
	a.await("the plain ground", a.covered)
	a.terminate()

	stored, err := os.ReadFile(d.settingsPath())
	a.must(err)
	for _, want := range []string{`"width": 820`, `"height": 640`, `"high_contrast": true`} {
		if !strings.Contains(string(stored), want) {
			t.Errorf("the settings lack %s: %s", want, stored)
		}
	}
}

func TestADialogTakesItsKeysBeforeItIsPainted(t *testing.T) {
	d := newDesktop(t)
	d.writeSettings(`{"game": {"two_players": true}}`)
	a := d.launch()
	a.typeLine("h8")
	a.awaitStored("the first move", moves(1))
	a.must(a.process.Process.Signal(syscall.SIGSTOP)) // so that all the keys come within one frame
	a.keys("ctrl+k o k ctrl+Return")
	a.must(a.process.Process.Signal(syscall.SIGCONT))
	a.await("the comment", func() bool {
		return slices.ContainsFunc(d.glob(d.dataDir(), "games", "*"+replay.Extension), func(path string) bool {
			record, err := replay.Open(path)
			return err == nil && record.Note(record.End).Comment == "ok"
		})
	})
}
