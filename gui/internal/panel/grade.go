package panel

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"gomoku/core/game"
	"gomoku/gui/internal/view"
)

// grades give each class a sign as well as a colour. The colours suit both themes.
var grades = [...]struct {
	sign string
	fill color.NRGBA
}{
	game.ClassBest:       {"★", color.NRGBA{0x1f, 0x87, 0x4b, 0xff}},
	game.ClassGood:       {"ok", color.NRGBA{0x74, 0x7f, 0x8c, 0xff}},
	game.ClassInaccuracy: {"?!", color.NRGBA{0xa8, 0x7b, 0x00, 0xff}},
	game.ClassMistake:    {"?", color.NRGBA{0xd9, 0x62, 0x0a, 0xff}},
	game.ClassMissedWin:  {"!", color.NRGBA{0x93, 0x4b, 0xd6, 0xff}},
	view.AlreadyLost:     {"–", color.NRGBA{0x5a, 0x5d, 0x66, 0xff}},
	game.ClassLosing:     {"??", color.NRGBA{0xd6, 0x2c, 0x33, 0xff}},
}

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
	g.disc.FillColor, g.sign.Text = grades[grade].fill, grades[grade].sign
	g.disc.Hidden = grade == 0 // Fyne would paint it even with no colour
	place(g.disc, x, y, gradeSide(), gradeSide())
	place(g.sign, x, y, gradeSide(), gradeSide())
	g.disc.Refresh()
	g.sign.Refresh()
}
