package panel

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
)

// FocusRing outlines a control while it has the focus. Fyne only tints
// it, which cannot be seen at all on a main button.
type FocusRing struct {
	// Shown takes effect at the control's next refresh.
	Shown bool
}

// Around adds the ring to a control's renderer.
func (f *FocusRing) Around(control fyne.WidgetRenderer) fyne.WidgetRenderer {
	return &ringRenderer{WidgetRenderer: control, focus: f}
}

type ringRenderer struct {
	fyne.WidgetRenderer
	focus *FocusRing
	ring  canvas.Rectangle
}

func (r *ringRenderer) Objects() []fyne.CanvasObject {
	if !r.focus.Shown {
		return r.WidgetRenderer.Objects()
	}
	return append(slices.Clip(r.WidgetRenderer.Objects()), &r.ring)
}

const ringWidth = 2

func (r *ringRenderer) Layout(size fyne.Size) {
	r.WidgetRenderer.Layout(size)
	place(&r.ring, -ringWidth, -ringWidth, size.Width+2*ringWidth, size.Height+2*ringWidth)
}

func (r *ringRenderer) Refresh() {
	r.ring.StrokeColor, r.ring.StrokeWidth = theme.Color(theme.ColorNameForeground), ringWidth
	r.ring.CornerRadius = theme.Size(theme.SizeNameButtonRadius) + ringWidth
	r.WidgetRenderer.Refresh()
}

// NoTabStop keeps the focus off a list that other keys work. Fyne skips whatever says that it is disabled.
type NoTabStop struct{}

// Disabled implements fyne.Disableable.
func (NoTabStop) Disabled() bool { return true }

// Disable implements fyne.Disableable.
func (NoTabStop) Disable() {}

// Enable implements fyne.Disableable.
func (NoTabStop) Enable() {}

// NewFrame is container.NewBorder with Tab going in reading order, where that starts in the middle. Any edge may be nil.
func NewFrame(top, bottom, left, right, middle fyne.CanvasObject) *fyne.Container {
	parts := slices.DeleteFunc([]fyne.CanvasObject{top, left, middle, right, bottom}, func(part fyne.CanvasObject) bool { return part == nil })
	return container.New(layout.NewBorderLayout(top, bottom, left, right), parts...)
}
