package panel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gomoku/gui/internal/palette"
	"gomoku/gui/internal/view"
	"gomoku/gui/internal/wrap"
)

var tones = [...]struct{ fill, title, detail fyne.ThemeColorName }{
	view.Plain:   {palette.Card, theme.ColorNameForeground, palette.Quiet},
	view.Info:    {palette.InfoFill, palette.InfoText, palette.InfoText},
	view.Good:    {palette.GoodFill, palette.GoodText, palette.GoodText},
	view.Warning: {palette.WarnFill, palette.WarnText, palette.WarnText},
	view.Alarm:   {palette.AlarmFill, palette.AlarmText, palette.AlarmText},
	view.Triumph: {palette.GoldFill, palette.GoldText, palette.GoldText},
}

// Banner shows one message, and grows when it needs more lines.
type Banner struct {
	widget.BaseWidget
	message  view.Message
	reserved bool
	inset    float32
}

// NewBanner returns an empty banner.
func NewBanner() *Banner {
	banner := &Banner{}
	banner.ExtendBaseWidget(banner)
	return banner
}

// Message returns what the banner says.
func (b *Banner) Message() view.Message { return b.message }

// Set shows message.
func (b *Banner) Set(message view.Message) {
	if message != b.message {
		b.message = message
		b.Refresh()
	}
}

// Reserve keeps room for three large lines of detail, so that what is below stays still while messages change.
func (b *Banner) Reserve(reserved bool) { b.reserved = reserved }

// Inset keeps the text off a strip at the right edge.
func (b *Banner) Inset(width float32) {
	if width != b.inset {
		b.inset = width
		b.Refresh()
	}
}

// CreateRenderer implements fyne.Widget.
func (b *Banner) CreateRenderer() fyne.WidgetRenderer {
	const minHeight, reservedHeight, margin = 60, 112, 6
	title := &widget.TextSegment{Style: widget.RichTextStyle{TextStyle: fyne.TextStyle{Bold: true}}}
	detail, aside := &widget.TextSegment{}, &widget.TextSegment{Style: widget.RichTextStyle{SizeName: palette.SmallText}}
	back, text := rounded(), widget.NewRichText()
	text.Wrapping = fyne.TextWrapWord

	draw := func(size fyne.Size) {
		tone := tones[b.message.Tone]
		back.FillColor = theme.Color(tone.fill)
		back.Resize(size)
		back.Refresh()
		title.Text, title.Style.ColorName = wrap.Breakable(b.message.Title), tone.title
		title.Style.SizeName, detail.Style.SizeName = theme.SizeNameText, palette.SmallText
		if b.message.Tone == view.Triumph {
			title.Style.SizeName = theme.SizeNameSubHeadingText
		}
		detail.Text, detail.Style.ColorName = wrap.Breakable(b.message.Detail), tone.detail
		aside.Text, aside.Style.ColorName = wrap.Breakable(b.message.Aside), tone.detail
		if b.message.Large {
			title.Style.SizeName, detail.Style.SizeName, detail.Style.ColorName = palette.LargeText, palette.LargeText, theme.ColorNameForeground
		}
		text.Segments = []widget.RichTextSegment{title}
		for _, part := range []*widget.TextSegment{detail, aside} {
			if part.Text != "" {
				text.Segments = append(text.Segments, part)
			}
		}
		width := max(size.Width, Zoomed(Width)) - 2*margin - b.inset
		text.Resize(fyne.NewSize(width, text.Size().Height))
		text.Refresh()
		height := text.MinSize().Height
		place(text, margin, max(0, size.Height-height)/2, width, height)
	}
	minSize := func() fyne.Size {
		least := float32(minHeight)
		if b.reserved {
			least = reservedHeight
		}
		return fyne.NewSize(Zoomed(Width), max(least*textZoom(b), text.MinSize().Height))
	}
	return &renderer{b, []fyne.CanvasObject{back, text}, minSize, draw}
}
