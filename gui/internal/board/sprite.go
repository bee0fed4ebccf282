package board

import (
	"image"
	"sync"

	"fyne.io/fyne/v2/canvas"
)

// sprite is a layer at one size, in device pixels.
type sprite struct {
	layer
	pitch, side int
}

func (s sprite) render() *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, s.side, s.side))
	pixel := 1 / float64(max(s.pitch, 1))
	first := (0.5 - float64(s.side)/2) * pixel
	alpha := s.opacity.alpha()
	for y := range s.side {
		for x := range s.side {
			if p := s.paintAt(spot{first + float64(x)*pixel, first + float64(y)*pixel, pixel}); p.a > 0 {
				img.SetRGBA(x, y, p.times(alpha).rgba())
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

// picture shows one layer. Its sprite is not made until it is painted.
type picture struct {
	raster *canvas.Raster
	layer  layer
	pitch  int
}

func newPicture() *picture {
	p := &picture{}
	p.raster = canvas.NewRaster(func(side, _ int) image.Image { return sprites.image(sprite{p.layer, p.pitch, side}) })
	return p
}

// show centres the layer on the cell whose corner is at x, y. It reaches past
// the cell, to leave room for a shadow.
func (p *picture) show(l layer, m metrics, x, y int) {
	p.layer, p.pitch = l, m.pitch
	reach := m.pitch*5/8 + 1
	side := 2*reach + m.line
	m.scale.put(p.raster, box{x + m.lead() - reach, y + m.lead() - reach, side, side})
}
