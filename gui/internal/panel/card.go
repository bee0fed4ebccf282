package panel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gomoku/core"
	"gomoku/gui/internal/board"
	"gomoku/gui/internal/palette"
)

// Player is what a card shows.
type Player struct {
	Name, Status string
	Figure       string // large, on the right
	Color        core.Color
	Look         board.Look
	Computer     bool
	OnTurn       bool
	Urgent       bool // the figure is a warning
}

// Card shows one seat.
type Card struct {
	widget.BaseWidget
	OnTapped func()
	player   Player
}

// NewCard returns an empty card.
func NewCard() *Card {
	card := &Card{}
	card.ExtendBaseWidget(card)
	return card
}

// Player returns what the card shows.
func (c *Card) Player() Player { return c.player }

// Set shows player.
func (c *Card) Set(player Player) {
	if player != c.player {
		c.player = player
		c.Refresh()
	}
}

// Tapped implements fyne.Tappable.
func (c *Card) Tapped(*fyne.PointEvent) {
	if c.OnTapped != nil {
		c.OnTapped()
	}
}

// CreateRenderer implements fyne.Widget.
func (c *Card) CreateRenderer() fyne.WidgetRenderer {
	const height, margin, tokenSide = 60, 12, 38
	const textX = 2*margin + tokenSide - 2
	back, token, glyph := rounded(), board.NewToken(tokenSide), &canvas.Image{FillMode: canvas.ImageFillContain}
	name := &canvas.Text{TextSize: 15, TextStyle: fyne.TextStyle{Bold: true}}
	status, figure := smallText(), &canvas.Text{TextSize: 21, Alignment: fyne.TextAlignTrailing}

	draw := func(size fyne.Size) {
		p := c.player
		back.FillColor, back.StrokeColor, back.StrokeWidth = theme.Color(palette.Card), theme.Color(theme.ColorNamePrimary), 0
		if p.OnTurn {
			back.StrokeWidth = 2
		}
		back.Resize(size)
		back.Refresh()

		var nameY float32 = 9
		if p.Status == "" {
			nameY = 19
		}
		token.Set(p.Color, p.Look)
		place(token, margin, (height-tokenSide)/2, tokenSide, tokenSide)
		icon, ink, nameX := theme.AccountIcon(), palette.OnWhite, float32(textX)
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
		if p.Look.Style == board.StyleStones {
			place(glyph, margin+8, (height-tokenSide)/2+8, tokenSide-16, tokenSide-16)
		} else { // on a mark the glyph would hide it
			place(glyph, textX, nameY+3, 17, 17)
			ink, nameX = theme.ColorNameForeground, textX+22
		}
		if tinted := theme.NewColoredResource(icon, ink); glyph.Resource == nil || glyph.Resource.Name() != tinted.Name() || ink == theme.ColorNameForeground {
			glyph.Resource = tinted
			glyph.Refresh()
		}

		figure.TextStyle.Bold = p.OnTurn
		figureWidth := fyne.MeasureText(p.Figure, figure.TextSize, figure.TextStyle).Width + 1
		right := size.Width - margin - 2 - figureWidth
		place(figure, right, 0, figureWidth, height)
		place(name, nameX, nameY, right-nameX-4, 22)
		place(status, textX, 31, right-textX-4, 19)
		figureInk := theme.ColorNameForeground
		if p.Urgent {
			figureInk = palette.AlarmText
		}
		write(figure, p.Figure, figureInk)
		write(name, p.Name, theme.ColorNameForeground)
		write(status, p.Status, palette.Quiet)
	}
	return &renderer{c, []fyne.CanvasObject{back, token, glyph, name, status, figure}, fixedSize(Width, height), draw}
}
