package panel

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gomoku/gui/internal/palette"
)

// Caption is one line of secondary text.
type Caption struct {
	widget.BaseWidget
	text  string
	width float32
	align fyne.TextAlign
	warns bool
	// facts lets the text go on in a second line, which starts at folded.
	facts  bool
	folded int
}

// NewCaption returns an empty caption that asks for the given width, whatever it says.
func NewCaption(width float32, align fyne.TextAlign) *Caption {
	caption := &Caption{width: Zoomed(width), align: align}
	caption.ExtendBaseWidget(caption)
	return caption
}

// factGap is what i18n.Join puts between facts.
const factGap = " · "

// NewFacts returns a caption as wide as the side panel, which takes a second line for the facts that do not fit.
func NewFacts() *Caption {
	caption := NewCaption(Width, fyne.TextAlignLeading)
	caption.facts = true
	return caption
}

// Text returns what the caption says.
func (c *Caption) Text() string { return c.text }

// Set shows text.
func (c *Caption) Set(text string) { c.show(text, false) }

// Warn shows text so that it is noticed.
func (c *Caption) Warn(text string) { c.show(text, true) }

func (c *Caption) show(text string, warns bool) {
	if text == c.text && warns == c.warns {
		return
	}
	c.text, c.warns, c.folded = text, warns, 0
	for c.facts && strings.Contains(text, factGap) && fyne.MeasureText(text, theme.Size(palette.SmallText), fyne.TextStyle{}).Width > c.width {
		c.folded = strings.LastIndex(text, factGap)
		text = text[:c.folded]
	}
	c.Refresh()
}

func (c *Caption) lines() (first, second string) {
	if c.folded == 0 {
		return c.text, ""
	}
	return c.text[:c.folded], c.text[c.folded+len(factGap):]
}

// CreateRenderer implements fyne.Widget.
func (c *Caption) CreateRenderer() fyne.WidgetRenderer {
	lineHeight := Zoomed(19)
	texts := [2]*canvas.Text{smallText(), smallText()}
	secondHeight := func() float32 { return lineHeight * float32(min(c.folded, 1)) }
	minSize := func() fyne.Size { return fyne.NewSize(c.width, lineHeight+secondHeight()) }
	return &renderer{c, []fyne.CanvasObject{texts[0], texts[1]}, minSize, func(size fyne.Size) {
		ink := palette.Quiet
		if c.warns {
			ink = palette.WarnText
		}
		place(texts[0], 0, 0, size.Width, size.Height-secondHeight())
		place(texts[1], 0, size.Height-secondHeight(), size.Width, secondHeight())
		first, second := c.lines()
		for i, line := range []string{first, second} {
			texts[i].Alignment, texts[i].TextStyle.Bold = c.align, c.warns
			write(texts[i], line, ink)
		}
	}}
}
