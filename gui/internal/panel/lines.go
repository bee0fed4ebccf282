package panel

import (
	"image/color"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gomoku/gui/internal/palette"
	"gomoku/gui/internal/view"
)

// plusWidth leaves the sign clear of a scroll bar.
const plusWidth = 34

// LineRow draws a Line.
type LineRow struct {
	widget.BaseWidget
	// OnAdded is for the plus sign at the end of the row.
	OnTapped, OnAdded func()
	OnHovered         func(over bool)
	line              view.Line
	overPlus          bool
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
func (r *LineRow) Tapped(event *fyne.PointEvent) {
	if r.onPlus(event) {
		r.OnAdded()
	} else {
		r.OnTapped()
	}
}

func (r *LineRow) onPlus(event *fyne.PointEvent) bool {
	return event.Position.X >= r.Size().Width-Zoomed(plusWidth)
}

func (r *LineRow) lightPlus(over bool) {
	if over != r.overPlus {
		r.overPlus = over
		r.Refresh()
	}
}

// MouseIn implements desktop.Hoverable.
func (r *LineRow) MouseIn(event *desktop.MouseEvent) {
	r.MouseMoved(event)
	r.OnHovered(true)
}

// MouseMoved implements desktop.Hoverable.
func (r *LineRow) MouseMoved(event *desktop.MouseEvent) { r.lightPlus(r.onPlus(&event.PointEvent)) }

// MouseOut implements desktop.Hoverable.
func (r *LineRow) MouseOut() {
	r.lightPlus(false)
	r.OnHovered(false)
}

// CreateRenderer implements fyne.Widget.
func (r *LineRow) CreateRenderer() fyne.WidgetRenderer {
	margin, chanceWidth := Zoomed(8), Zoomed(50)
	back, rest := &canvas.Rectangle{CornerRadius: Zoomed(6)}, smallText()
	move, plus, plusBack := boldText(13.5), boldText(16), &canvas.Rectangle{CornerRadius: Zoomed(6)}
	plus.Alignment = fyne.TextAlignCenter
	chance := &canvas.Text{TextSize: Zoomed(13.5), Alignment: fyne.TextAlignTrailing}
	return &renderer{r, []fyne.CanvasObject{back, move, chance, rest, plusBack, plus}, fixedSize(0, cellHeight), func(size fyne.Size) {
		if back.FillColor = color.Transparent; r.line.Shown {
			back.FillColor = theme.Color(theme.ColorNameSelection)
		}
		back.Resize(size)
		back.Refresh()
		r.drawPlus(plus, plusBack, size)
		moveWidth := Zoomed(34) * float32(1+strings.Count(r.line.Move, " "))
		restX := 2*margin + moveWidth + chanceWidth + 4
		place(move, margin, 0, moveWidth, size.Height)
		place(chance, margin+moveWidth, 0, chanceWidth, size.Height)
		place(rest, restX, 0, max(0, size.Width-restX-Zoomed(plusWidth)), size.Height)
		write(move, r.line.Move, theme.ColorNameForeground)
		write(chance, r.line.Chance, theme.ColorNameForeground)
		write(rest, r.line.Rest, palette.Quiet)
	}}
}

func (r *LineRow) drawPlus(plus *canvas.Text, back *canvas.Rectangle, size fyne.Size) {
	sign, ink, width := "+", theme.ColorNamePrimary, Zoomed(plusWidth)
	if back.FillColor = color.Transparent; r.line.Move == "" {
		sign = ""
	} else if r.overPlus {
		back.FillColor, ink = theme.Color(theme.ColorNamePrimary), theme.ColorNameForegroundOnPrimary
	}
	place(back, size.Width-width, 0, width, size.Height)
	back.Refresh()
	place(plus, size.Width-width, 0, width, size.Height)
	write(plus, sign, ink)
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
