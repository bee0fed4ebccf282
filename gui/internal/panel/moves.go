package panel

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gomoku/core/game"
	"gomoku/gui/internal/palette"
	"gomoku/gui/internal/view"
)

// row holds indexes into Moves.moves, or none: of two moves, or of the one whose fork it shows.
type row struct {
	moves [2]int
	fork  int
}

const none = -1

// Moves lists a game in two columns: odd moves on the left, even ones on the right.
// What else was played at a turn stands in a row below it.
type Moves struct {
	widget.BaseWidget
	// OnPicked gets the index of a clicked entry.
	OnPicked func(index int)
	// OnBranch gets the node of a clicked branch.
	OnBranch func(game.NodeID)

	moves   []view.Move
	rows    []row
	current int
	look    view.Look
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
func (m *Moves) Set(moves []view.Move, current int, look view.Look) {
	for current >= 0 && current < len(moves)-1 && moves[current].Joined {
		current++
	}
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
	at := 0
	if m.current != none {
		at = slices.IndexFunc(m.rows, func(r row) bool { return slices.Contains(r.moves[:], m.current) })
	}
	// The branches of this move and the next come into view too, if there is room.
	m.list.ScrollTo(max(at, slices.IndexFunc(m.rows, func(r row) bool { return r.fork == m.current+1 })))
	m.list.ScrollTo(at)
}

func arrange(moves []view.Move) []row {
	var rows []row
	pair := none // the row of the last odd move
	for i, move := range moves {
		switch {
		case move.Joined:
		case move.Number%2 == 1 || move.Number == 0:
			pair, rows = len(rows), append(rows, row{[2]int{i, none}, none})
		case i > 0 && moves[i-1].Number%2 == 1:
			rows[pair].moves[1] = i
		default:
			rows = append(rows, row{[2]int{none, i}, none})
		}
		if move.Fork.Count > 0 {
			rows = append(rows, row{[2]int{none, none}, i})
		}
	}
	return rows
}

func (m *Moves) newRow() fyne.CanvasObject {
	left, right := newMoveCell(m), newMoveCell(m)
	return container.New(rowLayout{}, left, right, newForkRow(m))
}

func (m *Moves) fillRow(row widget.ListItemID, object fyne.CanvasObject) {
	pair := object.(*fyne.Container)
	for column, index := range m.rows[row].moves {
		cell := pair.Objects[column].(*moveCell)
		if !slices.Contains(m.cells, cell) {
			m.cells = append(m.cells, cell)
		}
		cell.show(index)
	}
	pair.Objects[2].(*ForkRow).show(m.rows[row].fork)
	pair.Layout.Layout(pair.Objects, pair.Size())
}

// CreateRenderer implements fyne.Widget.
func (m *Moves) CreateRenderer() fyne.WidgetRenderer {
	margin := Zoomed(8)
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

// rowLayout gives each cell half of the row, or all of it to an entry with no number or to a fork.
type rowLayout struct{}

func (rowLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(0, Zoomed(cellHeight)) }

func (rowLayout) Layout(cells []fyne.CanvasObject, size fyne.Size) {
	fork := cells[2].(*ForkRow)
	if fork.Hidden = fork.index == none; !fork.Hidden {
		fork.Resize(size)
		size.Width = 0
	}
	split := size.Width / 2
	if left := cells[0].(*moveCell); left.index != none && left.shown.move.Number == 0 {
		split = size.Width
	}
	place(cells[0], 0, 0, split, size.Height)
	place(cells[1], split, 0, size.Width-split, size.Height)
}
