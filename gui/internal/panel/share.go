package panel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gomoku/gui/internal/palette"
)

// Share is a name over a bar that is filled in part, with a remark beside the bar, and advice beside the name where there is room.
type Share struct {
	widget.BaseWidget
	Name, Advice, Remark string
	share                float32
}

// NewShare takes a share from 0 to 1.
func NewShare(name, advice, remark string, share float32) *Share {
	s := &Share{Name: name, Advice: advice, Remark: remark, share: share}
	s.ExtendBaseWidget(s)
	return s
}

// CreateRenderer implements fyne.Widget.
func (s *Share) CreateRenderer() fyne.WidgetRenderer {
	thickness := Zoomed(6)
	name, advice, remark := boldText(14), smallText(), smallText()
	track, bar := &canvas.Rectangle{CornerRadius: thickness / 2}, &canvas.Rectangle{CornerRadius: thickness / 2}
	return &renderer{s, []fyne.CanvasObject{name, advice, remark, track, bar}, fixedSize(0, 42), func(size fyne.Size) {
		length, gap := Zoomed(120), Zoomed(Gap)
		place(name, 0, 0, size.Width, Zoomed(22))
		write(name, s.Name, theme.ColorNameForeground)
		x := name.MinSize().Width + 2*gap
		advice.Hidden = x+fyne.MeasureText(s.Advice, advice.TextSize, advice.TextStyle).Width+gap > size.Width
		place(advice, x, Zoomed(1), size.Width, Zoomed(22))
		write(advice, s.Advice, theme.ColorNameForeground)
		place(remark, length+gap, Zoomed(22), max(0, size.Width-length-gap), Zoomed(18))
		write(remark, s.Remark, palette.Quiet)
		track.FillColor, bar.FillColor = theme.Color(theme.ColorNameSelection), theme.Color(theme.ColorNamePrimary)
		place(track, 0, Zoomed(28), length, thickness)
		place(bar, 0, Zoomed(28), max(thickness, length*s.share), thickness)
		track.Refresh()
		bar.Refresh()
	}}
}
