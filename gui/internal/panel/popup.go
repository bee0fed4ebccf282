package panel

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// PopUp is a modal pop-up that gives up the focus as it closes. Fyne's own does not,
// so the cursor of an entry in it blinks on, and repaints the window, for a minute.
type PopUp struct {
	*widget.PopUp
	overlay fyne.CanvasObject
}

// NewPopUp returns a hidden pop-up around content.
func NewPopUp(content fyne.CanvasObject, on fyne.Canvas) *PopUp {
	return &PopUp{PopUp: widget.NewModalPopUp(content, on)}
}

// Show lays the pop-up over all others.
func (p *PopUp) Show() {
	p.PopUp.Show()
	p.overlay = p.Canvas.Overlays().Top()
}

// Hide closes the pop-up and all that lies over it.
func (p *PopUp) Hide() {
	overlays := p.Canvas.Overlays()
	for slices.Contains(overlays.List(), p.overlay) {
		p.Canvas.Unfocus() // of the topmost only
		overlays.Remove(overlays.Top())
	}
	p.PopUp.Hide()
}
