package panel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"gomoku/gui/internal/palette"
)

// Caption is one line of secondary text.
type Caption struct {
	widget.BaseWidget
	text  string
	width float32
	align fyne.TextAlign
}

// NewCaption returns an empty caption that asks for the given width, whatever it says.
func NewCaption(width float32, align fyne.TextAlign) *Caption {
	caption := &Caption{width: width, align: align}
	caption.ExtendBaseWidget(caption)
	return caption
}

// Text returns what the caption says.
func (c *Caption) Text() string { return c.text }

// Set shows text.
func (c *Caption) Set(text string) {
	if text != c.text {
		c.text = text
		c.Refresh()
	}
}

// CreateRenderer implements fyne.Widget.
func (c *Caption) CreateRenderer() fyne.WidgetRenderer {
	text := smallText()
	text.Alignment = c.align
	return &renderer{c, []fyne.CanvasObject{text}, fixedSize(c.width, 19), func(size fyne.Size) {
		text.Resize(size)
		write(text, c.text, palette.Quiet)
	}}
}
