package picture

import (
	"image"
	"image/color"
	"image/gif"
	"io"
)

// Delays, in hundredths of a second.
const (
	moveDelay = 70
	lastDelay = 400
)

// unchanged is the palette's transparent entry.
const unchanged = 0

// film collects a GIF. Each frame holds only the pixels that differ from the one before.
type film struct {
	gif.GIF
	canvas  *canvas
	screen  *image.Paletted // what a viewer shows after the frames so far
	shapes  map[shape]bool  // those on the screen
	nearest map[color.RGBA]uint8
}

func newFilm(bounds image.Rectangle) *film {
	f := &film{canvas: newCanvas(bounds), screen: image.NewPaletted(bounds, filmPalette()), nearest: map[color.RGBA]uint8{}}
	f.Config = image.Config{ColorModel: f.screen.Palette, Width: bounds.Dx(), Height: bounds.Dy()}
	return f
}

// filmPalette has ramps between the colours that meet in a picture, so that
// edges stay smooth without the noise of dithering.
func filmPalette() color.Palette {
	palette := color.Palette{unchanged: color.RGBA{}}
	middle := blend(woodLight, woodDark, 0.45)
	for _, ramp := range []struct {
		from, to color.NRGBA
		steps    int
	}{
		{woodLight, woodDark, 24}, {woodLight, brown, 16}, {woodDark, brown, 16},
		{rgb(0x060608), rgb(0x8a8c92), 32}, {rgb(0x8f8d89), white, 32}, {paper, grey, 8},
		{middle, black, 12}, {middle, white, 8},
		{gold, amber, 12}, {gold, white, 8}, {gold, black, 8}, {amber, middle, 8}, {blueOnBlack, black, 12},
		{blue, middle, 12}, {blue, white, 12},
	} {
		for i := range ramp.steps {
			palette = append(palette, color.RGBA(blend(ramp.from, ramp.to, float64(i)/float64(ramp.steps-1))))
		}
	}
	return palette
}

// add appends a frame, unless it would look like the last.
func (f *film) add(shapes []shape) {
	areas := f.changes(shapes)
	var whole image.Rectangle
	for _, area := range areas {
		whole = whole.Union(area)
	}
	frame, differs := image.NewPaletted(whole, f.screen.Palette), false
	for _, area := range areas {
		f.canvas.paint(shapes, area)
		differs = f.expose(frame, area) || differs
	}
	if differs {
		f.Image, f.Delay, f.Disposal = append(f.Image, frame), append(f.Delay, moveDelay), append(f.Disposal, gif.DisposalNone)
	}
}

// changes returns the areas of the shapes that have come or gone.
func (f *film) changes(shapes []shape) (areas []image.Rectangle) {
	before, now := f.shapes, make(map[shape]bool, len(shapes))
	for _, s := range shapes {
		now[s] = true
	}
	f.shapes = now
	if before == nil {
		return []image.Rectangle{f.screen.Rect}
	}
	for _, pair := range [][2]map[shape]bool{{before, now}, {now, before}} {
		for s := range pair[0] {
			if !pair[1][s] {
				areas = append(areas, s.bounds().Intersect(f.screen.Rect))
			}
		}
	}
	return areas
}

// expose copies an area's new pixels to frame, and reports whether it had any.
func (f *film) expose(frame *image.Paletted, area image.Rectangle) (differs bool) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if index := f.index(f.canvas.image.RGBAAt(x, y)); index != f.screen.ColorIndexAt(x, y) {
				f.screen.SetColorIndex(x, y, index)
				frame.SetColorIndex(x, y, index)
				differs = true
			}
		}
	}
	return differs
}

func (f *film) index(c color.RGBA) uint8 {
	index, known := f.nearest[c]
	if !known {
		index = uint8(1 + f.screen.Palette[1:].Index(c))
		f.nearest[c] = index
	}
	return index
}

func (f *film) encode(w io.Writer) error {
	f.Delay[len(f.Delay)-1] = lastDelay
	return gif.EncodeAll(w, &f.GIF)
}
