package panel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"gomoku/core"
)

// SetEnabled repaints a control only if that changes it.
func SetEnabled(control fyne.Disableable, enabled bool) {
	switch {
	case enabled != control.Disabled():
	case enabled:
		control.Enable()
	default:
		control.Disable()
	}
}

// DialogButton and SmallButton are the least widths of buttons. A dialog's are as in the file picker.
const (
	DialogButton = 96
	SmallButton  = 56
)

// Wide keeps a button from shrinking to a label of one or two characters. The rest of a grid follows it.
func Wide(button fyne.CanvasObject, least float32) fyne.CanvasObject {
	strut := &canvas.Rectangle{}
	strut.SetMinSize(fyne.NewSize(Zoomed(least), 0))
	return container.NewStack(strut, button)
}

// ShareLayout fills a row: each object gets its own width and an equal share
// of what is left. It asks for no width, so a long label cannot move the board.
type ShareLayout struct{}

// MinSize is as high as the highest object.
func (ShareLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	var height float32
	for _, object := range objects {
		height = max(height, object.MinSize().Height)
	}
	return fyne.NewSize(0, height)
}

// ShareGap is the room between the objects of a ShareLayout.
const ShareGap = 6

// Layout shares the width out.
func (ShareLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	spare := size.Width + Zoomed(ShareGap)
	for _, object := range objects {
		spare -= object.MinSize().Width + Zoomed(ShareGap)
	}
	var x float32
	for _, object := range objects {
		width := object.MinSize().Width + spare/float32(len(objects))
		object.Move(fyne.NewPos(x, 0))
		object.Resize(fyne.NewSize(width, size.Height))
		x += width + Zoomed(ShareGap)
	}
}

// Gap is the usual room between two parts.
const Gap = 8

// Padded puts room around an object.
func Padded(object fyne.CanvasObject, top, bottom, left, right float32) fyne.CanvasObject {
	return container.New(layout.NewCustomPaddedLayout(Zoomed(top), Zoomed(bottom), Zoomed(left), Zoomed(right)), object)
}

// Arrows gives each arrow key its direction on the board.
var Arrows = map[fyne.KeyName]core.Direction{
	fyne.KeyLeft: {X: -1}, fyne.KeyRight: {X: 1}, fyne.KeyUp: {Y: 1}, fyne.KeyDown: {Y: -1},
}
