package panel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gomoku/gui/internal/palette"
)

// OnCard lays content on a card.
func OnCard(content fyne.CanvasObject) fyne.CanvasObject {
	back := &cardBack{}
	back.ExtendBaseWidget(back)
	return container.NewStack(back, content)
}

type cardBack struct{ widget.BaseWidget }

func (c *cardBack) CreateRenderer() fyne.WidgetRenderer {
	back := rounded()
	return &renderer{c, []fyne.CanvasObject{back}, fixedSize(0, 0), func(size fyne.Size) {
		back.FillColor = theme.Color(palette.Card)
		back.Resize(size)
		back.Refresh()
	}}
}

// Outlined is for a button on a card, whose colour it shares.
func Outlined(button fyne.CanvasObject) fyne.CanvasObject {
	outline := &canvas.Rectangle{StrokeColor: theme.Color(theme.ColorNameInputBorder), StrokeWidth: 1, CornerRadius: theme.Size(theme.SizeNameButtonRadius)}
	return container.NewStack(button, outline)
}
