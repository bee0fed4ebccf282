//go:build linux

package realwindow

import (
	"image"
	"image/color"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/replay"
)

const boardSize = 15

// app is the running program, seen from outside.
type app struct {
	*desktop
	process *exec.Cmd
	window  string
	wood    image.Rectangle
	grid    image.Rectangle
}

func (d *desktop) writeSettings(json string) {
	dir := filepath.Join(d.home, ".config", "gomoku")
	d.must(os.MkdirAll(dir, 0o700))
	d.must(os.WriteFile(filepath.Join(dir, "settings.json"), []byte(json), 0o600))
}

func (d *desktop) launch(args ...string) *app {
	d.t.Helper()
	a := &app{desktop: d, process: d.command(d.binary, args...)}
	a.start()
	d.await("the menus", d.hasMenus)
	d.await("the board", a.findBoard)
	return a
}

// start returns once the window has the keys.
func (a *app) start() {
	d := a.desktop
	d.t.Helper()
	d.await("the last window to go", func() bool { return d.findWindow() == "" })
	d.must(a.process.Start())
	d.t.Cleanup(a.kill)
	d.await("the window", func() bool { a.window = d.findWindow(); return a.window != "" })
	d.xdotool("windowfocus", "--sync", a.window)
	d.moveTo(image.Pt(1, 1))
}

func (d *desktop) findWindow() string {
	first, _, _ := strings.Cut(d.xdotool("search", "--onlyvisible", "--name", "Gomoku"), "\n")
	return first
}

// hasMenus reports whether the first game is there. The board shows before that, in another place.
func (d *desktop) hasMenus() bool {
	first := image.Rect(14, 8, 50, 20)
	picture := d.screenPart(first)
	return !extent(picture, first, isFocusRing).Empty() && extent(picture, first, isWood).Empty()
}

func (a *app) kill() {
	_ = a.process.Process.Kill()
	_ = a.process.Wait()
}

func (a *app) title() string { return a.xdotool("getwindowname", a.window) }

func isWood(c color.RGBA) bool {
	return c.R > 200 && c.G > 150 && c.G < 210 && c.B > 80 && c.B < 150
}

func isLine(c color.RGBA) bool { return c.R < 130 && c.R > c.B+30 }
func isBlue(c color.RGBA) bool { return c.B > 200 && c.R < 70 }

func (a *app) findBoard() bool { return a.measure(a.screen()) }

// measure follows the board, which tabs and banners may move. It keeps the last place while the board is covered.
func (a *app) measure(picture *image.RGBA) (found bool) {
	const many = 200
	wood := solid(picture, picture.Rect, many, isWood)
	if wood.Dx() < 400 || max(wood.Dx()-wood.Dy(), wood.Dy()-wood.Dx()) > 2 {
		return false
	}
	// The grid is centred, and its top line is the first long one.
	top := solid(picture, wood.Inset(3), many, isLine).Min.Y
	if found = top > wood.Min.Y && top < wood.Min.Y+wood.Dy()/8; found {
		a.wood, a.grid = wood, wood.Inset(top-wood.Min.Y)
	}
	return found
}

// side is the side panel's part of the screen.
func (a *app) side() image.Rectangle {
	return image.Rect(a.wood.Max.X+4, a.wood.Min.Y, math.MaxInt16, math.MaxInt16)
}

func (a *app) pixelOf(p core.Point) image.Point {
	return image.Pt(a.grid.Min.X+p.X*a.grid.Dx()/(boardSize-1), a.grid.Max.Y-p.Y*a.grid.Dy()/(boardSize-1))
}

func (a *app) point(name string) core.Point {
	p, err := core.ParsePoint(name)
	a.must(err)
	return p
}

// freeFrom returns the named point, or the first free one above it. Level 1 may have played anywhere.
func (a *app) freeFrom(name string, board *core.Board) core.Point {
	p := a.point(name)
	for !board.Free(p) {
		p.Y = (p.Y + 1) % boardSize
	}
	return p
}

// stones reads the board off the screen, beside each centre, where no line or mark is.
func (a *app) stones() core.Board {
	picture, seen := a.screen(), core.NewBoard(boardSize)
	a.measure(picture)
	off := a.grid.Dx() / (boardSize - 1) / 5
	for p := range seen.Points() {
		at := a.pixelOf(p)
		switch c := picture.RGBAAt(at.X+off, at.Y+off); {
		case max(c.R, c.G, c.B) < 75:
			seen.Set(p, core.Black)
		case c.B > 190 && max(c.R, c.B)-min(c.R, c.B) < 15:
			seen.Set(p, core.White)
		}
	}
	return seen
}

// board takes the colours in turn.
func (a *app) board(names string) core.Board {
	b := core.NewBoard(boardSize)
	for i, name := range strings.Fields(names) {
		b.Set(a.point(name), core.Black+core.Color(i%2))
	}
	return b
}

func (a *app) awaitBoard(what string, want core.Board) {
	a.t.Helper()
	a.await(what, func() bool { return a.stones() == want })
}

// stored returns the game in the newest autosave file, or an empty game.
func (a *app) stored() (*game.Record, game.State) {
	record := game.New(game.Setup{Rules: core.Gomoku(boardSize), First: core.Black})
	paths, _ := filepath.Glob(filepath.Join(a.home, ".local", "share", "*", "*", "*"+replay.Extension))
	for _, path := range paths {
		if found, err := replay.Open(path); err == nil && !found.Started.Before(record.Started) {
			record = found
		}
	}
	state, err := record.StateAt(record.End)
	a.must(err)
	return record, state
}

// awaitStored waits until the stored game is as wanted and the screen shows it.
func (a *app) awaitStored(what string, wanted func(game.State) bool) game.State {
	a.t.Helper()
	var state game.State
	a.await(what, func() bool { _, state = a.stored(); return wanted(state) })
	a.awaitBoard(what+" on the screen", state.Board)
	return state
}

func moves(n int) func(game.State) bool { return func(s game.State) bool { return s.Moves == n } }
