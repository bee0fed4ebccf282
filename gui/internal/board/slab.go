package board

import (
	"image/color"
	"math"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"gomoku/core"
)

var (
	lineInk  = color.NRGBA{0x5a, 0x3e, 0x1c, 0xff}
	labelInk = color.NRGBA{0x4e, 0x35, 0x16, 0xff}
)

// slab is what lies under the stones: wood, lines, star points and coordinates.
type slab struct {
	wood             *canvas.Image
	lines            [2]*ruling
	stars            []*picture
	letters, numbers []*canvas.Text
}

func newSlab() *slab {
	// ImageScaleFastest leaves the stretching to the graphics card.
	return &slab{wood: &canvas.Image{ScaleMode: canvas.ImageScaleFastest}}
}

// rebuild makes the parts for g, and returns them from the bottom up. The coordinates are apart, to lie above a win's glow.
func (s *slab) rebuild(g grid) (objects, coordinates []fyne.CanvasObject) {
	*s = slab{wood: s.wood}
	objects = []fyne.CanvasObject{s.wood}
	lineInk, labelInk := color.Color(lineInk), color.Color(labelInk)
	if s.wood.Image = woodImage(); g.stark {
		s.wood.Image, lineInk, labelInk = starkGroundImage(), color.Black, color.Black
	}
	s.wood.Refresh()
	s.lines = [2]*ruling{newRuling(lineInk, true), newRuling(lineInk, false)}
	objects = append(objects, &s.lines[0].Image, &s.lines[1].Image)
	for range g.stars() {
		star := newPicture()
		s.stars, objects = append(s.stars, star), append(objects, star.raster)
	}
	for i := range g.size {
		letter := canvas.NewText(string(rune('A'+i)), labelInk)
		number := canvas.NewText(strconv.Itoa(i+1), labelInk)
		letter.TextStyle.Bold, number.TextStyle.Bold = g.stark, g.stark
		s.letters, s.numbers = append(s.letters, letter), append(s.numbers, number)
		coordinates = append(coordinates, letter, number)
	}
	return objects, coordinates
}

func (s *slab) arrange(g geometry) {
	s.wood.CornerRadius = min(8, g.scale.units(float64(g.wood.width))/40)
	g.scale.put(s.wood, g.wood)
	for _, lines := range s.lines {
		lines.arrange(g)
	}
	for i, p := range g.stars() {
		cell := g.cellAt(p)
		s.stars[i].show([]layer{{shape: shapeStar, stark: g.stark}}, g.metrics, cell.x, cell.y)
	}
	s.arrangeLabels(g)
}

// arrangeLabels keeps the coordinates clear of the outermost stones.
func (s *slab) arrangeLabels(g geometry) {
	rim := g.scale.units(float64(g.left - g.wood.x))
	pitch := g.scale.units(float64(g.pitch))
	size := float32(math.Round(float64(max(min(rim*0.56, pitch*0.56, 8+pitch/9, 18), 4))))
	gap := min(rim*0.46, size*1.1)
	x := g.scale.units(float64(g.left)) - gap
	y := g.scale.units(float64(g.top+g.size*g.pitch)) + gap
	for i := range g.size {
		centre := g.centreOf(core.Point{X: i, Y: i})
		centreText(s.letters[i], size, fyne.NewPos(centre.X, y))
		centreText(s.numbers[i], size, fyne.NewPos(x, centre.Y))
	}
}

// centreText leaves the measuring to the painter, which centres text in its box.
func centreText(text *canvas.Text, size float32, at fyne.Position) {
	const lift = 0.04 // capitals and digits sit a little below a line's middle
	room := fyne.NewSquareSize(3 * size)
	text.TextSize, text.Alignment = size, fyne.TextAlignCenter
	text.Move(at.SubtractXY(room.Width/2, room.Height/2+lift*size))
	text.Resize(room)
}
