package panel

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gomoku/gui/internal/palette"
	"gomoku/gui/internal/view"
)

// LineRow draws a Line.
type LineRow struct {
	widget.BaseWidget
	OnTapped  func()
	OnHovered func(over bool)
	line      view.Line
}

// NewLineRow returns an empty row.
func NewLineRow() *LineRow {
	row := &LineRow{}
	row.ExtendBaseWidget(row)
	return row
}

// Line returns what the row says.
func (r *LineRow) Line() view.Line { return r.line }

// Set shows line.
func (r *LineRow) Set(line view.Line) {
	if line != r.line {
		r.line = line
		r.Refresh()
	}
}

// Tapped implements fyne.Tappable.
func (r *LineRow) Tapped(*fyne.PointEvent) { r.OnTapped() }

// MouseIn implements desktop.Hoverable.
func (r *LineRow) MouseIn(*desktop.MouseEvent) { r.OnHovered(true) }

// MouseMoved implements desktop.Hoverable.
func (r *LineRow) MouseMoved(*desktop.MouseEvent) {}

// MouseOut implements desktop.Hoverable.
func (r *LineRow) MouseOut() { r.OnHovered(false) }

// CreateRenderer implements fyne.Widget.
func (r *LineRow) CreateRenderer() fyne.WidgetRenderer {
	margin, moveWidth, chanceWidth := Zoomed(8), Zoomed(34), Zoomed(50)
	back, rest := &canvas.Rectangle{CornerRadius: Zoomed(6)}, smallText()
	move := boldText(13.5)
	chance := &canvas.Text{TextSize: Zoomed(13.5), Alignment: fyne.TextAlignTrailing}
	return &renderer{r, []fyne.CanvasObject{back, move, chance, rest}, fixedSize(0, cellHeight), func(size fyne.Size) {
		if back.FillColor = color.Transparent; r.line.Shown {
			back.FillColor = theme.Color(theme.ColorNameSelection)
		}
		back.Resize(size)
		back.Refresh()
		restX := 2*margin + moveWidth + chanceWidth + 4
		place(move, margin, 0, moveWidth, size.Height)
		place(chance, margin+moveWidth, 0, chanceWidth, size.Height)
		place(rest, restX, 0, max(0, size.Width-restX-margin), size.Height)
		write(move, r.line.Move, theme.ColorNameForeground)
		write(chance, r.line.Chance, theme.ColorNameForeground)
		write(rest, r.line.Rest, palette.Quiet)
	}}
}

// Sheet is a card that holds any content, and scrolls if that does not fit.
type Sheet struct {
	widget.BaseWidget
	scroll *container.Scroll
}

// NewSheet returns a card around content.
func NewSheet(content fyne.CanvasObject) *Sheet {
	sheet := &Sheet{scroll: container.NewVScroll(content)}
	sheet.ExtendBaseWidget(sheet)
	return sheet
}

// CreateRenderer implements fyne.Widget.
func (s *Sheet) CreateRenderer() fyne.WidgetRenderer {
	margin := Zoomed(5)
	back := rounded()
	return &renderer{s, []fyne.CanvasObject{back, s.scroll}, fixedSize(Width, 0), func(size fyne.Size) {
		back.FillColor = theme.Color(palette.Card)
		back.Resize(size)
		back.Refresh()
		place(s.scroll, margin, margin, size.Width-2*margin, size.Height-2*margin)
		s.scroll.Refresh()
	}}
}
