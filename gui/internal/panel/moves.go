package panel

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gomoku/core"
	"gomoku/gui/internal/board"
	"gomoku/gui/internal/palette"
)

// Move is one entry of the list.
type Move struct {
	Number int // 0 for an action that is not a move, which gets a row of its own
	Color  core.Color
	Text   string
}

const none = -1

// Moves lists a game in two columns: odd moves on the left, even ones on the right.
type Moves struct {
	widget.BaseWidget
	// OnPicked gets the index of a clicked entry.
	OnPicked func(index int)

	moves   []Move
	rows    [][2]int // indexes into moves, or none
	current int
	look    board.Look
	list    *passiveList
	cells   []*moveCell // all that the list has made, which is about a screenful
}

// NewMoves returns an empty list.
func NewMoves() *Moves {
	m := &Moves{current: none}
	m.list = &passiveList{List: widget.List{
		Length: func() int { return len(m.rows) }, CreateItem: m.newRow, UpdateItem: m.fillRow, HideSeparators: true,
	}}
	m.list.ExtendBaseWidget(m.list)
	m.ExtendBaseWidget(m)
	return m
}

// Set shows moves and keeps the one at current in view; -1 marks none.
func (m *Moves) Set(moves []Move, current int, look board.Look) {
	listChanged, moved := look != m.look || !slices.Equal(moves, m.moves), current != m.current
	m.moves, m.current, m.look = moves, current, look
	if listChanged {
		m.rows = arrange(moves)
		m.list.Refresh()
	}
	if !listChanged && !moved {
		return
	}
	m.revealCurrent()
	for _, cell := range m.cells {
		cell.show(cell.index)
	}
}

func (m *Moves) revealCurrent() {
	row := slices.IndexFunc(m.rows, func(row [2]int) bool { return row[0] == m.current || row[1] == m.current })
	if m.current == none {
		row = 0
	}
	m.list.ScrollTo(row)
}

func arrange(moves []Move) [][2]int {
	var rows [][2]int
	for i, move := range moves {
		switch {
		case move.Number%2 == 1 || move.Number == 0:
			rows = append(rows, [2]int{i, none})
		case i > 0 && moves[i-1].Number%2 == 1:
			rows[len(rows)-1][1] = i
		default:
			rows = append(rows, [2]int{none, i})
		}
	}
	return rows
}

func (m *Moves) newRow() fyne.CanvasObject {
	left, right := newMoveCell(m), newMoveCell(m)
	return container.New(rowLayout{}, left, right)
}

func (m *Moves) fillRow(row widget.ListItemID, object fyne.CanvasObject) {
	pair := object.(*fyne.Container)
	for column, index := range m.rows[row] {
		cell := pair.Objects[column].(*moveCell)
		if !slices.Contains(m.cells, cell) {
			m.cells = append(m.cells, cell)
		}
		cell.show(index)
	}
	pair.Layout.Layout(pair.Objects, pair.Size())
}

// CreateRenderer implements fyne.Widget.
func (m *Moves) CreateRenderer() fyne.WidgetRenderer {
	const margin = 8
	back := rounded()
	return &renderer{m, []fyne.CanvasObject{back, m.list}, fixedSize(Width, 48), func(size fyne.Size) {
		back.FillColor = theme.Color(palette.Card)
		back.Resize(size)
		back.Refresh()
		before := m.list.Size()
		if place(m.list, margin, margin, size.Width-2*margin, size.Height-2*margin); m.list.Size() != before {
			m.revealCurrent()
		}
	}}
}

// rowLayout gives each cell half of the row, or all of it to an entry with no number.
type rowLayout struct{}

func (rowLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(0, cellHeight) }

func (rowLayout) Layout(cells []fyne.CanvasObject, size fyne.Size) {
	split := size.Width / 2
	if left := cells[0].(*moveCell); left.index != none && left.shown.move.Number == 0 {
		split = size.Width
	}
	place(cells[0], 0, 0, split, size.Height)
	place(cells[1], split, 0, size.Width-split, size.Height)
}
