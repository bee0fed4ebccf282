package panel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gomoku/gui/internal/palette"
)

// Tab is the title of one page of the side panel. The open page's is bold and underlined.
type Tab struct {
	widget.BaseWidget
	title  string
	tapped func()
	open   bool
}

// NewTab returns the title of a closed page.
func NewTab(title string, tapped func()) *Tab {
	tab := &Tab{title: title, tapped: tapped}
	tab.ExtendBaseWidget(tab)
	return tab
}

// Set says whether the tab's page is open.
func (t *Tab) Set(open bool) {
	if open != t.open {
		t.open = open
		t.Refresh()
	}
}

// Title returns the tab's words.
func (t *Tab) Title() string { return t.title }

// Tapped implements fyne.Tappable.
func (t *Tab) Tapped(*fyne.PointEvent) { t.tapped() }

// Cursor implements desktop.Cursorable.
func (t *Tab) Cursor() desktop.Cursor { return desktop.PointerCursor }

// CreateRenderer implements fyne.Widget.
func (t *Tab) CreateRenderer() fyne.WidgetRenderer {
	height, margin, thickness := Zoomed(26), Zoomed(6), Zoomed(2)
	text, line := &canvas.Text{TextSize: Zoomed(13.5), Alignment: fyne.TextAlignCenter}, &canvas.Rectangle{CornerRadius: 1}
	width := fyne.MeasureText(t.title, text.TextSize, fyne.TextStyle{Bold: true}).Width + 2*margin
	return &renderer{t, []fyne.CanvasObject{text, line}, func() fyne.Size { return fyne.NewSize(width, height) }, func(size fyne.Size) {
		ink := palette.Quiet
		if line.FillColor = nil; t.open {
			ink, line.FillColor = theme.ColorNamePrimary, theme.Color(theme.ColorNamePrimary)
		}
		text.TextStyle.Bold = t.open
		place(text, 0, 0, size.Width, size.Height-2*thickness)
		write(text, t.title, ink)
		place(line, margin/2, size.Height-thickness, size.Width-margin, thickness)
		line.Refresh()
	}}
}
