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
	const width, margin, lineHeight, figureWidth = 244, 12, 26, 40
	const nameWidth = width - 2*margin - 3*figureWidth
	back, title := rounded(), &canvas.Text{TextSize: 14, TextStyle: fyne.TextStyle{Bold: true}}
	objects := []fyne.CanvasObject{back, title}
	cells := make([][4]*canvas.Text, len(t.rows))
	for i := range cells {
		for column := range cells[i] {
			cell, y := smallText(), float32(margin+(i+1)*lineHeight)
			if place(cell, margin, y, nameWidth, lineHeight); column > 0 {
				cell.Alignment = fyne.TextAlignTrailing
				place(cell, float32(margin+nameWidth+(column-1)*figureWidth), y, figureWidth, lineHeight)
			}
			cells[i][column], objects = cell, append(objects, cell)
		}
	}
	return &renderer{t, objects, fixedSize(width, float32(2*margin+(len(t.rows)+1)*lineHeight)), func(size fyne.Size) {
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
