package board

import (
	"image"
	"image/color"
	"image/draw"

	"fyne.io/fyne/v2/canvas"
)

// ruling is all the grid's lines that run one way, as a strip of pixels that is stretched
// along them. One object costs less at every frame than one for each line.
type ruling struct {
	canvas.Image
	ink     color.Color
	upright bool
}

func newRuling(ink color.Color, upright bool) *ruling {
	return &ruling{canvas.Image{ScaleMode: canvas.ImageScalePixels}, ink, upright}
}

// arrange takes every line to the length of the longest, which is where the frame ends.
func (r *ruling) arrange(g geometry) {
	var lines []image.Rectangle
	var all image.Rectangle
	for _, b := range g.lines() {
		if b.height > b.width == r.upright {
			line := b.rect()
			lines, all = append(lines, line), all.Union(line)
		}
	}
	size := image.Pt(1, all.Dy())
	if r.upright {
		size = image.Pt(all.Dx(), 1)
	}
	strip := image.NewRGBA(image.Rectangle{Max: size})
	for _, line := range lines {
		if line = line.Sub(all.Min); r.upright {
			line.Min.Y = 0
		} else {
			line.Min.X = 0
		}
		draw.Draw(strip, line, image.NewUniform(r.ink), image.Point{}, draw.Src)
	}
	r.Image.Image = strip
	g.scale.put(&r.Image, box{all.Min.X, all.Min.Y, all.Dx(), all.Dy()})
	r.Refresh()
}
