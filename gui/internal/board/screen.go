package board

import (
	"image"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// scale is the number of device pixels to one of Fyne's units.
type scale float32

// canvasOf is nil until the object is about to be drawn for the first time.
func canvasOf(object fyne.CanvasObject) fyne.Canvas {
	return fyne.CurrentApp().Driver().CanvasForObject(object)
}

// scaleOf measures, because Canvas.Scale leaves out a Retina screen's factor.
func scaleOf(object fyne.CanvasObject) scale {
	const ruler = 1000
	c := canvasOf(object)
	if c == nil {
		return 1
	}
	pixels, _ := c.PixelCoordinateForPosition(fyne.NewPos(ruler, 0))
	return scale(max(pixels, 1)) / ruler
}

// repaint is called on a widget and not on its parts: Fyne ignores a part that
// it has never drawn.
func repaint(widget fyne.Widget) { canvas.Refresh(widget) }

func (s scale) pixels(units float32) int     { return round(float64(units) * float64(s)) }
func (s scale) units(pixels float64) float32 { return float32(pixels / float64(s)) }

// box is a rectangle in device pixels.
type box struct{ x, y, width, height int }

func (b box) rect() image.Rectangle { return image.Rect(b.x, b.y, b.x+b.width, b.y+b.height) }

// put lays object on b. At scale 1.5 a widget often starts on half a pixel; the
// nudge makes all edges round the same way there.
func (s scale) put(object fyne.CanvasObject, b box) {
	const nudge = 0.02
	object.Move(fyne.NewPos(s.units(float64(b.x)-nudge), s.units(float64(b.y)-nudge)))
	object.Resize(fyne.NewSize(s.units(float64(b.width)), s.units(float64(b.height))))
}

func round(v float64) int { return int(math.Round(v)) }
