package picture

import (
	"image/color"
	"math"
	"math/rand/v2"
)

var (
	woodLight   = rgb(0xeac889)
	woodDark    = rgb(0xd3a45b)
	brown       = rgb(0x4e3516)
	black       = rgb(0x16161a)
	white       = rgb(0xffffff)
	paper       = rgb(0xf7f4ee)
	grey        = rgb(0x5f5b55)
	gold        = rgb(0xffd52e)
	amber       = rgb(0x8a5200)
	blueOnBlack = rgb(0x6fc0ff)
	blue        = rgb(0x1d5fe0)
)

var (
	wood       = newWood()
	blackStone = &gradient{"black", -0.35, 1.5, []stop{{0, rgb(0x777980)}, {0.3, rgb(0x303136)}, {0.85, rgb(0x08080a)}}}
	whiteStone = &gradient{"white", -0.35, 1.5, []stop{{0.15, white}, {0.65, rgb(0xe2e1de)}, {1, rgb(0xaeaca8)}}}
	shadow     = &gradient{"shadow", 0, 1, []stop{{0.72, faded(brown, 150)}, {1, faded(brown, 0)}}}
)

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 255}
}

func faded(c color.NRGBA, alpha uint8) color.NRGBA {
	c.A = alpha
	return c
}

func blend(from, to color.NRGBA, t float64) color.NRGBA {
	part := func(a, b uint8) uint8 { return uint8(math.Round(float64(a)*(1-t) + float64(b)*t)) }
	return color.NRGBA{R: part(from.R, to.R), G: part(from.G, to.G), B: part(from.B, to.B), A: part(from.A, to.A)}
}

// gradient shades a ball outwards from its gleam, or the board from the top down.
type gradient struct {
	name string
	// In radii of a ball: the gleam's offset, both across and down, and its reach.
	gleam, reach float64
	stops        []stop
}

type stop struct {
	at    float64
	color color.NRGBA
}

func (g *gradient) at(t float64) color.NRGBA {
	before := g.stops[0]
	if t <= before.at {
		return before.color
	}
	for _, next := range g.stops[1:] {
		if t < next.at {
			return blend(before.color, next.color, (t-before.at)/(next.at-before.at))
		}
		before = next
	}
	return before.color
}

// newWood makes a straight grain: rows of one colour cost a file next to nothing.
func newWood() *gradient {
	const bands = 125
	random := rand.New(rand.NewPCG(3, 26))
	g := &gradient{name: "wood"}
	for i := range bands + 1 {
		down, fibre := float64(i)/bands, math.Pow(random.Float64(), 3)
		g.stops = append(g.stops, stop{down, blend(woodLight, woodDark, 0.1+0.55*down+0.2*fibre)})
	}
	return g
}
