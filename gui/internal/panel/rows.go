package panel

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gomoku/gui/internal/palette"
	"gomoku/gui/internal/view"
)

const rowHeight, titlesHeight = 23, 19

// Rows draws a view.Table, with widgets only for the rows in sight. With the focus, the arrow keys and Enter work it.
type Rows struct {
	widget.BaseWidget
	OnPicked, OnPointed func(row int)

	table  view.Table
	titles *tableLine
	list   *passiveList
	cursor int // the keyboard's, or view.NoRow
}

// NewRows returns an empty table.
func NewRows() *Rows {
	r := &Rows{list: &passiveList{}, cursor: view.NoRow}
	r.titles = r.newLine()
	r.list.HideSeparators = true
	r.list.Length = func() int { return len(r.table.Rows) }
	r.list.CreateItem = func() fyne.CanvasObject { return r.newLine() }
	r.list.UpdateItem = func(index widget.ListItemID, item fyne.CanvasObject) {
		line := item.(*tableLine)
		line.index, line.row = index, r.table.Rows[index]
		line.Refresh()
	}
	r.list.ExtendBaseWidget(r.list)
	r.ExtendBaseWidget(r)
	return r
}

// Table returns what is shown.
func (r *Rows) Table() view.Table { return r.table }

// Set shows table.
func (r *Rows) Set(table view.Table) {
	same := func(a, b view.TableRow) bool {
		return a.Chosen == b.Chosen && a.Tone == b.Tone && slices.Equal(a.Cells, b.Cells)
	}
	if table.ID == r.table.ID && slices.Equal(table.Columns, r.table.Columns) && slices.EqualFunc(table.Rows, r.table.Rows, same) {
		return
	}
	before, shorter := r.chosen(), len(table.Rows) < len(r.table.Rows) || table.ID != r.table.ID
	r.table = view.Table{ID: table.ID, Columns: table.Columns, Rows: slices.Clone(table.Rows)}
	r.cursor, r.titles.row.Cells = min(r.cursor, len(table.Rows)-1), nil
	for _, column := range table.Columns {
		r.titles.row.Cells = append(r.titles.row.Cells, column.Title)
	}
	if shorter {
		r.list.ScrollToOffset(0) // ScrollToTop panics before the list is first drawn
	}
	r.Refresh()
	if now := r.chosen(); now >= 0 && (now != before || shorter) && !r.list.Size().IsZero() {
		r.list.ScrollTo(now)
	}
}

func (r *Rows) chosen() int {
	return slices.IndexFunc(r.table.Rows, func(row view.TableRow) bool { return row.Chosen })
}

func (r *Rows) top() float32 {
	if slices.ContainsFunc(r.table.Columns, func(c view.Column) bool { return c.Title != "" }) {
		return Zoomed(titlesHeight)
	}
	return 0
}

func (r *Rows) heightOf(rows int) float32 {
	return r.top() + float32(rows)*(Zoomed(rowHeight)+theme.Padding())
}

// FullHeight is the height at which no row is out of sight.
func (r *Rows) FullHeight() float32 { return r.heightOf(len(r.table.Rows)) }

// FocusGained implements fyne.Focusable.
func (r *Rows) FocusGained() { r.moveCursor(r.chosen()) }

// FocusLost implements fyne.Focusable.
func (r *Rows) FocusLost() {
	r.cursor = view.NoRow
	r.list.Refresh()
}

// TypedRune implements fyne.Focusable.
func (r *Rows) TypedRune(typed rune) { handOnRune(r, typed) }

// TypedKey implements fyne.Focusable.
func (r *Rows) TypedKey(event *fyne.KeyEvent) {
	switch {
	case event.Name == fyne.KeyUp:
		r.moveCursor(r.cursor - 1)
	case event.Name == fyne.KeyDown:
		r.moveCursor(r.cursor + 1)
	case isEnter(event) && r.cursor != view.NoRow:
		r.OnPicked(r.cursor)
	default:
		handOnKey(r, event)
	}
}

func (r *Rows) moveCursor(to int) {
	r.cursor = min(max(to, 0), len(r.table.Rows)-1)
	r.list.ScrollTo(r.cursor)
	r.list.Refresh()
}

// CreateRenderer implements fyne.Widget.
func (r *Rows) CreateRenderer() fyne.WidgetRenderer {
	const leastRows = 2
	minSize := func() fyne.Size { return fyne.NewSize(0, r.heightOf(min(len(r.table.Rows), leastRows))) }
	return &renderer{r, []fyne.CanvasObject{r.titles, r.list}, minSize, func(size fyne.Size) {
		top := r.top()
		place(r.titles, 0, 0, size.Width, top)
		place(r.list, 0, top, size.Width, max(0, size.Height-top))
		r.titles.Refresh()
		r.list.Refresh()
	}}
}

// tableLine is a row, or with the index view.NoRow the columns' titles.
type tableLine struct {
	widget.BaseWidget
	of      *Rows
	index   int
	row     view.TableRow
	hovered bool
}

func (r *Rows) newLine() *tableLine {
	line := &tableLine{of: r, index: view.NoRow}
	line.ExtendBaseWidget(line)
	return line
}

func (l *tableLine) Tapped(*fyne.PointEvent) {
	if l.index != view.NoRow && l.index < len(l.of.table.Rows) {
		l.of.OnPicked(l.index)
	}
}

func (l *tableLine) MouseIn(*desktop.MouseEvent)    { l.hover(true, l.index) }
func (l *tableLine) MouseMoved(*desktop.MouseEvent) {}
func (l *tableLine) MouseOut()                      { l.hover(false, view.NoRow) }

func (l *tableLine) hover(over bool, row int) {
	if l.index != view.NoRow && row < len(l.of.table.Rows) {
		l.hovered = over
		l.Refresh()
		l.of.OnPointed(row)
	}
}

func (l *tableLine) CreateRenderer() fyne.WidgetRenderer {
	back := &canvas.Rectangle{CornerRadius: Zoomed(6)}
	r := &renderer{owner: l, objects: []fyne.CanvasObject{back}, minSize: fixedSize(0, rowHeight)}
	r.draw = func(size fyne.Size) {
		l.paintBack(back)
		back.Resize(size)
		back.Refresh()
		columns := l.of.table.Columns
		if len(columns) == 0 {
			columns = []view.Column{{}}
		}
		for len(r.objects) <= len(columns) {
			r.objects = append(r.objects, smallText())
		}
		r.objects = r.objects[:len(columns)+1]
		l.writeCells(r.objects[1:], columns, size)
	}
	return r
}

func (l *tableLine) paintBack(back *canvas.Rectangle) {
	back.FillColor, back.StrokeWidth = color.Transparent, 0
	if l.row.Chosen {
		back.FillColor = theme.Color(theme.ColorNameSelection)
	} else if l.hovered {
		back.FillColor = theme.Color(theme.ColorNameHover)
	}
	if l.index != view.NoRow && l.index == l.of.cursor {
		back.StrokeColor, back.StrokeWidth = theme.Color(theme.ColorNameForeground), ringWidth
	}
}

func (l *tableLine) writeCells(cells []fyne.CanvasObject, columns []view.Column, size fyne.Size) {
	pad := Zoomed(3)
	spare, sharing := size.Width-2*pad, float32(0)
	for _, column := range columns {
		if spare -= Zoomed(column.Width); column.Width == 0 {
			sharing++
		}
	}
	ink := tones[l.row.Tone].title
	if l.index == view.NoRow {
		ink = palette.Quiet
	}
	x := pad
	for i, column := range columns {
		width, cell, text := Zoomed(column.Width), cells[i].(*canvas.Text), ""
		if width == 0 {
			width = max(0, spare) / sharing
		}
		if cell.Alignment = fyne.TextAlignLeading; column.Right {
			cell.Alignment = fyne.TextAlignTrailing
		}
		if i < len(l.row.Cells) && size.Height > 0 {
			text = l.row.Cells[i]
		}
		place(cell, x+pad, 0, max(0, width-2*pad), size.Height)
		write(cell, text, ink)
		x += width
	}
}
