package board

import (
	"image"
	"math"
	"math/rand/v2"
	"sync"
)

// The grain runs across, so few columns do.
const woodWidth, woodHeight = 160, 640

var woodLight, woodDark = rgb(0xe9c585), rgb(0xd9ab62)

// Prepare does the slow part of making the first board. Any goroutine may call it.
func Prepare() { woodImage() }

// woodImage is made once and stretched to every size. Grain has no sharp
// edges, so it bears that well.
var woodImage = sync.OnceValue(func() *image.RGBA {
	grain := newNoise()
	img := image.NewRGBA(image.Rect(0, 0, woodWidth, woodHeight))
	for y := range woodHeight {
		for x := range woodWidth {
			u, v := float64(x)/woodWidth, float64(y)/woodHeight
			across := v + 0.014*grain.at(u*2.5, v*5)
			bands := grain.at(u*1.2+9, across*26)
			fibres := grain.at(u*5+30, across*270)
			dark := 0.022*bands + 0.05*fibres*fibres*fibres
			c := woodLight.towards(woodDark, 0.4*u+0.6*v)
			img.SetRGBA(x, y, paint{c.r * (1.015 - dark*0.8), c.g * (1.02 - dark*1.1), c.b * (1.03 - dark*1.7), 1}.rgba())
		}
	}
	return img
})

const noiseSide = 64

// noise is a smooth, repeating field of values from 0 to 1.
type noise [noiseSide][noiseSide]float64

func newNoise() *noise {
	random := rand.New(rand.NewPCG(5, 15))
	var n noise
	for y := range n {
		for x := range n[y] {
			n[y][x] = random.Float64()
		}
	}
	return &n
}

// at takes coordinates that are not negative.
func (n *noise) at(x, y float64) float64 {
	column, row := int(x), int(y)
	s, t := ease(x-math.Floor(x)), ease(y-math.Floor(y))
	along := func(row int) float64 {
		// The shift keeps rows from repeating every noiseSide.
		values, from := &n[row%noiseSide], column+row/noiseSide*11
		return mix(values[from%noiseSide], values[(from+1)%noiseSide], s)
	}
	return mix(along(row), along(row+1), t)
}
