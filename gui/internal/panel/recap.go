package panel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gomoku/gui/internal/palette"
	"gomoku/gui/internal/view"
	"gomoku/gui/internal/wrap"
)

// Recap is the card that sums a game up: a banner, and under it two sentences with their headings. Each of the three has a button.
// While it has nothing to say, it is the banner alone.
type Recap struct {
	widget.BaseWidget
	banner  *Banner
	buttons [3]fyne.CanvasObject
	shown   view.Recap
}

// NewRecap lays the buttons out while they are visible, from the top down.
func NewRecap(banner *Banner, buttons [3]fyne.CanvasObject) *Recap {
	r := &Recap{banner: banner, buttons: buttons}
	r.ExtendBaseWidget(r)
	return r
}

// Set follows any change of the banner or the buttons.
func (r *Recap) Set(recap view.Recap) {
	if recap != r.shown || r.MinSize().Height != r.Size().Height {
		r.shown = recap
		r.Refresh()
	}
}

// recapPart is a heading, with room for a button at its right, over a sentence.
type recapPart struct {
	heading  *canvas.Text
	sentence *widget.TextSegment
	text     *widget.RichText
}

func newRecapPart() recapPart {
	sentence := &widget.TextSegment{Style: widget.RichTextStyle{SizeName: palette.LargeText}}
	part := recapPart{boldText(14), sentence, widget.NewRichText(sentence)}
	part.text.Wrapping = fyne.TextWrapWord
	return part
}

const recapMargin, recapButton = 6, 28

// draw returns the height that the part takes.
func (p recapPart) draw(part view.RecapPart, button fyne.CanvasObject, y, width float32) float32 {
	if p.text.Hidden, p.heading.Hidden = part.Heading == "", part.Heading == ""; p.text.Hidden {
		return 0
	}
	margin, row, pad := Zoomed(recapMargin), Zoomed(recapButton), theme.InnerPadding()
	taken := placeAtRight(button, y+margin, width)
	place(p.heading, recapMargin+pad, y+margin, width-taken-recapMargin-pad, row)
	write(p.heading, part.Heading, palette.InfoText)
	p.sentence.Text = wrap.Breakable(part.Text)
	p.text.Resize(fyne.NewSize(width-2*recapMargin, p.text.Size().Height))
	p.text.Refresh()
	height := p.text.MinSize().Height
	place(p.text, recapMargin, y+margin+row-pad, width-2*recapMargin, height)
	return margin + row + height - 1.5*pad
}

// placeAtRight returns the width that a button takes.
func placeAtRight(button fyne.CanvasObject, y, width float32) float32 {
	if !button.Visible() {
		return 0
	}
	own, margin := max(button.MinSize().Width, Zoomed(80)), Zoomed(8)
	place(button, width-own-margin, y, own, Zoomed(recapButton))
	return own + margin
}

// CreateRenderer implements fyne.Widget.
func (r *Recap) CreateRenderer() fyne.WidgetRenderer {
	back, moment, practice := rounded(), newRecapPart(), newRecapPart()
	objects := []fyne.CanvasObject{back, r.banner, moment.text, practice.text, moment.heading, practice.heading, r.buttons[0], r.buttons[1], r.buttons[2]}
	var partsHeight float32
	minSize := func() fyne.Size { return r.banner.MinSize().AddWidthHeight(0, partsHeight) }
	return &renderer{r, objects, minSize, func(size fyne.Size) {
		width := max(size.Width, Zoomed(Width))
		r.banner.Inset(max(0, placeAtRight(r.buttons[0], Zoomed(16), width)-Zoomed(12)))
		r.banner.Resize(fyne.NewSize(width, r.banner.Size().Height))
		top := r.banner.MinSize().Height
		r.banner.Resize(fyne.NewSize(width, top))
		partsHeight = moment.draw(r.shown.Moment, r.buttons[1], top, width)
		if partsHeight += practice.draw(r.shown.Practice, r.buttons[2], top+partsHeight, width); partsHeight > 0 {
			partsHeight += Zoomed(recapMargin)
		}
		if back.FillColor = nil; partsHeight > 0 {
			back.FillColor = theme.Color(palette.InfoFill)
		}
		back.Resize(size)
		back.Refresh()
	}}
}
