package panel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gomoku/gui/internal/palette"
)

// pressable is the base of a widget that answers the pointer and never takes the keys.
type pressable struct {
	widget.BaseWidget
	OnTapped func()
	hovered  bool
}

func (p *pressable) Tapped(*fyne.PointEvent)        { p.OnTapped() }
func (p *pressable) Cursor() desktop.Cursor         { return desktop.PointerCursor }
func (p *pressable) MouseIn(*desktop.MouseEvent)    { p.hover(true) }
func (p *pressable) MouseMoved(*desktop.MouseEvent) {}
func (p *pressable) MouseOut()                      { p.hover(false) }

func (p *pressable) hover(over bool) {
	p.hovered = over
	p.Refresh()
}

// Chip is a round button with a label, an icon or both. It takes no keys.
type Chip struct {
	pressable
	// Bare leaves its fill out until the pointer is over it.
	Bare bool
	// Brief leaves the label out, and shows only the icon.
	Brief bool
	title string
	icon  fyne.Resource
	lit   bool
}

// NewChip returns a chip with no label yet. The icon may be nil.
func NewChip(icon fyne.Resource, tapped func()) *Chip {
	c := &Chip{pressable: pressable{OnTapped: tapped}, icon: icon}
	c.ExtendBaseWidget(c)
	return c
}

// Title returns the label.
func (c *Chip) Title() string { return c.title }

// Lit reports whether the chip is switched on.
func (c *Chip) Lit() bool { return c.lit }

// Set labels the chip, and switches it on or off.
func (c *Chip) Set(title string, lit bool) {
	if title != c.title || lit != c.lit {
		c.title, c.lit = title, lit
		c.Refresh()
	}
}

// CreateRenderer implements fyne.Widget.
func (c *Chip) CreateRenderer() fyne.WidgetRenderer {
	back, text, icon := &canvas.Rectangle{}, boldText(13.5), &canvas.Image{FillMode: canvas.ImageFillContain}
	margin, side := Zoomed(11), Zoomed(16)
	textX := margin
	if c.icon != nil {
		textX += side + Zoomed(5)
	}
	minSize := func() fyne.Size {
		if c.title == "" {
			return fyne.NewSquareSize(Zoomed(22))
		}
		if c.Brief {
			return fyne.NewSize(2*margin+side, Zoomed(26))
		}
		return fyne.NewSize(textX+fyne.MeasureText(c.title, text.TextSize, text.TextStyle).Width+1+margin, Zoomed(26))
	}
	return &renderer{c, []fyne.CanvasObject{back, icon, text}, minSize, func(size fyne.Size) {
		fill, ink, iconInk := theme.Color(theme.ColorNameButton), theme.ColorNameForeground, theme.ColorNamePrimary
		switch {
		case c.lit:
			fill, ink, iconInk = theme.Color(theme.ColorNamePrimary), theme.ColorNameForegroundOnPrimary, theme.ColorNameForegroundOnPrimary
		case c.hovered:
			fill = theme.Color(theme.ColorNameSelection)
		case c.Bare:
			fill, iconInk = nil, palette.Quiet
		}
		back.FillColor, back.CornerRadius = fill, size.Height/2
		back.Resize(size)
		back.Refresh()
		if c.icon != nil {
			place(icon, min(margin, (size.Width-side)/2), (size.Height-side)/2, side, side)
			icon.Resource = theme.NewColoredResource(c.icon, iconInk)
			icon.Refresh()
		}
		place(text, textX, 0, max(0, size.Width-textX-margin/2), size.Height)
		write(text, c.title, ink)
		text.Hidden = c.Brief
	}}
}

// DocumentTab is the tab of one open game or study.
type DocumentTab struct {
	pressable
	Close *Chip
	title string
	front bool
}

// NewDocumentTab returns a tab, which is in front or not for good.
func NewDocumentTab(title string, front bool, tapped, closed func()) *DocumentTab {
	t := &DocumentTab{pressable: pressable{OnTapped: tapped}, Close: NewChip(theme.CancelIcon(), closed), title: title, front: front}
	t.Close.Bare = true
	t.ExtendBaseWidget(t)
	return t
}

// Title returns the whole title, of which the tab may show only the start.
func (t *DocumentTab) Title() string { return t.title }

// CreateRenderer implements fyne.Widget.
func (t *DocumentTab) CreateRenderer() fyne.WidgetRenderer {
	corner := Zoomed(6)
	back, line, text := &canvas.Rectangle{TopLeftCornerRadius: corner, TopRightCornerRadius: corner}, &canvas.Rectangle{}, plainText(13)
	return &renderer{t, []fyne.CanvasObject{back, line, text, t.Close}, fixedSize(0, 26), func(size fyne.Size) {
		fill, edge, ink, thickness := theme.ColorNameDisabledButton, theme.ColorNameInputBorder, palette.Quiet, float32(1)
		switch {
		case t.front:
			fill, edge, ink, thickness = theme.ColorNameButton, theme.ColorNamePrimary, theme.ColorNameForeground, Zoomed(2)
		case t.hovered:
			fill = theme.ColorNameSelection
		}
		back.FillColor, line.FillColor = theme.Color(fill), theme.Color(edge)
		back.Resize(size)
		back.Refresh()
		place(line, 0, size.Height-thickness, size.Width, thickness)
		line.Refresh()
		margin, side := Zoomed(9), t.Close.MinSize().Width
		place(t.Close, size.Width-side-margin/3, (size.Height-side)/2, side, side)
		t.Close.Refresh()
		place(text, margin, 0, max(0, t.Close.Position().X-margin), size.Height)
		write(text, t.title, ink)
	}}
}
