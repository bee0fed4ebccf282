package panel

import (
	"image"
	"image/color"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gomoku/gui/internal/view"
)

// Graph draws Black's winning chance through a game: black below the curve, white above it.
type Graph struct {
	widget.BaseWidget
	// OnPicked gets the index of the moment that is clicked or dragged to.
	OnPicked func(at int)

	moments []view.Moment
	at      int
	area    *canvas.Raster
}

func newGraph() *Graph {
	g := &Graph{}
	g.area = canvas.NewRaster(g.paint)
	g.ExtendBaseWidget(g)
	return g
}

// Moments returns what the graph shows.
func (g *Graph) Moments() []view.Moment { return g.moments }

// Set shows moments, with a line at one of them.
func (g *Graph) Set(moments []view.Moment, at int) {
	changed := !slices.Equal(moments, g.moments)
	if !changed && at == g.at {
		return
	}
	if g.moments, g.at = moments, at; changed {
		g.area.Refresh()
	}
	g.Refresh()
}

// Tapped implements fyne.Tappable.
func (g *Graph) Tapped(event *fyne.PointEvent) {
	last := len(g.moments) - 1
	g.OnPicked(max(0, min(last, int(math.Round(float64(event.Position.X/g.Size().Width)*float64(last))))))
}

// Dragged implements fyne.Draggable.
func (g *Graph) Dragged(event *fyne.DragEvent) { g.Tapped(&event.PointEvent) }

// DragEnd implements fyne.Draggable.
func (*Graph) DragEnd() {}

// chanceAt reads the curve at a share of its width.
func (g *Graph) chanceAt(share float64) (chance float64, known bool) {
	if len(g.moments) < 2 {
		return 0, false
	}
	index, part := math.Modf(share * float64(len(g.moments)-1))
	left, right := g.moments[int(index)], g.moments[int(index)+1]
	return left.BlackWin + part*(right.BlackWin-left.BlackWin), left.Known && right.Known
}

func (g *Graph) paint(width, height int) image.Image {
	const black, white, middle = 0x16, 0xe9, 0x88
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	for x := range width {
		chance, known := g.chanceAt((float64(x) + 0.5) / float64(width))
		edge := (1 - chance) * float64(height)
		for y := range height {
			grey := uint8(white + (black-white)*max(0, min(1, float64(y+1)-edge)))
			switch {
			case y == height/2 && x/4%2 == 0:
				img.SetRGBA(x, y, color.RGBA{middle, middle, middle, 0xff})
			case known:
				img.SetRGBA(x, y, color.RGBA{grey, grey, grey + 3, 0xff})
			default:
				img.SetRGBA(x, y, color.RGBA{0x28, 0x28, 0x28, 0x48})
			}
		}
	}
	return img
}

// CreateRenderer implements fyne.Widget.
func (g *Graph) CreateRenderer() fyne.WidgetRenderer {
	frame, line := &canvas.Rectangle{StrokeWidth: 1}, &canvas.Rectangle{}
	var flags []badge
	r := &renderer{owner: g, objects: []fyne.CanvasObject{g.area, frame, line}, minSize: fixedSize(0, 0)}
	r.draw = func(size fyne.Size) {
		xOf := func(at int) float32 { return size.Width * float32(at) / float32(max(1, len(g.moments)-1)) }
		g.area.Resize(size)
		frame.StrokeColor, line.FillColor = theme.Color(theme.ColorNameInputBorder), theme.Color(theme.ColorNamePrimary)
		frame.Resize(size)
		frame.Refresh()
		place(line, xOf(g.at)-1, 0, 2, size.Height)
		line.Refresh()
		used := 0
		for at, moment := range g.moments {
			if moment.Flag == 0 {
				continue
			}
			if used == len(flags) {
				flags = append(flags, newBadge())
				r.objects = append(r.objects, flags[used].disc, flags[used].sign)
			}
			flags[used].draw(moment.Flag, xOf(at)-gradeSide()/2, float32(1-moment.BlackWin)*(size.Height-gradeSide()))
			used++
		}
		for _, spare := range flags[used:] {
			spare.draw(0, 0, 0)
		}
	}
	return r
}
