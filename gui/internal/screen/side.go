package screen

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"gomoku/gui/internal/panel"
)

// sideLayout sizes a side panel. In a short window it flattens the cards and
// closes the gaps of the panel's top, so that the list under it keeps its rows.
type sideLayout struct {
	top     *fyne.Container
	cards   []*panel.Card
	compact bool
	// spare, unless it is nil, is a part of top that a short window leaves out.
	spare fyne.CanvasObject
}

func fitSide(side, top *fyne.Container, cards ...*panel.Card) *fyne.Container {
	return container.New(&sideLayout{top: top, cards: cards}, side)
}

// setSpare says whether a part of the top of a fitted side may be left out.
func setSpare(fitted *fyne.Container, part fyne.CanvasObject, spare bool) {
	l := fitted.Layout.(*sideLayout)
	if l.spare = nil; spare {
		l.spare = part
	}
	setVisible(fitted, part, !spare || !l.compact)
}

func (*sideLayout) MinSize(objects []fyne.CanvasObject) fyne.Size { return objects[0].MinSize() }

func (l *sideLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	const roomy = 640
	side, compact := objects[0], size.Height < panel.Zoomed(roomy)
	if l.spare != nil {
		setVisible(side, l.spare, !compact)
	}
	if compact == l.compact {
		side.Resize(size)
		return
	}
	l.compact, l.top.Layout = compact, layout.NewCustomPaddedVBoxLayout(panel.Zoomed(panel.Gap))
	if compact {
		l.top.Layout = layout.NewCustomPaddedVBoxLayout(panel.Zoomed(panel.Gap / 2))
	}
	for _, card := range l.cards {
		card.Flatten(compact)
	}
	side.Resize(size)
	side.Refresh()
}
