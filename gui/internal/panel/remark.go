package panel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"gomoku/gui/internal/palette"
	"gomoku/gui/internal/wrap"
)

// Remark is a paragraph of secondary text that takes no room while it is empty.
type Remark struct{ widget.Label }

// NewRemark returns an empty remark.
func NewRemark() *Remark {
	r := &Remark{widget.Label{Wrapping: fyne.TextWrapWord, SizeName: palette.SmallText}}
	r.ExtendBaseWidget(r)
	return r
}

// Set shows text.
func (r *Remark) Set(text string) {
	if text = wrap.Breakable(text); text != r.Text {
		r.SetText(text)
	}
}

// MinSize implements fyne.CanvasObject.
func (r *Remark) MinSize() fyne.Size {
	if r.Text == "" {
		return fyne.Size{}
	}
	return r.Label.MinSize()
}

// Set labels the button, and makes it stand out or not.
func (b *Button) Set(label string, prominent bool) {
	importance := widget.MediumImportance
	if prominent {
		importance = widget.HighImportance
	}
	if label != b.Text || importance != b.Importance {
		b.Text, b.Importance = label, importance
		b.Refresh()
	}
}
