// Package panel holds the widgets around the board. Each draws a plain value
// and knows nothing of the game in play.
package panel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"gomoku/gui/internal/palette"
)

// Width is the least width of the side panel. Like all lengths that this package names or takes, it is yet to be Zoomed.
const Width = 300

// Zoomed turns a length at the usual size of text into one at the theme's.
func Zoomed(length float32) float32 { return length * palette.Zoom() }

// renderer lets a widget keep its drawing in its own methods.
type renderer struct {
	owner   fyne.Widget
	objects []fyne.CanvasObject
	minSize func() fyne.Size
	// draw sets the objects' content and places for a size.
	draw func(fyne.Size)
}

func (r *renderer) Objects() []fyne.CanvasObject { return r.objects }
func (r *renderer) MinSize() fyne.Size           { return r.minSize() }
func (r *renderer) Layout(size fyne.Size)        { r.draw(size) }
func (r *renderer) Destroy()                     {}

func (r *renderer) Refresh() {
	r.draw(r.owner.Size())
	canvas.Refresh(r.owner)
}

func fixedSize(width, height float32) func() fyne.Size {
	return func() fyne.Size { return fyne.NewSize(Zoomed(width), Zoomed(height)) }
}

func place(object fyne.CanvasObject, x, y, width, height float32) {
	object.Move(fyne.NewPos(x, y))
	object.Resize(fyne.NewSize(width, height))
}

func rounded() *canvas.Rectangle { return &canvas.Rectangle{CornerRadius: Zoomed(palette.Radius)} }

func smallText() *canvas.Text { return &canvas.Text{TextSize: theme.Size(palette.SmallText)} }

func plainText(size float32) *canvas.Text { return &canvas.Text{TextSize: Zoomed(size)} }

func boldText(size float32) *canvas.Text {
	return &canvas.Text{TextSize: Zoomed(size), TextStyle: fyne.TextStyle{Bold: true}}
}

// write sets a one-line text, cut with an ellipsis to its object's width.
func write(object *canvas.Text, text string, color fyne.ThemeColorName) {
	fits := func(s string) bool {
		return fyne.MeasureText(s, object.TextSize, object.TextStyle).Width <= object.Size().Width
	}
	if !fits(text) {
		runes := []rune(text)
		runes = runes[:min(len(runes), 160)] // more never fit, and each try costs a measurement
		for len(runes) > 0 && !fits(string(runes)+"…") {
			runes = runes[:len(runes)-1]
		}
		text = string(runes) + "…"
	}
	object.Text, object.Color = text, theme.Color(color)
	object.Refresh()
}
