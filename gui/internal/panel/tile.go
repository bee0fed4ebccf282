package panel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gomoku/gui/internal/palette"
)

// Tile is one of several choices, with a line of explanation.
type Tile struct {
	widget.BaseWidget
	Title, Detail string
	Button        *Button // lies under the text, and takes the pointer and the keys
	Brief         bool    // leaves the explanation out
	chosen        bool
}

// NewTile returns a tile that is not chosen.
func NewTile(title, detail string, tapped func()) *Tile {
	tile := &Tile{Title: title, Detail: detail, Button: NewButton("", tapped)}
	tile.Button.Settled = tile.Chosen
	tile.ExtendBaseWidget(tile)
	return tile
}

// Chosen reports whether the tile is the chosen one.
func (t *Tile) Chosen() bool { return t.chosen }

// SetChosen outlines and ticks the tile, or clears that.
func (t *Tile) SetChosen(chosen bool) {
	t.chosen = chosen
	t.Refresh()
}

// CreateRenderer implements fyne.Widget.
func (t *Tile) CreateRenderer() fyne.WidgetRenderer {
	margin, top, tickSide := Zoomed(12), Zoomed(6), Zoomed(20)
	minSize := func() fyne.Size {
		if t.Brief {
			return fyne.NewSize(0, 2*top+tickSide)
		}
		return fyne.NewSize(0, Zoomed(54))
	}
	outline := &canvas.Rectangle{CornerRadius: theme.Size(theme.SizeNameButtonRadius)}
	title, detail := boldText(14), smallText()
	tick := widget.NewIcon(nil)
	return &renderer{t, []fyne.CanvasObject{t.Button, outline, title, detail, tick}, minSize, func(size fyne.Size) {
		var icon fyne.Resource
		outline.StrokeColor, outline.StrokeWidth = theme.Color(theme.ColorNamePrimary), 0
		if t.chosen {
			outline.StrokeWidth, icon = 2, theme.NewPrimaryThemedResource(theme.ConfirmIcon())
		}
		t.Button.Resize(size)
		outline.Resize(size)
		outline.Refresh()
		tick.SetResource(icon)
		place(tick, size.Width-margin-tickSide, top, tickSide, tickSide)
		place(title, margin, top, size.Width-2*margin-tickSide, tickSide)
		place(detail, margin, Zoomed(28), size.Width-2*margin, Zoomed(19))
		detail.Hidden = t.Brief
		write(title, t.Title, theme.ColorNameForeground)
		write(detail, t.Detail, palette.Quiet)
	}}
}
