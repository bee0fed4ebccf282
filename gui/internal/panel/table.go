package panel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gomoku/gui/internal/palette"
)

// TableRow is a name and three small figures.
type TableRow struct {
	Name    string
	Figures [3]string
	Quiet   bool
}

// Table is a titled card with a fixed number of rows.
type Table struct {
	widget.BaseWidget
	title string
	rows  []TableRow
}

// NewTable returns a table of that many empty rows.
func NewTable(title string, rows int) *Table {
	t := &Table{title: title, rows: make([]TableRow, rows)}
	t.ExtendBaseWidget(t)
	return t
}

// Rows returns what the table shows.
func (t *Table) Rows() []TableRow { return t.rows }

// Set fills the rows from the top.
func (t *Table) Set(rows []TableRow) {
	copy(t.rows, rows)
	t.Refresh()
}

// CreateRenderer implements fyne.Widget.
func (t *Table) CreateRenderer() fyne.WidgetRenderer {
	width, margin, lineHeight, figureWidth := Zoomed(244), Zoomed(12), Zoomed(26), Zoomed(40)
	nameWidth := width - 2*margin - 3*figureWidth
	back, title := rounded(), boldText(14)
	objects := []fyne.CanvasObject{back, title}
	cells := make([][4]*canvas.Text, len(t.rows))
	for i := range cells {
		for column := range cells[i] {
			cell, y := smallText(), margin+float32(i+1)*lineHeight
			if place(cell, margin, y, nameWidth, lineHeight); column > 0 {
				cell.Alignment = fyne.TextAlignTrailing
				place(cell, margin+nameWidth+float32(column-1)*figureWidth, y, figureWidth, lineHeight)
			}
			cells[i][column], objects = cell, append(objects, cell)
		}
	}
	minSize := func() fyne.Size { return fyne.NewSize(width, 2*margin+float32(len(t.rows)+1)*lineHeight) }
	return &renderer{t, objects, minSize, func(size fyne.Size) {
		back.FillColor = theme.Color(palette.Card)
		back.Resize(size)
		back.Refresh()
		place(title, margin, margin-2, width-2*margin, lineHeight)
		write(title, t.title, theme.ColorNameForeground)
		for i, row := range t.rows {
			ink := theme.ColorNameForeground
			if row.Quiet {
				ink = palette.Quiet
			}
			for column, text := range append([]string{row.Name}, row.Figures[:]...) {
				write(cells[i][column], text, ink)
			}
		}
	}}
}
