package panel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
)

// Divider is the grip between the board and the side panel.
type Divider struct {
	pressable
	moved          func(x float32)
	dropped, reset func()
}

// NewDivider returns a grip that reports where in the window it is dragged to, the drag's end, and a double click.
func NewDivider(moved func(x float32), dropped, reset func()) *Divider {
	d := &Divider{pressable: pressable{OnTapped: func() {}}, moved: moved, dropped: dropped, reset: reset}
	d.ExtendBaseWidget(d)
	return d
}

// Dragged implements fyne.Draggable.
func (d *Divider) Dragged(event *fyne.DragEvent) { d.moved(event.AbsolutePosition.X) }

// DragEnd implements fyne.Draggable.
func (d *Divider) DragEnd() { d.dropped() }

// DoubleTapped implements fyne.DoubleTappable.
func (d *Divider) DoubleTapped(*fyne.PointEvent) { d.reset() }

// Cursor implements desktop.Cursorable.
func (*Divider) Cursor() desktop.Cursor { return desktop.HResizeCursor }

// CreateRenderer implements fyne.Widget.
func (d *Divider) CreateRenderer() fyne.WidgetRenderer {
	width, height := Zoomed(4), Zoomed(36)
	grip := &canvas.Rectangle{CornerRadius: width / 2}
	return &renderer{d, []fyne.CanvasObject{grip}, fixedSize(0, 0), func(size fyne.Size) {
		if grip.FillColor = theme.Color(theme.ColorNameInputBorder); d.hovered {
			grip.FillColor = theme.Color(theme.ColorNamePrimary)
		}
		place(grip, (size.Width-width)/2, (size.Height-height)/2, width, height)
		grip.Refresh()
	}}
}
