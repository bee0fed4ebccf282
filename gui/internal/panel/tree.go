package panel

import (
	"maps"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"gomoku/core/game"
	"gomoku/gui/internal/view"
)

// The size of a node's cell, and the height of the move numbers above them.
const treeCellWidth, treeCellHeight, treeRuler = 41, 27, 16

// Tree draws a view.TreeGraph. It follows the current node, and dragging or the wheel looks around.
type Tree struct {
	widget.BaseWidget
	OnPicked func(game.NodeID)

	graph view.TreeGraph
	// left and top are the first column and row in sight. Their fractions gather small drags.
	left, top float32
	laidOut   fyne.Size
}

// NewTree returns an empty graph.
func NewTree() *Tree {
	t := &Tree{}
	t.ExtendBaseWidget(t)
	return t
}

// Set shows graph.
func (t *Tree) Set(graph view.TreeGraph) {
	moved := graph.Current != t.graph.Current || !slices.Equal(graph.Nodes, t.graph.Nodes)
	if !moved && maps.Equal(graph.Proven, t.graph.Proven) {
		return
	}
	if moved && len(graph.Nodes) > 0 {
		now := graph.Nodes[graph.Current]
		// Forks that open or close change its row, but it should stay under the pointer.
		if i := slices.IndexFunc(t.graph.Nodes, func(n view.TreeNode) bool { return n.Node == now.Node }); i >= 0 {
			t.top += float32(now.Row - t.graph.Nodes[i].Row)
		}
	}
	if t.graph = graph; moved {
		t.follow()
	}
	t.Refresh()
}

// sight counts the columns and rows that fit.
func (t *Tree) sight() (columns, rows int) {
	size := t.Size()
	return max(1, int(size.Width/Zoomed(treeCellWidth))), max(1, int((size.Height-Zoomed(treeRuler))/Zoomed(treeCellHeight)))
}

// follow scrolls no more than it takes to show the current node with what is around it.
func (t *Tree) follow() {
	if len(t.graph.Nodes) == 0 {
		return
	}
	reveal := func(first float32, at, count int) float32 {
		margin := min(2, (count-1)/2)
		return max(min(first, float32(at-margin)), float32(at+margin+1-count))
	}
	columns, rows := t.sight()
	current := t.graph.Nodes[t.graph.Current]
	t.scrollTo(reveal(t.left, current.Column, columns), reveal(t.top, current.Row, rows))
}

func (t *Tree) scrollTo(left, top float32) {
	var first, lastColumn, lastRow int
	for i, n := range t.graph.Nodes {
		if lastColumn, lastRow = max(lastColumn, n.Column), max(lastRow, n.Row); i == 0 {
			first = n.Column
		}
	}
	columns, rows := t.sight()
	t.left, t.top = max(float32(first), min(left, float32(lastColumn+1-columns))), max(0, min(top, float32(lastRow+1-rows)))
}

func (t *Tree) pan(by fyne.Delta) {
	t.scrollTo(t.left-by.DX/Zoomed(treeCellWidth), t.top-by.DY/Zoomed(treeCellHeight))
	t.Refresh()
}

// Centre returns where the middle of a cell is, in sight or not.
func (t *Tree) Centre(column, row int) fyne.Position {
	return fyne.NewPos((float32(column-int(t.left))+0.5)*Zoomed(treeCellWidth), Zoomed(treeRuler)+(float32(row-int(t.top))+0.5)*Zoomed(treeCellHeight))
}

func (t *Tree) inSight(column, row int) bool {
	columns, rows := t.sight()
	column, row = column-int(t.left), row-int(t.top)
	return column >= 0 && column < columns && row >= 0 && row < rows
}

// Tapped implements fyne.Tappable.
func (t *Tree) Tapped(event *fyne.PointEvent) {
	column := int(t.left) + int(event.Position.X/Zoomed(treeCellWidth))
	row := int(t.top) + int(math.Floor(float64((event.Position.Y-Zoomed(treeRuler))/Zoomed(treeCellHeight))))
	if i := slices.IndexFunc(t.graph.Nodes, func(n view.TreeNode) bool { return n.Column == column && n.Row == row }); i >= 0 && t.inSight(column, row) {
		t.OnPicked(t.graph.Nodes[i].Node)
	}
}

// Dragged implements fyne.Draggable.
func (t *Tree) Dragged(event *fyne.DragEvent) { t.pan(event.Dragged) }

// DragEnd implements fyne.Draggable.
func (t *Tree) DragEnd() {}

// Scrolled implements fyne.Scrollable.
func (t *Tree) Scrolled(event *fyne.ScrollEvent) { t.pan(event.Scrolled) }

// FullHeight implements Stretchy.
func (t *Tree) FullHeight() float32 { return math.MaxInt16 }

// CreateRenderer implements fyne.Widget.
func (t *Tree) CreateRenderer() fyne.WidgetRenderer {
	painter := &treePainter{Tree: t}
	r := &renderer{owner: t, minSize: fixedSize(0, treeRuler+2*treeCellHeight)}
	r.draw = func(size fyne.Size) {
		if size != t.laidOut {
			if t.laidOut.Height == 0 { // it has followed with no room to show anything
				t.left, t.top = 0, 0
			}
			t.laidOut = size
			t.follow()
		}
		r.objects = painter.paint()
	}
	return r
}
