package panel

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gomoku/gui/internal/palette"
	"gomoku/gui/internal/view"
	"gomoku/gui/internal/wrap"
)

// Review is a card with the graph, a note and the turning points. Each is left out while it is empty.
type Review struct {
	widget.BaseWidget
	Graph *Graph
	// OnPicked gets the index of a clicked turning point.
	OnPicked func(index int)

	note, invitation string
	points           []view.TurningPoint
	graphed          bool
	list             *passiveList
}

// NewReview returns an empty card.
func NewReview() *Review {
	r := &Review{Graph: newGraph()}
	r.list = &passiveList{List: widget.List{
		Length: func() int { return len(r.points) }, HideSeparators: true,
		CreateItem: func() fyne.CanvasObject { return newPointRow(r) },
		UpdateItem: func(index widget.ListItemID, row fyne.CanvasObject) { row.(*pointRow).show(index) },
	}}
	r.list.ExtendBaseWidget(r.list)
	r.ExtendBaseWidget(r)
	return r
}

// Note returns the text under the graph.
func (r *Review) Note() string { return r.note }

// Points returns the list.
func (r *Review) Points() []view.TurningPoint { return r.points }

// Set follows Graph.Set, and keeps the current point in view.
func (r *Review) Set(note, invitation string, points []view.TurningPoint) {
	if graphed := len(r.Graph.moments) > 0; note != r.note || invitation != r.invitation || graphed != r.graphed {
		r.note, r.invitation, r.graphed = note, invitation, graphed
		r.Refresh()
	}
	if !slices.Equal(points, r.points) {
		r.points = points
		r.list.Refresh()
		r.reveal()
	}
}

func (r *Review) reveal() {
	if i := slices.IndexFunc(r.points, func(p view.TurningPoint) bool { return p.Current }); i >= 0 && r.list.Size().Height > 0 {
		r.list.ScrollTo(i)
	}
}

// CreateRenderer implements fyne.Widget.
func (r *Review) CreateRenderer() fyne.WidgetRenderer {
	const graphShare = 0.45
	margin, lowestGraph, highestGraph := Zoomed(10), Zoomed(44), Zoomed(110)
	listFirst := Zoomed(140) // the graph takes a share only of the height beyond this
	back := rounded()
	segment := &widget.TextSegment{Style: widget.RichTextStyle{SizeName: palette.SmallText, ColorName: palette.Quiet}}
	invitation := &widget.TextSegment{Style: widget.RichTextStyle{SizeName: palette.SmallText, ColorName: theme.ColorNamePrimary}}
	note := widget.NewRichText()
	note.Wrapping = fyne.TextWrapWord
	return &renderer{r, []fyne.CanvasObject{back, r.Graph, note, r.list}, fixedSize(Width, 48), func(size fyne.Size) {
		back.FillColor = theme.Color(palette.Card)
		back.Resize(size)
		back.Refresh()
		y := float32(0)
		if r.Graph.Hidden = !r.graphed; r.graphed {
			height := max(lowestGraph, min(graphShare*(size.Height-listFirst), highestGraph))
			place(r.Graph, margin, margin, size.Width-2*margin, height)
			y = margin + height
		}
		segment.Text, invitation.Text = wrap.Breakable(r.note), wrap.Breakable(r.invitation)
		note.Segments = slices.DeleteFunc([]widget.RichTextSegment{segment, invitation}, func(s widget.RichTextSegment) bool { return s.Textual() == "" })
		place(note, 2, y, size.Width-4, note.Size().Height)
		note.Refresh()
		if len(note.Segments) > 0 {
			note.Resize(fyne.NewSize(size.Width-4, note.MinSize().Height))
			y += note.MinSize().Height - margin
		}
		before := r.list.Size()
		if place(r.list, margin/2, y+margin/2, size.Width-margin, max(0, size.Height-y-margin)); r.list.Size() != before {
			r.reveal()
		}
	}}
}

type pointRow struct {
	widget.BaseWidget
	owner *Review
	index int
	point view.TurningPoint
}

func newPointRow(owner *Review) *pointRow {
	row := &pointRow{owner: owner}
	row.ExtendBaseWidget(row)
	return row
}

func (r *pointRow) show(index int) {
	if index < len(r.owner.points) {
		r.index, r.point = index, r.owner.points[index]
		r.Refresh()
	}
}

func (r *pointRow) Tapped(*fyne.PointEvent) { r.owner.OnPicked(r.index) }
func (*pointRow) Cursor() desktop.Cursor    { return desktop.PointerCursor }

func (r *pointRow) CreateRenderer() fyne.WidgetRenderer {
	const height = 38
	left, lineHeight := Zoomed(29), Zoomed(17)
	back, class, detail := &canvas.Rectangle{CornerRadius: Zoomed(6)}, newBadge(), smallText()
	title := boldText(13.5)
	return &renderer{r, []fyne.CanvasObject{back, class.disc, class.sign, title, detail}, fixedSize(0, height), func(size fyne.Size) {
		if back.FillColor = nil; r.point.Current {
			back.FillColor = theme.Color(theme.ColorNameSelection)
		}
		back.Resize(size)
		back.Refresh()
		class.draw(r.point.Grade, Zoomed(6), Zoomed(3))
		place(title, left, 2, max(0, size.Width-left), lineHeight)
		place(detail, left, 2+lineHeight, max(0, size.Width-left-6), lineHeight)
		write(title, r.point.Title, theme.ColorNameForeground)
		write(detail, r.point.Detail, palette.Quiet)
	}}
}
