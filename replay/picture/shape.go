package picture

import (
	"bytes"
	"image"
	"image/color"
	"math"
)

// shape is one element of a picture. Shapes are comparable, which is how a
// film finds what has changed.
type shape interface {
	// bounds holds every pixel that paint can touch.
	bounds() image.Rectangle
	paint(c *canvas, clip image.Rectangle)
	svg(out *bytes.Buffer)
}

// spot is a place in pixels, from the top left corner.
type spot struct{ x, y float64 }

func (s spot) plus(x, y float64) spot { return spot{s.x + x, s.y + y} }
func (s spot) away(o spot) float64    { return math.Hypot(s.x-o.x, s.y-o.y) }

// around returns the pixels within reach of s, and one more for smoothing.
func (s spot) around(reach float64) image.Rectangle {
	return image.Rect(int(s.x-reach)-1, int(s.y-reach)-1, int(s.x+reach)+2, int(s.y+reach)+2)
}

// box is a rectangle of whole pixels, so that lines stay sharp.
type box struct {
	area  image.Rectangle
	color color.NRGBA
}

// plank is a rectangle of wood.
type plank struct{ area image.Rectangle }

// ball is a shaded disc.
type ball struct {
	centre  spot
	radius  float64
	shading *gradient
}

// ring is a circle's outline.
type ring struct {
	centre        spot
	radius, width float64
	color         color.NRGBA
}

// stroke is a line with round ends.
type stroke struct {
	from, to spot
	width    float64
	color    color.NRGBA
}

// disc is a filled circle.
type disc struct {
	centre spot
	radius float64
	color  color.NRGBA
}

// text is one line of plain text, centred on the height of its capitals.
type text struct {
	at    spot
	align alignment
	words string
	style
	color color.NRGBA
}

// alignment is the share of a text that lies to the left of its place.
type alignment float64

const (
	fromLeft  alignment = 0
	centred   alignment = 0.5
	fromRight alignment = 1
)

func (t text) baseline() float64 { return t.at.y + 0.36*t.size }
func (t text) left() float64     { return t.at.x - float64(t.align)*t.width(t.words) }

func (b box) bounds() image.Rectangle   { return b.area }
func (p plank) bounds() image.Rectangle { return p.area }
func (b ball) bounds() image.Rectangle  { return b.centre.around(b.radius) }
func (d disc) bounds() image.Rectangle  { return d.centre.around(d.radius) }
func (r ring) bounds() image.Rectangle  { return r.centre.around(r.radius + r.width/2) }

func (s stroke) bounds() image.Rectangle {
	return s.from.around(s.width / 2).Union(s.to.around(s.width / 2))
}

// bounds is generous, because measuring is slow: no letter is wider than 1.2 times its size.
func (t text) bounds() image.Rectangle {
	span := 1.2 * t.size * float64(len([]rune(t.words)))
	left := t.at.plus(-float64(t.align)*span, 0)
	return image.Rect(int(left.x)-2, int(left.y-t.size), int(left.x+span)+3, int(left.y+t.size))
}
