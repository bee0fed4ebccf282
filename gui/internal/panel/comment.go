package panel

import (
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gomoku/gui/internal/palette"
	"gomoku/gui/internal/wrap"
)

// maxComment bounds the characters laid out, and so the time that one step can take.
const maxComment = 6000

// Comment shows what a record says about a position, as plain text.
type Comment struct {
	widget.BaseWidget
	text   string
	label  *widget.Label
	scroll *container.Scroll
}

// NewComment returns an empty box.
func NewComment() *Comment {
	c := &Comment{label: &widget.Label{Wrapping: fyne.TextWrapWord, SizeName: palette.SmallText}}
	c.scroll = container.NewVScroll(c.label)
	c.ExtendBaseWidget(c)
	return c
}

// Text returns what the box shows.
func (c *Comment) Text() string { return c.label.Text }

// Set shows text from its start.
func (c *Comment) Set(text string) {
	if text == c.text {
		return
	}
	c.text = text
	if runes := []rune(text[:min(len(text), 4*maxComment+4)]); len(runes) > maxComment {
		text = string(runes[:maxComment]) + "…"
	}
	c.label.SetText(strings.Map(func(r rune) rune {
		if r != '\n' && unicode.IsControl(r) {
			return ' '
		}
		return r
	}, wrap.Breakable(strings.TrimSpace(text))))
	c.scroll.ScrollToTop()
	c.scroll.Refresh()
}

// Enlarge sets the text in a size that a class can read, or in the usual one.
func (c *Comment) Enlarge(large bool) {
	name := palette.SmallText
	if large {
		name = theme.SizeNameSubHeadingText
	}
	if name != c.label.SizeName {
		c.label.SizeName = name
		c.scroll.Refresh()
	}
}

// Turn scrolls by most of the box's height: down for 1, and up for -1.
func (c *Comment) Turn(direction int) {
	const share = 0.7
	c.scroll.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.Delta{DY: -share * c.scroll.Size().Height * float32(direction)}})
}

// CreateRenderer implements fyne.Widget.
func (c *Comment) CreateRenderer() fyne.WidgetRenderer {
	margin := Zoomed(3)
	back := rounded()
	return &renderer{c, []fyne.CanvasObject{back, c.scroll}, fixedSize(Width, 0), func(size fyne.Size) {
		back.FillColor = theme.Color(palette.Card)
		back.Resize(size)
		back.Refresh()
		place(c.scroll, margin, margin, size.Width-2*margin, size.Height-2*margin)
	}}
}

// OverComment lays out a list and, under it, a Comment. Either may be hidden.
type OverComment struct{}

// MinSize implements fyne.Layout.
func (OverComment) MinSize(objects []fyne.CanvasObject) fyne.Size { return objects[0].MinSize() }

// Layout implements fyne.Layout.
func (OverComment) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	const share = 0.34
	gap, most := Zoomed(6), Zoomed(220)
	list := size.Height
	if !objects[0].Visible() {
		place(objects[1], 0, 0, size.Width, size.Height)
	} else if objects[1].Visible() {
		height := min(share*size.Height, most)
		list -= height + gap
		place(objects[1], 0, list+gap, size.Width, height)
	}
	place(objects[0], 0, 0, size.Width, list)
}
