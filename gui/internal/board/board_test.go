package board

import (
	"image"
	"image/color"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/software"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"gomoku/core"
	"gomoku/gui/internal/view"
)

var a1, b2, c3, d4, e5 = diagonal(0), diagonal(1), diagonal(2), diagonal(3), diagonal(4)

func diagonal(i int) core.Point { return core.Point{X: i, Y: i} }

func viewOf(size int, c core.Color, stones ...core.Point) view.Board {
	shown := view.Board{Board: core.NewBoard(size)}
	for _, p := range stones {
		shown.Board.Set(p, c)
	}
	return shown
}

// spy notes what the canvas is asked to repaint.
type spy struct {
	fyne.App
	repainted []fyne.CanvasObject
}

type spyDriver struct {
	fyne.Driver
	spy *spy
}

type spyCanvas struct {
	fyne.Canvas
	spy *spy
}

func (s *spy) Driver() fyne.Driver { return spyDriver{s.App.Driver(), s} }

func (d spyDriver) CanvasForObject(object fyne.CanvasObject) fyne.Canvas {
	return spyCanvas{d.Driver.CanvasForObject(object), d.spy}
}

func (c spyCanvas) Refresh(object fyne.CanvasObject) {
	c.spy.repainted = append(c.spy.repainted, object)
}

func onScreen(tb testing.TB, shown view.Board) (*Board, fyne.Window) {
	tb.Helper()
	test.NewTempApp(tb)
	b := New()
	b.SetView(shown)
	window := test.NewTempWindow(tb, b)
	window.SetPadded(false)
	window.Resize(fyne.NewSize(360, 300))
	return b, window
}

func hover(b *Board, p core.Point) {
	b.MouseMoved(&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: b.CentreOf(p)}})
}

func faceAt(b *Board, p core.Point) face { return b.cells[b.geometry.index(p)].face }

func hue(screen image.Image, at fyne.Position) string {
	switch c := color.RGBAModel.Convert(screen.At(int(at.X), int(at.Y))).(color.RGBA); {
	case c == violet.rgba():
		return "violet"
	case c == blue.rgba():
		return "blue"
	case c.R < 70:
		return "black"
	case c.B > 190:
		return "white"
	case c.R > 200 && c.G < 90:
		return "red"
	default:
		return "wood"
	}
}

func TestStonesMarksAndLinesArePainted(t *testing.T) {
	b, window := onScreen(t, viewOf(7, core.Empty))
	shown := viewOf(7, core.Black, a1, b2, c3)
	shown.Board.Set(d4, core.White)
	shown.Board.Set(e5, core.White)
	shown.Last, shown.Alarm = &e5, []core.Point{d4}
	shown.Lines = []core.Run{{From: a1, Direction: core.Direction{X: 1, Y: 1}, Length: 3}}
	b.SetView(shown)
	screen, pitch := window.Canvas().Capture(), float32(b.geometry.pitch)
	for _, want := range []struct {
		from   core.Point
		dx, dy float32
		hue    string
	}{
		{b2, 0.2, 0.2, "black"}, {b2, 0.5, -0.5, "violet"}, {b2, -0.5, 0.5, "violet"}, {c3, 0.5, -0.5, "wood"},
		{d4, 0, 0, "white"}, {d4, 0.47, 0, "red"}, {e5, 0, 0, "blue"}, {e5, -0.2, -0.2, "white"},
	} {
		if got := hue(screen, b.CentreOf(want.from).AddXY(want.dx*pitch, want.dy*pitch)); got != want.hue {
			t.Errorf("got %s, want %+v", got, want)
		}
	}
}

func TestTapsNameThePointAndDropTheFocus(t *testing.T) {
	b, window := onScreen(t, viewOf(15, core.Black, c3))
	entry := widget.NewEntry()
	window.SetContent(container.NewBorder(entry, nil, nil, nil, b))
	window.Canvas().Focus(entry)
	var taps []core.Point
	b.OnTapped = func(p core.Point) { taps = append(taps, p) }
	corner := core.Point{X: 14}
	for _, at := range []fyne.Position{b.CentreOf(c3), {X: 2, Y: 2}, b.CentreOf(corner), b.CentreOf(core.Point{X: -1})} {
		test.TapAt(b, at)
	}
	if !slices.Equal(taps, []core.Point{c3, corner}) {
		t.Errorf("taps: %v", taps)
	}
	if focused := window.Canvas().Focused(); focused != nil {
		t.Errorf("%T has the focus", focused)
	}
	if bottom, top := b.CentreOf(a1), b.CentreOf(b2); bottom.X >= top.X || bottom.Y <= top.Y {
		t.Errorf("a1 is at %v and b2 at %v", bottom, top)
	}
}

func TestTheWheelCountsWholeNotches(t *testing.T) {
	b, _ := onScreen(t, view.Board{})
	var steps []int
	b.OnScrolled = func(n int) { steps = append(steps, n) }
	for _, notches := range []float32{-1, 2, -0.5, -0.25, -0.5, 1} {
		b.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.Delta{DY: notches * wheelNotch()}})
	}
	if want := []int{1, -2, 1, -1}; !slices.Equal(steps, want) {
		t.Errorf("got %v, want %v", steps, want)
	}
}

func TestTheGhostFollowsThePointerOnEmptyPoints(t *testing.T) {
	shown := viewOf(9, core.Black, a1)
	shown.Ghost, shown.Pending = core.White, &d4
	b, _ := onScreen(t, shown)
	want := func(p core.Point, c core.Color, o opacity) {
		t.Helper()
		if got := faceAt(b, p); got.color != c || got.opacity != o {
			t.Errorf("%v shows %+v", p, got)
		}
	}
	hover(b, b2)
	want(b2, core.White, ghostly)
	hover(b, a1)
	want(a1, core.Black, solid)
	want(b2, core.Empty, solid)
	hover(b, d4)
	want(d4, core.White, pending)
	hover(b, c3)
	shown.Ghost = core.Black
	b.SetView(shown)
	want(c3, core.Black, ghostly)
	b.MouseOut()
	want(c3, core.Empty, solid)
}

func TestOnlyChangedPointsAreRepainted(t *testing.T) {
	shown := viewOf(19, core.Black, a1, b2)
	shown.Last = &b2
	b, _ := onScreen(t, shown)
	app := &spy{App: fyne.CurrentApp()}
	fyne.SetCurrentApp(app)
	if b.SetView(shown); len(app.repainted) > 0 {
		t.Errorf("the same view repainted %d objects", len(app.repainted))
	}
	shown.Board.Set(c3, core.White)
	shown.Last = &c3
	b.SetView(shown)
	widgets := slices.DeleteFunc(app.repainted, func(object fyne.CanvasObject) bool {
		_, isWidget := object.(fyne.Widget)
		return !isWidget
	})
	if want := []fyne.CanvasObject{b.cells[b.geometry.index(c3)], b.cells[b.geometry.index(b2)]}; !slices.Equal(widgets, want) {
		t.Errorf("repainted %d widgets, want those of c3 and b2", len(widgets))
	}
}

func TestASmallerBoardIgnoresPointsOutsideIt(t *testing.T) {
	b, _ := onScreen(t, viewOf(19, core.Black, e5))
	hover(b, core.Point{X: 18, Y: 18})
	shown := viewOf(3, core.Empty)
	shown.Last, shown.Cursor, shown.Pending, shown.Alarm = &d4, &d4, &d4, []core.Point{{X: -1}}
	shown.Lines = []core.Run{{From: d4, Direction: core.Direction{X: 1}, Length: 5}}
	b.SetView(shown)
	if len(b.cells) != 9 || slices.ContainsFunc(b.cells, func(c *cell) bool { return len(c.objects) > 0 }) {
		t.Errorf("want 9 bare cells, got %d cells and %+v", len(b.cells), b.faces)
	}
}

func TestAChangeOfScaleIsNoticed(t *testing.T) {
	b, window := onScreen(t, viewOf(15, core.Empty))
	window.Canvas().(software.WindowlessCanvas).SetScale(2)
	b.MinSize()
	if b.geometry.wood.width != 600 || b.geometry.line != 2 {
		t.Errorf("at scale 2: %+v", b.geometry)
	}
}

func TestStyles(t *testing.T) {
	marks := view.Look{Style: view.StyleCharacters, BlackMark: "龙"}
	for name, c := range map[string]struct {
		shown  view.Board
		color  core.Color
		shapes []shape
		text   string
	}{
		"stones":          {view.Board{}, core.Black, []shape{shapeStone}, ""},
		"stones in cells": {view.Board{InCells: true}, core.Black, []shape{shapeCross}, ""},
		"crosses":         {view.Board{Look: view.Look{Style: view.StyleCrosses}}, core.White, []shape{shapePatch, shapeCross}, ""},
		"a character":     {view.Board{Look: marks}, core.Black, []shape{shapeStone}, "龙"},
		"no character":    {view.Board{Look: marks}, core.White, []shape{shapeStone, shapeEngraving}, ""},
	} {
		f := (*scene)(&c.shown).stone(c.color, solid)
		var shapes []shape
		for _, l := range f.layers(nil) {
			shapes = append(shapes, l.shape)
		}
		text := ""
		if labels := f.labels(nil); len(labels) > 0 {
			text = labels[0].text
		}
		if !slices.Equal(shapes, c.shapes) || text != c.text {
			t.Errorf("%s: shapes %v, text %q", name, shapes, text)
		}
	}
}

func TestEqualStonesShareASprite(t *testing.T) {
	b, _ := onScreen(t, viewOf(9, core.White, a1, c3))
	spriteAt := func(p core.Point) image.Image {
		return b.cells[b.geometry.index(p)].objects[0].(*canvas.Raster).Generator(40, 40)
	}
	if spriteAt(a1) != spriteAt(c3) {
		t.Error("the sprite was made twice")
	}
}

func TestATokenIsCentredInItsRoom(t *testing.T) {
	test.NewTempApp(t)
	token := NewToken(20)
	window := test.NewTempWindow(t, container.NewStack(canvas.NewRectangle(woodDark.rgba()), token))
	window.Resize(fyne.NewSize(100, 60))
	for c, want := range map[core.Color]string{core.Black: "black", core.White: "white", core.Empty: "wood"} {
		token.Set(c, view.Look{})
		if got := hue(window.Canvas().Capture(), fyne.NewPos(50, 30)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func crowded(stones int) view.Board {
	shown := view.Board{Board: core.NewBoard(19), Numbers: map[core.Point]int{}}
	for i := range stones {
		p := grid{size: 19}.point(i * 7 % 361)
		shown.Board.Set(p, core.Black+core.Color(i%2))
		shown.Numbers[p], shown.Last = i+1, &p
	}
	return shown
}

func BenchmarkSetView(b *testing.B) {
	for name, views := range map[string][2]view.Board{"move": {crowded(199), crowded(200)}, "jump": {crowded(0), crowded(200)}} {
		b.Run(name, func(b *testing.B) {
			board, _ := onScreen(b, views[0])
			for i := 1; b.Loop(); i++ {
				board.SetView(views[i%2])
			}
		})
	}
}

func BenchmarkResize(b *testing.B) {
	board, _ := onScreen(b, crowded(200))
	for i := 0; b.Loop(); i++ {
		board.Resize(fyne.NewSquareSize(float32(500 + i%30*19)))
	}
}
