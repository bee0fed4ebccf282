package panel

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gomoku/core"
	"gomoku/gui/internal/board"
	"gomoku/gui/internal/palette"
	"gomoku/gui/internal/view"
)

// Card shows one seat.
type Card struct {
	widget.BaseWidget
	OnTapped func()
	player   view.Player
	flat     bool
}

// NewCard returns an empty card.
func NewCard() *Card {
	card := &Card{}
	card.ExtendBaseWidget(card)
	return card
}

// Player returns what the card shows.
func (c *Card) Player() view.Player { return c.player }

// Set shows player.
func (c *Card) Set(player view.Player) {
	if player != c.player {
		c.player = player
		c.Refresh()
	}
}

// Flatten puts the card on one line, or back on two.
func (c *Card) Flatten(flat bool) {
	c.flat = flat
	c.Refresh()
}

// cardMeasures are the sizes that differ between a flat card and a full one.
type cardMeasures struct{ height, margin, token, name, figure float32 }

func (c *Card) measures() cardMeasures {
	if c.flat {
		return cardMeasures{height: 32, margin: 7, token: 24, name: 14, figure: 17}
	}
	return cardMeasures{height: 60, margin: 12, token: 38, name: 15, figure: 21}
}

// Tapped implements fyne.Tappable.
func (c *Card) Tapped(*fyne.PointEvent) {
	if c.OnTapped != nil {
		c.OnTapped()
	}
}

// CreateRenderer implements fyne.Widget.
func (c *Card) CreateRenderer() fyne.WidgetRenderer {
	const nameHeight, statusHeight = 22, 19
	back, token, glyph := rounded(), board.NewToken(c.measures().token), &canvas.Image{FillMode: canvas.ImageFillContain}
	name := &canvas.Text{TextStyle: fyne.TextStyle{Bold: true}}
	status, figure := smallText(), &canvas.Text{Alignment: fyne.TextAlignTrailing}

	draw := func(size fyne.Size) {
		p, m := c.player, c.measures()
		textX, tokenY := 2*m.margin+m.token-2, (m.height-m.token)/2
		name.TextSize, figure.TextSize = m.name, m.figure
		back.FillColor, back.StrokeColor, back.StrokeWidth = theme.Color(palette.Card), theme.Color(theme.ColorNamePrimary), 0
		if p.OnTurn {
			back.StrokeWidth = 2
		}
		back.Resize(size)
		back.Refresh()

		var nameY float32 = 9
		if p.Status == "" || c.flat {
			nameY = (m.height - nameHeight) / 2
		}
		token.SetSide(m.token)
		token.Set(p.Color, p.Look)
		place(token, m.margin, tokenY, m.token, m.token)
		icon, ink, nameX := theme.AccountIcon(), palette.OnWhite, textX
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
			place(glyph, m.margin+inset, tokenY+inset, m.token-2*inset, m.token-2*inset)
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
		right := size.Width - m.margin - 2 - figureWidth
		place(figure, right, 0, figureWidth, m.height)
		nameWidth, statusX, statusY := right-nameX-4, textX, nameY+nameHeight
		if c.flat && p.Status != "" {
			nameWidth = min(nameWidth*0.6, fyne.MeasureText(p.Name, name.TextSize, name.TextStyle).Width+1)
			statusX, statusY = nameX+nameWidth+6, nameY+2
		}
		place(name, nameX, nameY, nameWidth, nameHeight)
		place(status, statusX, statusY, right-statusX-4, statusHeight)
		figureInk := theme.ColorNameForeground
		if p.Urgent {
			figureInk = palette.AlarmText
		}
		write(figure, p.Figure, figureInk)
		write(name, p.Name, theme.ColorNameForeground)
		write(status, fittingFacts(status, p.Status), palette.Quiet)
	}
	minSize := func() fyne.Size { return fyne.NewSize(Width, c.measures().height) }
	return &renderer{c, []fyne.CanvasObject{back, token, glyph, name, status, figure}, minSize, draw}
}

// fittingFacts leaves out the last facts until the others fit in object, since half a fact says nothing.
func fittingFacts(object *canvas.Text, facts string) string {
	for strings.Contains(facts, factGap) && fyne.MeasureText(facts, object.TextSize, object.TextStyle).Width > object.Size().Width {
		facts = facts[:strings.LastIndex(facts, factGap)]
	}
	return facts
}
