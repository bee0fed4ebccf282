package screen

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/layout"

	"gomoku/gui/internal/command"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/view"
)

// Recap is the card after a game, with its buttons.
type Recap struct {
	Card    *panel.Recap
	Buttons [3]*ButtonRow
}

func newRecap(banner *panel.Banner, to Listener, guard *doubleClickGuard) *Recap {
	r := &Recap{}
	var boxes [3]fyne.CanvasObject
	for i := range r.Buttons {
		r.Buttons[i] = newButtonRow(to, guard)
		r.Buttons[i].box.Layout = layout.NewStackLayout()
		boxes[i] = r.Buttons[i].box
	}
	r.Card = panel.NewRecap(banner, boxes)
	return r
}

func (r *Recap) show(recap *view.Recap, list command.List) {
	for i, id := range recap.Buttons() {
		r.Buttons[i].show(view.Row(id), list)
	}
	r.Card.Set(*recap)
}
