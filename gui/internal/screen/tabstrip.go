package screen

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/view"
)

// TabStrip shows as many of the documents' tabs as can be read, the front one always among them.
type TabStrip struct {
	Tabs []*panel.DocumentTab
	More *panel.Chip // lists them all, and shows only when some do not fit

	to    Listener
	box   *fyne.Container
	shown []view.Tab
	first int // in sight
}

func newTabStrip(to Listener) *TabStrip {
	t := &TabStrip{to: to}
	t.More = panel.NewChip(theme.MenuDropDownIcon(), t.listAll)
	t.box = container.New(t)
	return t
}

func (t *TabStrip) show(tabs []view.Tab) {
	if slices.Equal(tabs, t.shown) {
		return
	}
	t.shown, t.Tabs, t.box.Objects = tabs, nil, []fyne.CanvasObject{t.More}
	for _, tab := range tabs {
		label := panel.NewDocumentTab(tab.Title, tab.Active, func() { t.to.Perform(tab.Show) }, func() { t.to.Perform(tab.Close) })
		t.Tabs, t.box.Objects = append(t.Tabs, label), append(t.box.Objects, label)
	}
	t.More.Set(strconv.Itoa(len(tabs)), false)
	t.box.Refresh()
}

func (t *TabStrip) listAll() {
	const longest = 40
	menu := fyne.NewMenu("")
	for _, tab := range t.shown {
		title := []rune(tab.Title)
		if len(title) > longest {
			title = append(title[:longest], '…')
		}
		menu.Items = append(menu.Items, &fyne.MenuItem{Label: string(title), Checked: tab.Active, Action: func() { t.to.Perform(tab.Show) }})
	}
	widget.ShowPopUpMenuAtRelativePosition(menu, fyne.CurrentApp().Driver().CanvasForObject(t.More), fyne.NewPos(0, t.More.Size().Height), t.More)
}

// MinSize implements fyne.Layout.
func (*TabStrip) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

// Layout implements fyne.Layout.
func (t *TabStrip) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	narrowest, widest, gap := panel.Zoomed(112), panel.Zoomed(210), panel.Zoomed(3)
	room, count := size.Width+gap, len(t.Tabs)
	if t.More.Hidden = float32(count)*narrowest <= room; !t.More.Hidden {
		width := t.More.MinSize().Width
		place(t.More, size.Width-width, gap, width, size.Height-2*gap)
		room -= width + gap
		count = min(count, max(1, int(room/narrowest)))
	}
	front := slices.IndexFunc(t.shown, func(tab view.Tab) bool { return tab.Active })
	t.first = max(0, min(max(t.first, front-count+1), front, len(t.Tabs)-count))
	width := max(gap, min(widest, room/float32(max(1, count))))
	for i, tab := range t.Tabs {
		if tab.Hidden = i < t.first || i >= t.first+count; !tab.Hidden {
			place(tab, float32(i-t.first)*width, 1, width-gap, size.Height-2)
		}
	}
}

func place(object fyne.CanvasObject, x, y, width, height float32) {
	object.Move(fyne.NewPos(x, y))
	object.Resize(fyne.NewSize(width, height))
}
