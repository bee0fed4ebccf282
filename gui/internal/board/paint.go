package board

import (
	"image/color"
	"math"
)

// paint is a colour with premultiplied alpha, each part from 0 to 1.
type paint struct{ r, g, b, a float64 }

func rgb(hex uint32) paint {
	return paint{float64(hex>>16) / 255, float64(hex>>8&0xff) / 255, float64(hex&0xff) / 255, 1}
}

func (p paint) times(k float64) paint { return paint{p.r * k, p.g * k, p.b * k, p.a * k} }

func (p paint) over(below paint) paint {
	k := 1 - p.a
	return paint{p.r + below.r*k, p.g + below.g*k, p.b + below.b*k, p.a + below.a*k}
}

func (p paint) towards(q paint, t float64) paint {
	return paint{mix(p.r, q.r, t), mix(p.g, q.g, t), mix(p.b, q.b, t), mix(p.a, q.a, t)}
}

func (p paint) rgba() color.RGBA {
	part := func(v float64) uint8 { return uint8(clamp(v)*255 + 0.5) }
	return color.RGBA{part(p.r), part(p.g), part(p.b), part(p.a)}
}

func mix(a, b, t float64) float64 { return a + (b-a)*t }

func clamp(v float64) float64 {
	switch {
	case v < 0:
		return 0
	case v > 1:
		return 1
	}
	return v
}

// ease rises smoothly from 0 to 1.
func ease(t float64) float64 {
	t = clamp(t)
	return t * t * (3 - 2*t)
}

// spot is a pixel of a sprite. Lengths are in cells, from the cell's middle,
// and y grows downwards.
type spot struct{ x, y, pixel float64 }

func (s spot) from(x, y float64) spot { return spot{s.x - x, s.y - y, s.pixel} }
func (s spot) radius() float64        { return math.Sqrt(s.x*s.x + s.y*s.y) }

// toSegment returns the distance to the line between two points.
func (s spot) toSegment(x1, y1, x2, y2 float64) float64 {
	dx, dy := x2-x1, y2-y1
	t := clamp(((s.x-x1)*dx + (s.y-y1)*dy) / (dx*dx + dy*dy))
	return s.from(x1+t*dx, y1+t*dy).radius()
}

// fill paints a shape with a smooth edge, given how far outside it the spot is.
func (s spot) fill(p paint, outside float64) paint { return p.times(clamp(0.5 - outside/s.pixel)) }
