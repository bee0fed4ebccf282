package panel

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"gomoku/gui/internal/view"
)

func gradeSide() float32 { return Zoomed(17) }

// badge is the small disc that shows a Grade.
type badge struct {
	disc *canvas.Circle
	sign *canvas.Text
}

func newBadge() badge {
	return badge{&canvas.Circle{}, &canvas.Text{TextSize: Zoomed(11), TextStyle: fyne.TextStyle{Bold: true}, Alignment: fyne.TextAlignCenter, Color: color.White}}
}

// draw shows nothing for grade 0.
func (g badge) draw(grade view.Grade, x, y float32) {
	g.disc.FillColor, g.sign.Text = grade.Color(), grade.Sign()
	g.disc.Hidden = grade == 0 // Fyne would paint it even with no colour
	place(g.disc, x, y, gradeSide(), gradeSide())
	place(g.sign, x, y, gradeSide(), gradeSide())
	g.disc.Refresh()
	g.sign.Refresh()
}
