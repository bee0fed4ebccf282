package panel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gomoku/gui/internal/palette"
	"gomoku/gui/internal/view"
)

// Heading draws a view.Heading.
type Heading struct {
	widget.BaseWidget
	shown view.Heading
}

// NewHeading returns an empty heading.
func NewHeading() *Heading {
	h := &Heading{}
	h.ExtendBaseWidget(h)
	return h
}

// Set shows heading.
func (h *Heading) Set(heading view.Heading) {
	if heading != h.shown {
		h.shown = heading
		h.Refresh()
	}
}

// CreateRenderer implements fyne.Widget.
func (h *Heading) CreateRenderer() fyne.WidgetRenderer {
	margin, text, figure := Zoomed(6), boldText(13.5), smallText()
	return &renderer{h, []fyne.CanvasObject{text, figure}, fixedSize(0, 22), func(size fyne.Size) {
		room := max(0, size.Width-2*margin)
		width := min(fyne.MeasureText(h.shown.Figure, figure.TextSize, figure.TextStyle).Width+1, 0.7*room)
		place(text, margin, 0, max(0, room-width-margin), size.Height)
		place(figure, margin+room-width, 0, width, size.Height)
		write(text, h.shown.Text, theme.ColorNameForeground)
		write(figure, h.shown.Figure, palette.Quiet)
	}}
}

// ProgressBar is a thin bar with no figure.
type ProgressBar struct {
	widget.BaseWidget
	share view.Progress
}

// NewProgressBar returns an empty bar.
func NewProgressBar() *ProgressBar {
	b := &ProgressBar{}
	b.ExtendBaseWidget(b)
	return b
}

// Set fills a share of the bar. What is not a number, as 0 of 0 is, fills none.
func (b *ProgressBar) Set(share view.Progress) {
	if !(share > 0) {
		share = 0
	}
	if share = min(share, 1); share != b.share {
		b.share = share
		b.Refresh()
	}
}

// CreateRenderer implements fyne.Widget.
func (b *ProgressBar) CreateRenderer() fyne.WidgetRenderer {
	margin, thickness := Zoomed(6), Zoomed(6)
	track, done := &canvas.Rectangle{CornerRadius: thickness / 2}, &canvas.Rectangle{CornerRadius: thickness / 2}
	return &renderer{b, []fyne.CanvasObject{track, done}, fixedSize(0, 10), func(size fyne.Size) {
		track.FillColor, done.FillColor = theme.Color(theme.ColorNameSelection), theme.Color(theme.ColorNamePrimary)
		width, y := max(0, size.Width-2*margin), (size.Height-thickness)/2
		place(track, margin, y, width, thickness)
		place(done, margin, y, width*float32(b.share), thickness)
		track.Refresh()
		done.Refresh()
	}}
}

// Input is a one-line entry outside a dialog. Esc gives the keys back to the board.
type Input struct {
	widget.Entry
	OnEntered func()
}

// NewInput returns an empty entry.
func NewInput() *Input {
	in := &Input{}
	in.Wrapping = fyne.TextWrap(fyne.TextTruncateClip)
	in.ExtendBaseWidget(in)
	return in
}

// TypedKey implements fyne.Focusable.
func (in *Input) TypedKey(event *fyne.KeyEvent) {
	switch {
	case isEnter(event):
		in.OnEntered()
	case event.Name == fyne.KeyEscape:
		handOnKey(in, event)
	default:
		in.Entry.TypedKey(event)
	}
}

// Stretchy is an object of a Stretch layout that can use more than its least height.
type Stretchy interface{ FullHeight() float32 }

// Stretch lays objects one under another. The Stretchy ones share the spare height, and none takes more than it can use.
type Stretch struct{}

const stretchGap = 3

// MinSize asks for no width, so that a long text cannot move the board.
func (Stretch) MinSize(objects []fyne.CanvasObject) fyne.Size {
	var height float32
	for _, object := range objects {
		if least := leastHeight(object); least > 0 {
			height += least + Zoomed(stretchGap)
		}
	}
	return fyne.NewSize(0, max(0, height-Zoomed(stretchGap)))
}

func leastHeight(object fyne.CanvasObject) float32 {
	if !object.Visible() {
		return 0
	}
	return object.MinSize().Height
}

// Layout shares the height out.
func (s Stretch) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	heights, wanted := make([]float32, len(objects)), map[int]float32{}
	for i, object := range objects {
		object.Resize(fyne.NewSize(size.Width, object.Size().Height)) // a paragraph's height follows its width
		heights[i] = leastHeight(object)
		if stretchy, is := object.(Stretchy); is && stretchy.FullHeight() > heights[i] {
			wanted[i] = stretchy.FullHeight()
		}
	}
	for spare := size.Height - s.MinSize(objects).Height; spare >= 1 && len(wanted) > 0; {
		share := spare / float32(len(wanted))
		for i, full := range wanted {
			more := min(share, full-heights[i])
			if heights[i], spare = heights[i]+more, spare-more; more < share {
				delete(wanted, i)
			}
		}
	}
	var y float32
	for i, object := range objects {
		if place(object, 0, y, size.Width, heights[i]); heights[i] > 0 {
			y += heights[i] + Zoomed(stretchGap)
		}
	}
}
