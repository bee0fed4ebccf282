package panel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"gomoku/core"
	"gomoku/gui/internal/board"
	"gomoku/gui/internal/palette"
	"gomoku/gui/internal/view"
)

// avatar is the part of a card that shows who plays, and with which stones.
type avatar struct {
	portrait *Portrait
	token    *board.Token
	glyph    *canvas.Image // for a player with no face
}

func newAvatar(side float32) avatar {
	return avatar{NewPortrait(side), board.NewToken(side), &canvas.Image{FillMode: canvas.ImageFillContain}}
}

// draw returns where the name starts, which is at text unless the glyph needs that place.
func (a avatar) draw(p view.Player, m cardMeasures, text fyne.Position) (nameX float32) {
	top, stone := (m.height-m.token)/2, m.token
	a.portrait.Set(p.Face)
	a.glyph.Hidden = p.Face != 0
	if p.Face == 0 {
		a.drawStone(p, m.margin, top, stone)
		return a.drawGlyph(p, m, text)
	}
	place(a.portrait.Image, m.margin-m.token/12, top-m.token/16, m.token, m.token)
	stone = m.token/4 + 9*m.zoom
	a.drawStone(p, m.margin+m.token*9/8-stone, top+m.token*9/8-stone, stone)
	return text.X
}

func (a avatar) drawStone(p view.Player, x, y, side float32) {
	a.token.SetSide(side)
	place(a.token, x, y, side, side)
	a.token.Set(p.Color, p.Look)
}

func (a avatar) drawGlyph(p view.Player, m cardMeasures, text fyne.Position) (nameX float32) {
	icon, ink, nameX := theme.AccountIcon(), palette.OnWhite, text.X
	if p.Computer {
		icon = theme.ComputerIcon()
	}
	switch p.Color {
	case core.Black:
		ink = palette.OnBlack
	case core.Empty:
		ink = theme.ColorNameForeground
	case core.White:
	}
	if p.Look.Style == view.StyleStones {
		inset := m.token * 4 / 19
		place(a.glyph, m.margin+inset, (m.height-m.token)/2+inset, m.token-2*inset, m.token-2*inset)
	} else { // on a mark the glyph would hide it
		place(a.glyph, text.X, text.Y+3*m.zoom, 17*m.zoom, 17*m.zoom)
		ink, nameX = theme.ColorNameForeground, text.X+22*m.zoom
	}
	if tinted := theme.NewColoredResource(icon, ink); a.glyph.Resource == nil || a.glyph.Resource.Name() != tinted.Name() || ink == theme.ColorNameForeground {
		a.glyph.Resource = tinted
		a.glyph.Refresh()
	}
	return nameX
}
