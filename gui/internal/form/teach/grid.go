package teach

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/palette"
	"gomoku/gui/internal/panel"
	"gomoku/replay/teaching"
)

// The columns before the problems'. The first row holds the headings, and the last the sums.
const (
	nameColumn = iota
	solvedColumn
	firstProblemColumn
)

// markGrid is a table of pupils by problems, whose headings and names stay in sight.
type markGrid struct {
	widget.Table
	panel.NoTabStop
	words  *i18n.Words
	table  teaching.Table
	chosen widget.TableCellID
}

func newMarkGrid(words *i18n.Words, chosen func()) *markGrid {
	g := &markGrid{words: words}
	g.Length = func() (rows, columns int) {
		if len(g.table.Pupils) == 0 {
			return 0, 0
		}
		return len(g.table.Pupils) + 2, firstProblemColumn + len(g.table.Problems)
	}
	g.CreateCell = func() fyne.CanvasObject { return newCell().box }
	g.UpdateCell = func(id widget.TableCellID, box fyne.CanvasObject) { cellIn(box).show(g.face(id)) }
	g.OnSelected = func(id widget.TableCellID) {
		g.chosen = id
		chosen()
	}
	g.ExtendBaseWidget(g)
	g.SetColumnWidth(nameColumn, panel.Zoomed(170))
	g.SetColumnWidth(solvedColumn, panel.Zoomed(84))
	return g
}

func (g *markGrid) show(table teaching.Table) {
	g.UnselectAll()
	g.table, g.chosen, g.Hidden = table, widget.TableCellID{}, len(table.Pupils) == 0
	g.StickyRowCount, g.StickyColumnCount = 1, firstProblemColumn
	g.ScrollToOffset(fyne.Position{})
	g.Refresh()
}

// pupil returns that of the chosen row.
func (g *markGrid) pupil() (teaching.Row, bool) { return g.pupilIn(g.chosen.Row) }

func (g *markGrid) pupilIn(row int) (teaching.Row, bool) {
	if row < 1 || row > len(g.table.Pupils) {
		return teaching.Row{}, false
	}
	return g.table.Pupils[row-1], true
}

// problem returns the index of the chosen column's.
func (g *markGrid) problem() (int, bool) {
	return g.chosen.Col - firstProblemColumn, g.chosen.Col >= firstProblemColumn
}

func (g *markGrid) face(id widget.TableCellID) face {
	pupil, isPupil := g.pupilIn(id.Row)
	switch index := id.Col - firstProblemColumn; {
	case index >= len(g.table.Problems):
		return face{}
	case isPupil && id.Col == nameColumn:
		return face{text: pupil.Name, name: true}
	case isPupil && id.Col == solvedColumn:
		return face{text: fmt.Sprintf("%d / %d", pupil.Solved(), len(g.table.Problems))}
	case isPupil:
		return faceOf(pupil.Mark(g.table.Problems[index].ID))
	case id.Row == 0 && id.Col == nameColumn:
		return face{text: g.words.T("Pupil"), name: true, bold: true}
	case id.Row == 0 && id.Col == solvedColumn, id.Col == nameColumn:
		return face{text: g.words.T("Solved"), name: id.Col == nameColumn, bold: true}
	case id.Col == solvedColumn:
		return face{}
	case id.Row == 0:
		return face{text: strconv.Itoa(index + 1), bold: true}
	default:
		return face{text: strconv.Itoa(g.table.Problems[index].Solved), bold: true}
	}
}

func (g *markGrid) moveByKey(key fyne.KeyName) {
	rows, columns := g.Length()
	if step, arrow := panel.Arrows[key]; arrow && rows > 0 {
		g.Select(widget.TableCellID{Row: min(max(g.chosen.Row-step.Y, 0), rows-1), Col: min(max(g.chosen.Col+step.X, 0), columns-1)})
	}
}

// TypedKey leaves every key to the page, which Fyne's table would not do.
func (g *markGrid) TypedKey(event *fyne.KeyEvent) {
	if window := fyne.CurrentApp().Driver().CanvasForObject(g); window != nil {
		window.OnTypedKey()(event)
	}
}

// face is what a cell shows. A grade is told by its sign as well as by its colour.
type face struct {
	text       string
	icon       fyne.Resource
	fill       fyne.ThemeColorName
	name, bold bool
}

func faceOf(mark teaching.Mark) face {
	return map[teaching.Grade]face{
		teaching.AtOnce:        {icon: theme.ConfirmIcon(), fill: palette.GoodFill},
		teaching.AfterHint:     {text: "?", fill: palette.GoodFill},
		teaching.AfterMistakes: {text: strconv.Itoa(mark.Mistakes + 1), fill: palette.WarnFill},
		teaching.Unsolved:      {icon: theme.CancelIcon(), fill: palette.AlarmFill},
		teaching.Shown:         {icon: theme.VisibilityIcon(), fill: palette.AlarmFill},
		teaching.Untried:       {},
	}[mark.Grade()]
}

type cell struct {
	box  *fyne.Container
	back *canvas.Rectangle
	sign *canvas.Text
	name *widget.Label
	icon *widget.Icon
}

func newCell() cell {
	back := &canvas.Rectangle{CornerRadius: panel.Zoomed(4)}
	back.SetMinSize(fyne.NewSquareSize(panel.Zoomed(26)))
	sign, name := &canvas.Text{TextSize: theme.TextSize(), Alignment: fyne.TextAlignCenter}, &widget.Label{Truncation: fyne.TextTruncateEllipsis}
	return cellIn(container.NewStack(container.NewPadded(back), sign, name, container.NewCenter(widget.NewIcon(nil))))
}

func cellIn(object fyne.CanvasObject) cell {
	box := object.(*fyne.Container)
	inner := func(i int) fyne.CanvasObject { return box.Objects[i].(*fyne.Container).Objects[0] }
	return cell{box, inner(0).(*canvas.Rectangle), box.Objects[1].(*canvas.Text), box.Objects[2].(*widget.Label), inner(3).(*widget.Icon)}
}

func (c cell) show(f face) {
	if c.back.FillColor = nil; f.fill != "" {
		c.back.FillColor = theme.Color(f.fill)
	}
	if c.sign.Text, c.name.Text = f.text, ""; f.name {
		c.sign.Text, c.name.Text = "", f.text
	}
	c.sign.Color, c.sign.TextStyle.Bold, c.name.TextStyle.Bold, c.icon.Resource = theme.Color(theme.ColorNameForeground), f.bold, f.bold, f.icon
	c.box.Refresh()
}

// newLegend says what the signs mean.
func newLegend(words *i18n.Words) fyne.CanvasObject {
	legend := container.NewHBox()
	for _, mark := range []teaching.Mark{{Solved: true}, {Solved: true, Hinted: true}, {Solved: true, Mistakes: 1}, {Mistakes: 1}, {Shown: true}} {
		sample := newCell()
		sample.show(faceOf(mark))
		meaning := &canvas.Text{Text: words.Mark(mark), TextSize: theme.Size(palette.SmallText), Color: theme.Color(palette.Quiet)}
		legend.Objects = append(legend.Objects, sample.box, meaning)
	}
	return legend
}
