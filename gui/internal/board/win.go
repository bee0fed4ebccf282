package board

import (
	"image"
	"math"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"gomoku/core"
)

var gold, amber, glow = rgb(0xffd52e), rgb(0x8a5200), rgb(0xfff7c2)

const dimming = 400 * time.Millisecond

// bandOf returns, in cells, the band's half width and how far its glow reaches beyond it.
func bandOf(g grid) (radius, glowReach float64) {
	if g.inCells {
		return 0.44, 0.22
	}
	return 0.6, 0.6
}

// win marks the winning lines with a golden band under their stones. To
// celebrate, the band glows and a veil dims the rest of the board.
type win struct {
	runs       []core.Run
	celebrated bool
	band, veil *canvas.Image
	fade       *fyne.Animation
}

func newWin(board fyne.Widget) *win {
	w := &win{band: &canvas.Image{ScaleMode: canvas.ImageScaleFastest}, veil: &canvas.Image{ScaleMode: canvas.ImageScaleFastest}}
	w.fade = fyne.NewAnimation(dimming, func(done float32) {
		w.veil.Translucency = float64(1 - done)
		repaint(board)
	})
	return w
}

// set reports whether anything changed.
func (w *win) set(runs []core.Run, celebrated bool, g grid) bool {
	runs = slices.DeleteFunc(slices.Clone(runs), func(run core.Run) bool { return !g.contains(run.From) || !g.contains(run.To()) })
	celebrated = celebrated && len(runs) > 0 && !g.stark // a veil would cost contrast
	if slices.Equal(runs, w.runs) && celebrated == w.celebrated {
		return false
	}
	w.runs, w.celebrated = runs, celebrated
	w.fade.Stop()
	w.veil.Translucency = 0
	if celebrated && fyne.CurrentApp().Settings().ShowAnimations() {
		w.veil.Translucency = 1
		w.fade.Start()
	}
	return true
}

// around returns the board's objects from the bottom up. Without a win it adds none.
func (w *win) around(below, above []fyne.CanvasObject) []fyne.CanvasObject {
	switch {
	case w.celebrated:
		return slices.Concat(below, []fyne.CanvasObject{w.band}, above, []fyne.CanvasObject{w.veil})
	case len(w.runs) > 0:
		return slices.Concat(below, []fyne.CanvasObject{w.band}, above)
	default:
		return slices.Concat(below, above)
	}
}

func (w *win) arrange(g geometry, cornerRadius float32) {
	// Larger pictures are stretched, so that resizing stays quick.
	const bandPixels, veilPixels = 480, 160
	w.band.Image, w.veil.Image = nil, nil
	if len(w.runs) == 0 {
		return
	}
	_, glowReach := bandOf(g.grid)
	var area image.Rectangle
	for _, run := range w.runs {
		area = area.Union(g.cellAt(run.From).rect()).Union(g.cellAt(run.To()).rect())
	}
	w.draw(w.band, g, area.Inset(-g.pitch*3/4).Intersect(g.wood.rect()), bandPixels, func(s spot, outside float64) paint {
		if g.stark {
			return s.fill(gold, outside+max(0.06, 2*s.pixel)).over(s.fill(starkBlack, outside))
		}
		band := s.fill(gold, outside+max(0.025, 1.2*s.pixel)).over(s.fill(amber, outside))
		if w.celebrated {
			return band.over(glow.times(ease(1 - outside/glowReach)))
		}
		return band
	})
	if w.celebrated {
		w.veil.CornerRadius = cornerRadius
		w.draw(w.veil, g, g.wood.rect(), veilPixels, func(_ spot, outside float64) paint {
			return shade.times(0.24 * ease(outside/glowReach))
		})
	}
}

// draw lays picture on area, and paints each pixel by how far it is outside the band.
func (w *win) draw(picture *canvas.Image, g geometry, area image.Rectangle, mostPixels int, paintAt func(s spot, outside float64) paint) {
	radius, _ := bandOf(g.grid)
	step, pitch := max(1, float64(max(area.Dx(), area.Dy()))/float64(mostPixels)), float64(g.pitch)
	img := image.NewRGBA(image.Rect(0, 0, max(1, round(float64(area.Dx())/step)), max(1, round(float64(area.Dy())/step))))
	a1 := g.cellAt(core.Point{})
	left, top := float64(area.Min.X-a1.x)-g.middle(), float64(area.Min.Y-a1.y)-g.middle()
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			s := spot{(left + (float64(x)+0.5)*step) / pitch, (top + (float64(y)+0.5)*step) / pitch, step / pitch}
			nearest := math.Inf(1)
			for _, run := range w.runs {
				from, to := run.From, run.To()
				nearest = min(nearest, s.toSegment(float64(from.X), float64(-from.Y), float64(to.X), float64(-to.Y)))
			}
			img.SetRGBA(x, y, paintAt(s, nearest-radius).rgba())
		}
	}
	picture.Image = img
	g.scale.put(picture, box{area.Min.X, area.Min.Y, area.Dx(), area.Dy()})
	picture.Refresh()
}
