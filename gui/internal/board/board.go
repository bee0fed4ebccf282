package board

import (
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"gomoku/core"
	"gomoku/gui/internal/view"
)

// Board is the widget. It stays square, in the middle of the room it is given,
// and never takes the keyboard's focus.
type Board struct {
	widget.BaseWidget

	// OnTapped is told of a tap on any point, taken or not.
	OnTapped func(core.Point)
	// OnScrolled is told of whole notches of the wheel. Down is positive.
	OnScrolled func(steps int)
	// OnHovered is told of the point under the pointer as that moves, or of nil.
	OnHovered func(*core.Point)

	slab         *slab
	cells        []*cell // in reading order, so that a stone covers the shadows that fall on it
	win          *win
	below, above []fyne.CanvasObject // what lies under and over a win's band
	objects      []fyne.CanvasObject
	geometry     geometry

	faces   faces
	ghost   face
	pointer *fyne.Position // nil while it is elsewhere
	wheel   float32        // the part of a notch not yet reported
}

var (
	_ fyne.Tappable     = (*Board)(nil)
	_ fyne.Scrollable   = (*Board)(nil)
	_ desktop.Hoverable = (*Board)(nil)
)

// New returns a board that is bare wood until it is given a view.
func New() *Board {
	b := &Board{slab: newSlab()}
	b.win = newWin(b)
	b.ExtendBaseWidget(b)
	b.rebuild(grid{})
	return b
}

// SetView shows shown, and redraws only the points that changed. It keeps none
// of the view's maps, slices and pointers.
func (b *Board) SetView(shown view.Board) {
	b.faces = (*scene)(&shown).faces()
	b.ghost = (*scene)(&shown).stone(shown.Ghost, ghostly)
	g := grid{shown.Board.Size(), shown.InCells, shown.Look.HighContrast}
	winChanged := b.win.set(shown.Won, shown.Celebrate, g)
	if g != b.geometry.grid {
		b.rebuild(g)
		b.Refresh()
	} else if winChanged {
		b.win.arrange(b.geometry, b.slab.wood.CornerRadius)
		b.objects = b.win.around(b.below, b.above)
		b.Refresh()
	}
	b.showFaces()
}

// CentreOf returns where p is, from the widget's top left corner.
func (b *Board) CentreOf(p core.Point) fyne.Position { return b.geometry.centreOf(p) }

func (b *Board) rebuild(g grid) {
	b.geometry = geometry{grid: g}
	b.below, b.above = b.slab.rebuild(g)
	b.cells = make([]*cell, g.size*g.size)
	for i := range b.cells {
		b.cells[i] = newCell()
		b.above = append(b.above, b.cells[i])
	}
	b.objects = b.win.around(b.below, b.above)
	b.arrange()
}

// arrange fits everything to the widget's size and to the screen's scale.
func (b *Board) arrange() {
	g := newGeometry(b.geometry.grid, b.Size(), scaleOf(b))
	if g == b.geometry {
		return
	}
	b.geometry = g
	b.slab.arrange(g)
	b.win.arrange(g, b.slab.wood.CornerRadius)
	for i, c := range b.cells {
		c.place(g.cellAt(g.point(i)), g.metrics)
	}
}

func (b *Board) showFaces() {
	hovered := -1
	if b.pointer != nil {
		if p, ok := b.geometry.pointAt(*b.pointer); ok {
			hovered = b.geometry.index(p)
		}
	}
	for i, f := range b.faces {
		if i == hovered {
			f = f.under(b.ghost)
		}
		b.cells[i].show(f)
	}
}

// Tapped takes the focus from whatever has it, so that keys reach the window.
func (b *Board) Tapped(event *fyne.PointEvent) {
	if c := canvasOf(b); c != nil {
		c.Unfocus()
	}
	if p, ok := b.geometry.pointAt(event.Position); ok && b.OnTapped != nil {
		b.OnTapped(p)
	}
}

// Scrolled adds a touchpad's small movements up to whole notches.
func (b *Board) Scrolled(event *fyne.ScrollEvent) {
	turn := -event.Scrolled.DY / wheelNotch()
	if turn*b.wheel < 0 {
		b.wheel = 0
	}
	b.wheel += turn
	steps := int(b.wheel)
	b.wheel -= float32(steps)
	if steps != 0 && b.OnScrolled != nil {
		b.OnScrolled(steps)
	}
}

// wheelNotch is the distance that Fyne reports for one notch.
func wheelNotch() float32 {
	if runtime.GOOS == "darwin" {
		return 10
	}
	return 25
}

// MouseIn shows the ghost stone.
func (b *Board) MouseIn(event *desktop.MouseEvent) { b.MouseMoved(event) }

// MouseMoved moves the ghost stone.
func (b *Board) MouseMoved(event *desktop.MouseEvent) {
	b.pointer = new(event.Position)
	if p, ok := b.geometry.pointAt(event.Position); ok {
		b.hover(&p)
	} else {
		b.hover(nil)
	}
}

// MouseOut hides the ghost stone.
func (b *Board) MouseOut() {
	b.pointer = nil
	b.hover(nil)
}

func (b *Board) hover(p *core.Point) {
	if b.OnHovered != nil {
		b.OnHovered(p)
	}
	b.showFaces()
}

// CreateRenderer is for Fyne.
func (b *Board) CreateRenderer() fyne.WidgetRenderer { return boardRenderer{b} }

const minSide = 160

type boardRenderer struct{ board *Board }

func (r boardRenderer) Objects() []fyne.CanvasObject { return r.board.objects }
func (r boardRenderer) Layout(fyne.Size)             { r.board.arrange() }
func (r boardRenderer) Destroy()                     {}

// MinSize also follows the screen's scale. Fyne has no event for a change of
// scale, but it asks for this size before it draws each frame.
func (r boardRenderer) MinSize() fyne.Size {
	r.board.arrange()
	return fyne.NewSquareSize(minSide)
}

func (r boardRenderer) Refresh() {
	r.board.arrange()
	repaint(r.board)
}
