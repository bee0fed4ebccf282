package picker

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gomoku/gui/internal/panel"
)

// keyHandler sees a key before the focused widget does. Fyne hands keys to
// that widget alone, so each kind that can take the focus is wrapped here.
type keyHandler func(*fyne.KeyEvent) (handled bool)

type nameField struct {
	widget.Entry
	keys keyHandler
}

func newNameField(keys keyHandler, changed func(string)) *nameField {
	field := &nameField{keys: keys}
	field.OnChanged = changed
	field.Wrapping = fyne.TextWrap(fyne.TextTruncateClip)
	field.ExtendBaseWidget(field)
	return field
}

func (f *nameField) TypedKey(key *fyne.KeyEvent) {
	if !f.keys(key) {
		f.Entry.TypedKey(key)
	}
}

func (f *nameField) selectAll() { f.TypedShortcut(&fyne.ShortcutSelectAll{}) }

// replace shows text, selected. An entry keeps its old selection through
// SetText, so the End key drops that first.
func (f *nameField) replace(text string) {
	f.Entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEnd})
	f.SetText(text)
	f.selectAll()
}

type button struct {
	widget.Button
	keys keyHandler
	ring panel.FocusRing
}

func newButton(text string, icon fyne.Resource, keys keyHandler, tapped func()) *button {
	b := &button{keys: keys}
	b.Text, b.Icon, b.OnTapped = text, icon, tapped
	b.ExtendBaseWidget(b)
	return b
}

func (b *button) TypedKey(key *fyne.KeyEvent) {
	if key.Name == fyne.KeyReturn || key.Name == fyne.KeyEnter {
		b.Tapped(&fyne.PointEvent{})
	} else if !b.keys(key) {
		b.Button.TypedKey(key)
	}
}

func (b *button) FocusGained() {
	b.ring.Shown = true
	b.Button.FocusGained()
}

func (b *button) FocusLost() {
	b.ring.Shown = false
	b.Button.FocusLost()
}

func (b *button) CreateRenderer() fyne.WidgetRenderer {
	return b.ring.Around(b.Button.CreateRenderer())
}

type check struct {
	panel.Check
	keys keyHandler
}

func newCheck(text string, keys keyHandler, changed func(bool)) *check {
	c := &check{keys: keys}
	c.Text, c.OnChanged = text, changed
	c.ExtendBaseWidget(c)
	return c
}

func (c *check) TypedKey(key *fyne.KeyEvent) { c.keys(key) }

type fileList struct {
	widget.List
	panel.NoTabStop
	keys keyHandler
}

func newFileList(keys keyHandler, entries func() []entry, date func(time.Time) string, clicked func(int, fyne.Position)) *fileList {
	list := &fileList{keys: keys}
	list.HideSeparators = true
	list.Length = func() int { return len(entries()) }
	list.CreateItem = func() fyne.CanvasObject { return newRow(clicked) }
	list.UpdateItem = func(index int, item fyne.CanvasObject) {
		if r, ok := item.(*row); ok && index < len(entries()) {
			r.show(index, entries()[index], date)
		}
	}
	list.ExtendBaseWidget(list)
	return list
}

func (l *fileList) TypedKey(key *fyne.KeyEvent) { l.keys(key) }

// row is one line of the list. It takes its own clicks, because the list
// reports none on a row that is already selected.
type row struct {
	widget.BaseWidget
	index   int
	icon    *widget.Icon
	name    *widget.Label
	date    *widget.RichText
	clicked func(index int, where fyne.Position)
}

func newRow(clicked func(int, fyne.Position)) *row {
	r := &row{
		icon:    widget.NewIcon(theme.FileIcon()),
		name:    &widget.Label{Truncation: fyne.TextTruncateEllipsis},
		date:    newQuietText(""),
		clicked: clicked,
	}
	r.ExtendBaseWidget(r)
	return r
}

func (r *row) CreateRenderer() fyne.WidgetRenderer {
	clearOfScrollBar := layout.NewCustomPaddedLayout(0, 0, 0, theme.InnerPadding())
	date := container.New(clearOfScrollBar, r.date)
	return widget.NewSimpleRenderer(container.NewBorder(nil, nil, container.NewPadded(r.icon), date, r.name))
}

func (r *row) Tapped(event *fyne.PointEvent) { r.clicked(r.index, event.AbsolutePosition) }

func (r *row) show(index int, e entry, date func(time.Time) string) {
	r.index = index
	r.name.SetText(e.name)
	if e.isFolder {
		r.icon.SetResource(theme.NewPrimaryThemedResource(theme.FolderIcon()))
		setQuietText(r.date, "")
	} else {
		r.icon.SetResource(theme.FileIcon())
		setQuietText(r.date, date(e.modified))
	}
}

// newQuietText returns grey text. A label's own grey is that of a disabled
// control, which is too faint to read.
func newQuietText(text string) *widget.RichText {
	quiet := widget.NewRichText()
	setQuietText(quiet, text)
	return quiet
}

func setQuietText(quiet *widget.RichText, text string) {
	style := widget.RichTextStyle{ColorName: theme.ColorNamePlaceHolder, Inline: true}
	quiet.Segments = []widget.RichTextSegment{&widget.TextSegment{Text: text, Style: style}}
	quiet.Refresh()
}
