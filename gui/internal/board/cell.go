package board

import (
	"image"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// cell is the stone widget of one point. It is never hidden, because Fyne does
// not repaint what has been hidden from the start; an empty one has no parts.
type cell struct {
	widget.BaseWidget
	drawing
}

func newCell() *cell {
	c := &cell{}
	c.ExtendBaseWidget(c)
	return c
}

func (c *cell) show(f face) {
	if c.update(f, c.metrics, image.Point{}) {
		repaint(c)
	}
}

// place does not nudge as scale.put does; the cell's parts are nudged.
func (c *cell) place(at box, m metrics) {
	c.Move(fyne.NewPos(m.scale.units(float64(at.x)), m.scale.units(float64(at.y))))
	c.Resize(fyne.NewSquareSize(m.scale.units(float64(at.width))))
	if c.update(c.face, m, image.Point{}) {
		repaint(c)
	}
}

func (c *cell) CreateRenderer() fyne.WidgetRenderer { return cellRenderer{c} }

type cellRenderer struct{ cell *cell }

func (r cellRenderer) Objects() []fyne.CanvasObject { return r.cell.objects }
func (r cellRenderer) MinSize() fyne.Size           { return fyne.Size{} }
func (r cellRenderer) Refresh()                     { repaint(r.cell) }
func (r cellRenderer) Layout(fyne.Size)             {}
func (r cellRenderer) Destroy()                     {}

// drawing turns a face into canvas objects, which it makes as needed and reuses.
type drawing struct {
	face     face
	metrics  metrics
	corner   image.Point // within the widget, in device pixels
	pictures []*picture
	texts    []*canvas.Text
	objects  []fyne.CanvasObject
}

// update reports whether anything changed.
func (d *drawing) update(f face, m metrics, corner image.Point) bool {
	if f == d.face && m == d.metrics && corner == d.corner {
		return false
	}
	d.face, d.metrics, d.corner, d.objects = f, m, corner, d.objects[:0]
	for layers := range slices.Chunk(f.layers(make([]layer, 0, len(stack{}))), len(stack{})) {
		i := len(d.objects)
		if i == len(d.pictures) {
			d.pictures = append(d.pictures, newPicture())
		}
		d.pictures[i].show(layers, m, corner.X, corner.Y)
		d.objects = append(d.objects, d.pictures[i].raster)
	}
	for i, l := range f.labels(make([]label, 0, 2)) {
		if i == len(d.texts) {
			d.texts = append(d.texts, &canvas.Text{TextStyle: fyne.TextStyle{Bold: true}})
		}
		l.writeOn(d.texts[i], m, corner)
		d.objects = append(d.objects, d.texts[i])
	}
	return true
}

// writeOn keeps to sizes of whole pixels, so that resizing reuses rendered text.
func (l label) writeOn(text *canvas.Text, m metrics, corner image.Point) {
	pitch := float64(m.pitch)
	text.Text, text.Color = l.text, l.ink.rgba()
	centreText(text, m.scale.units(max(math.Round(l.size*pitch), 1)),
		fyne.NewPos(m.scale.units(float64(corner.X)+m.middle()+l.x*pitch), m.scale.units(float64(corner.Y)+m.middle()+l.y*pitch)))
}
