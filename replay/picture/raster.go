package picture

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"

	"gomoku/replay/internal/typeface"
)

// canvas is an opaque image that shapes are painted on.
type canvas struct {
	image *image.RGBA
	faces map[faceKey]font.Face
}

func newCanvas(bounds image.Rectangle) *canvas {
	return &canvas{image.NewRGBA(bounds), map[faceKey]font.Face{}}
}

// paint draws the parts of shapes that lie within clip.
func (c *canvas) paint(shapes []shape, clip image.Rectangle) {
	for _, s := range shapes {
		if part := s.bounds().Intersect(clip); !part.Empty() {
			s.paint(c, part)
		}
	}
}

// cover paints a shape with a smooth edge. For a spot, sample returns its
// colour and how far it lies outside the shape.
func (c *canvas) cover(clip image.Rectangle, sample func(spot) (color.NRGBA, float64)) {
	for y := clip.Min.Y; y < clip.Max.Y; y++ {
		for x := clip.Min.X; x < clip.Max.X; x++ {
			ink, outside := sample(spot{float64(x) + 0.5, float64(y) + 0.5})
			if outside < 0.5 {
				share := min(0.5-outside, 1) * float64(ink.A) / 255
				below := color.NRGBA(c.image.RGBAAt(x, y))
				c.image.SetRGBA(x, y, color.RGBA(blend(below, faded(ink, 255), share)))
			}
		}
	}
}

func (b box) paint(c *canvas, clip image.Rectangle) {
	draw.Draw(c.image, clip, image.NewUniform(b.color), image.Point{}, draw.Over)
}

func (p plank) paint(c *canvas, clip image.Rectangle) {
	for y := clip.Min.Y; y < clip.Max.Y; y++ {
		row := box{color: wood.at(float64(y-p.area.Min.Y) / float64(p.area.Dy()))}
		row.paint(c, image.Rect(clip.Min.X, y, clip.Max.X, y+1))
	}
}

func (b ball) paint(c *canvas, clip image.Rectangle) {
	offset := b.shading.gleam * b.radius
	gleam, reach := b.centre.plus(offset, offset), b.shading.reach*b.radius
	c.cover(clip, func(s spot) (color.NRGBA, float64) {
		return b.shading.at(s.away(gleam) / reach), s.away(b.centre) - b.radius
	})
}

func (d disc) paint(c *canvas, clip image.Rectangle) {
	c.cover(clip, func(s spot) (color.NRGBA, float64) { return d.color, s.away(d.centre) - d.radius })
}

func (r ring) paint(c *canvas, clip image.Rectangle) {
	c.cover(clip, func(s spot) (color.NRGBA, float64) { return r.color, math.Abs(s.away(r.centre)-r.radius) - r.width/2 })
}

func (l stroke) paint(c *canvas, clip image.Rectangle) {
	dx, dy := l.to.x-l.from.x, l.to.y-l.from.y
	c.cover(clip, func(s spot) (color.NRGBA, float64) {
		along := min(max(((s.x-l.from.x)*dx+(s.y-l.from.y)*dy)/(dx*dx+dy*dy), 0), 1)
		return l.color, s.away(l.from.plus(along*dx, along*dy)) - l.width/2
	})
}

func (t text) paint(c *canvas, clip image.Rectangle) {
	dot := fixed.Point26_6{X: fixed.Int26_6(t.left() * 64), Y: fixed.I(int(math.Round(t.baseline())))}
	for _, r := range t.words {
		g := typeface.Find(r, t.face())
		area, mask, from, advance, ok := c.face(g.Font.Outlines, t.size).Glyph(dot, g.Letter)
		if part := area.Intersect(clip); ok && !part.Empty() {
			from = from.Add(part.Min.Sub(area.Min))
			draw.DrawMask(c.image, part, image.NewUniform(t.color), image.Point{}, mask, from, draw.Over)
		}
		dot.X += advance
	}
}
