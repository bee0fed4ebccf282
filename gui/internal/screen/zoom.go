package screen

import "fyne.io/fyne/v2"

// zooms are the sizes of text and controls, each with the least window that gets it.
// They are few, since Fyne reads its fonts again at each change.
var zooms = []struct {
	zoom   float32
	window fyne.Size
}{
	{0.625, fyne.Size{}},
	{0.8, fyne.NewSize(620, 440)},
	{1, fyne.NewSize(780, 550)},
	{1.3, fyne.NewSize(1400, 930)},
	{1.75, fyne.NewSize(1900, 1260)},
	{2.5, fyne.NewSize(2700, 1800)},
}

// ZoomFor returns the zoom that suits a window. Where the desktop's scale leaves
// too little room it takes some of that back, but text never gets fewer pixels than at scale 1.
func ZoomFor(window fyne.Size, scale float32) (zoom float32) {
	for _, step := range zooms {
		legible := step.zoom >= 1 || step.zoom*scale >= 1
		if legible && (zoom == 0 || window.Width >= step.window.Width && window.Height >= step.window.Height) {
			zoom = step.zoom
		}
	}
	return zoom
}
