package dialog

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gomoku/gui/internal/panel"
)

// NewPage returns a hidden pop-up that follows the window's size.
func (s *Stack) NewPage(content fyne.CanvasObject) *panel.PopUp {
	return panel.NewPopUp(container.New(fillLayout{s.Frame.Canvas()}, panel.Padded(content, 4, 14, 14, 14)), s.Frame.Canvas())
}

// PageTitle heads a page.
func PageTitle(text string) *widget.Label {
	return &widget.Label{Text: text, TextStyle: fyne.TextStyle{Bold: true}, SizeName: theme.SizeNameSubHeadingText, Truncation: fyne.TextTruncateEllipsis}
}

type fillLayout struct{ canvas fyne.Canvas }

func (f fillLayout) MinSize([]fyne.CanvasObject) fyne.Size {
	const margin, widest = 16, 1100
	size := f.canvas.Size().SubtractWidthHeight(2*margin, 2*margin)
	return fyne.NewSize(min(size.Width, panel.Zoomed(widest)), size.Height)
}

func (fillLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) { objects[0].Resize(size) }

// Browse is the Key of a page that has no list of its own.
func (s *Stack) Browse(content fyne.CanvasObject) func(fyne.KeyName) {
	return func(key fyne.KeyName) { s.browse(content, key) }
}
