package gamesetup

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gomoku/gui/internal/panel"
)

// fold is a part of a form that stays out of sight until its button is pressed.
type fold struct {
	button  *panel.Button
	content *fyne.Container
}

func newFold(title string, content *fyne.Container) *fold {
	button := panel.NewButton(title, nil)
	button.Importance = widget.LowImportance
	return &fold{button, content}
}

// exclusive lets one fold be open at a time, since a small window has room for no more. Unfold takes nil for none.
func exclusive(changed func(anyOpen bool), folds ...*fold) (unfold func(*fold)) {
	unfold = func(open *fold) {
		for _, each := range folds {
			if each.content.Hidden = each != open; each == open {
				each.button.SetIcon(theme.MenuDropDownIcon())
			} else {
				each.button.SetIcon(theme.MenuExpandIcon())
			}
		}
		changed(open != nil)
	}
	for _, each := range folds {
		each.button.OnTapped = func() {
			if each.content.Hidden {
				unfold(each)
			} else {
				unfold(nil)
			}
		}
	}
	return unfold
}
