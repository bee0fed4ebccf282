package panel

import (
	"image/color"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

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

// cardMeasures are the sizes that differ between a flat card and a full one. They follow the theme's text.
type cardMeasures struct{ zoom, height, margin, token, name, figure float32 }

func (c *Card) measures() cardMeasures {
	m := cardMeasures{height: 60, margin: 12, token: 38, name: 15, figure: 21}
	switch {
	case c.flat && c.player.Clock:
		m = cardMeasures{height: 38, margin: 7, token: 24, name: 14, figure: 30}
	case c.flat:
		m = cardMeasures{height: 32, margin: 7, token: 24, name: 14, figure: 17}
	case c.player.Clock:
		m.margin, m.token, m.figure = 9, 34, 38
	}
	z := textZoom(c)
	return cardMeasures{z, z * m.height, z * m.margin, z * m.token, z * m.name, z * m.figure}
}

// textZoom is how much larger than usual the widget's theme draws text.
func textZoom(w interface{ Theme() fyne.Theme }) float32 {
	return w.Theme().Size(theme.SizeNameText) / theme.DefaultTheme().Size(theme.SizeNameText)
}

// cardColors returns the colours of a player's figure, and of the frame and dial of the one on turn.
func cardColors(p view.Player) (figure, accent fyne.ThemeColorName) {
	switch {
	case p.Running && p.Urgent:
		return theme.ColorNameForegroundOnPrimary, palette.AlarmText
	case p.Running:
		return theme.ColorNameForegroundOnPrimary, theme.ColorNamePrimary
	case p.Urgent:
		return palette.AlarmText, theme.ColorNamePrimary
	default:
		return theme.ColorNameForeground, theme.ColorNamePrimary
	}
}

// figureWidth gives a clock room for its tenths from the start, so that nothing moves as it runs down.
func figureWidth(figure *canvas.Text, p view.Player) float32 {
	width := fyne.MeasureText(p.Figure, figure.TextSize, figure.TextStyle).Width
	if p.Clock {
		width = max(width, fyne.MeasureText("0:00.0", figure.TextSize, figure.TextStyle).Width)
	}
	return width + 1
}

// Tapped implements fyne.Tappable.
func (c *Card) Tapped(*fyne.PointEvent) {
	if c.OnTapped != nil {
		c.OnTapped()
	}
}

// CreateRenderer implements fyne.Widget.
func (c *Card) CreateRenderer() fyne.WidgetRenderer {
	back, who := rounded(), newAvatar(c.measures().token)
	name := &canvas.Text{TextStyle: fyne.TextStyle{Bold: true}}
	dial, status, figure := rounded(), &canvas.Text{}, &canvas.Text{Alignment: fyne.TextAlignTrailing}

	draw := func(size fyne.Size) {
		p, m := c.player, c.measures()
		textX := 2*m.margin + m.token - 2
		nameHeight, statusHeight := 22*m.zoom, 19*m.zoom
		name.TextSize, figure.TextSize, status.TextSize = m.name, m.figure, c.Theme().Size(palette.SmallText)
		figureInk, accent := cardColors(p)
		back.FillColor, back.StrokeColor, back.StrokeWidth = theme.Color(palette.Card), theme.Color(accent), 0
		if p.OnTurn {
			back.StrokeWidth = 2
		}
		back.Resize(size)
		back.Refresh()

		nameY := 9 * m.zoom
		if p.Status == "" || c.flat {
			nameY = (m.height - nameHeight) / 2
		}
		nameX := who.draw(p, m, fyne.NewPos(textX, nameY))

		figure.TextStyle.Bold = p.OnTurn || p.Clock
		width := figureWidth(figure, p)
		right := size.Width - m.margin - 2 - width
		place(figure, right, -m.height/2-m.figure/25, width, 2*m.height) // Fyne centres only a line that fits, and digits sit low in it
		if p.Clock {
			right -= m.margin
		}
		dial.FillColor = color.Transparent
		if p.Running {
			dial.FillColor = theme.Color(accent)
		}
		place(dial, right, 0, size.Width-right, size.Height)
		dial.Refresh()
		nameWidth, statusX, statusY := right-nameX-4, textX, nameY+nameHeight
		if c.flat && p.Status != "" {
			nameWidth = min(nameWidth*0.6, fyne.MeasureText(p.Name, name.TextSize, name.TextStyle).Width+1)
			statusX, statusY = nameX+nameWidth+6, nameY+2*m.zoom
		}
		place(name, nameX, nameY, nameWidth, nameHeight)
		place(status, statusX, statusY, right-statusX-4, statusHeight)
		write(figure, p.Figure, figureInk)
		write(name, p.Name, theme.ColorNameForeground)
		write(status, fittingFacts(status, p.Status), palette.Quiet)
	}
	minSize := func() fyne.Size { return fyne.NewSize(Zoomed(Width), c.measures().height) }
	return &renderer{c, []fyne.CanvasObject{back, dial, who.portrait.Image, who.token, who.glyph, name, status, figure}, minSize, draw}
}

// fittingFacts leaves out the last facts until the others fit in object, since half a fact says nothing.
func fittingFacts(object *canvas.Text, facts string) string {
	for strings.Contains(facts, factGap) && fyne.MeasureText(facts, object.TextSize, object.TextStyle).Width > object.Size().Width {
		facts = facts[:strings.LastIndex(facts, factGap)]
	}
	return facts
}
