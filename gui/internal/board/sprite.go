package board

import (
	"image"
	"slices"
	"sync"

	"fyne.io/fyne/v2/canvas"
)

// stack is the layers of one picture, from the bottom up. The unused ones are zero.
type stack [4]layer

// sprite is a stack at one size, in device pixels.
type sprite struct {
	stack
	pitch, side int
}

func (s sprite) render() *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, s.side, s.side))
	pixel := 1 / float64(max(s.pitch, 1))
	first := (0.5 - float64(s.side)/2) * pixel
	layers := slices.DeleteFunc(s.stack[:], func(l layer) bool { return l.shape == 0 })
	for y := range s.side {
		for x := range s.side {
			var p paint
			for _, l := range layers {
				p = l.paintAt(spot{first + float64(x)*pixel, first + float64(y)*pixel, pixel}).times(l.opacity.alpha()).over(p)
			}
			if p.a > 0 {
				img.SetRGBA(x, y, p.rgba())
			}
		}
	}
	return img
}

// cacheLimit, in bytes, bounds the sprites that resizing leaves behind.
const cacheLimit = 24 << 20

type spriteCache struct {
	mutex  sync.Mutex
	images map[sprite]*image.RGBA
	bytes  int
}

var sprites spriteCache

func (c *spriteCache) image(s sprite) *image.RGBA {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	img, ok := c.images[s]
	if !ok {
		if c.images == nil || c.bytes > cacheLimit {
			c.images, c.bytes = map[sprite]*image.RGBA{}, 0
		}
		img = s.render()
		c.images[s] = img
		c.bytes += len(img.Pix)
	}
	return img
}

// picture shows several layers as one, since each object costs a call to OpenGL at every frame.
// Its sprite is not made until it is painted.
type picture struct {
	raster *canvas.Raster
	stack  stack
	pitch  int
}

func newPicture() *picture {
	p := &picture{}
	p.raster = canvas.NewRaster(func(side, _ int) image.Image { return sprites.image(sprite{p.stack, p.pitch, side}) })
	return p
}

// show centres the layers on the cell whose corner is at x, y. It reaches past
// the cell, to leave room for a shadow.
func (p *picture) show(layers []layer, m metrics, x, y int) {
	p.stack, p.pitch = stack{}, m.pitch
	copy(p.stack[:], layers)
	reach := m.pitch*5/8 + 1
	side := 2*reach + m.line
	m.scale.put(p.raster, box{x + m.lead() - reach, y + m.lead() - reach, side, side})
}
