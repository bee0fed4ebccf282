package panel

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gomoku/gui/internal/palette"
)

// Invitation is an offer on one strip, with a chip to accept it and one to decline. It takes no keys.
type Invitation struct {
	widget.BaseWidget
	Accept, Decline *Chip
	text            string
}

// NewInvitation returns one that says nothing yet.
func NewInvitation(accepted, declined func()) *Invitation {
	v := &Invitation{Accept: NewChip(nil, accepted), Decline: NewChip(nil, declined)}
	v.Decline.Bare = true
	v.ExtendBaseWidget(v)
	return v
}

// Text returns the offer.
func (v *Invitation) Text() string { return v.text }

// Set words the offer and its answers.
func (v *Invitation) Set(text, accept, decline string) {
	if text != v.text {
		v.text = text
		v.Accept.Set(accept, true)
		v.Decline.Set(decline, false)
		v.Refresh()
	}
}

var afterQuestion = strings.NewReplacer("? ", "?\n", "？", "？\n")

// CreateRenderer implements fyne.Widget.
func (v *Invitation) CreateRenderer() fyne.WidgetRenderer {
	back, lines := rounded(), [2]*canvas.Text{smallText(), smallText()}
	return &renderer{v, []fyne.CanvasObject{back, lines[0], lines[1], v.Accept, v.Decline}, fixedSize(0, 26), func(size fyne.Size) {
		margin, inset := Zoomed(12), Zoomed(3)
		right := size.Width
		for _, chip := range []*Chip{v.Decline, v.Accept} {
			right -= chip.MinSize().Width + inset
			place(chip, right, inset, chip.MinSize().Width, size.Height-2*inset)
			chip.Refresh()
		}
		texts, height, width := [2]string{v.text}, size.Height, fyne.MeasureText(v.text, lines[0].TextSize, fyne.TextStyle{}).Width+1
		if room := max(0, right-margin-inset); width > room { // the question goes above its answer
			copy(texts[:], strings.SplitN(afterQuestion.Replace(v.text), "\n", 2))
			height, width = size.Height/2-1, room
		}
		left := max(0, right-width-2*margin)
		back.FillColor, back.CornerRadius = theme.Color(palette.InfoFill), size.Height/2
		place(back, left, 0, size.Width-left, size.Height)
		back.Refresh()
		for i, line := range lines {
			place(line, left+margin, float32(i)*height, width, height)
			write(line, texts[i], palette.InfoText)
		}
	}}
}
