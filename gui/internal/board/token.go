package board

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"gomoku/core"
	"gomoku/gui/internal/view"
)

// Token is a small stone for cards and move lists. In every style it is a
// stone with a rim, because a bare X or O would vanish on one kind of panel.
type Token struct {
	widget.BaseWidget
	side    float32
	drawing drawing
}

// NewToken returns a token that shows nothing until it is set.
func NewToken(side float32) *Token {
	t := &Token{side: side}
	t.ExtendBaseWidget(t)
	t.fit(face{})
	return t
}

// Set shows a stone of colour c, or nothing for core.Empty.
func (t *Token) Set(c core.Color, look view.Look) {
	f := face{piece: pieceOf(look, c), rim: c != core.Empty}
	if f.style == view.StyleCrosses {
		f.style = view.StyleCharacters
	}
	t.fit(f)
}

// SetSide changes the stone's size, from the next Set.
func (t *Token) SetSide(side float32) { t.side = side }

// fit centres the stone in the widget's room.
func (t *Token) fit(f face) {
	s := scaleOf(t)
	pitch := max(s.pixels(t.side), 1)
	room := t.Size()
	m := metrics{scale: s, pitch: pitch, line: pitch % 2}
	corner := image.Pt(max(s.pixels(room.Width)-pitch, 0)/2, max(s.pixels(room.Height)-pitch, 0)/2)
	if t.drawing.update(f, m, corner) {
		repaint(t)
	}
}

// CreateRenderer is for Fyne.
func (t *Token) CreateRenderer() fyne.WidgetRenderer { return tokenRenderer{t} }

type tokenRenderer struct{ token *Token }

func (r tokenRenderer) Objects() []fyne.CanvasObject { return r.token.drawing.objects }
func (r tokenRenderer) Layout(fyne.Size)             { r.token.fit(r.token.drawing.face) }
func (r tokenRenderer) Refresh()                     { repaint(r.token) }
func (r tokenRenderer) Destroy()                     {}

// MinSize also follows the screen's scale, as the board's does.
func (r tokenRenderer) MinSize() fyne.Size {
	r.token.fit(r.token.drawing.face)
	return fyne.NewSquareSize(r.token.side)
}
