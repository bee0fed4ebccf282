package picker

import (
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/wrap"
)

const (
	dialogWidth  = 740
	dialogHeight = 520
	windowMargin = 16
	placesWidth  = 150
	buttonWidth  = 96
)

// view holds the dialog's widgets.
type view struct {
	canvas          fyne.Canvas
	popUp, question *panel.PopUp
	restoreKeys     func()

	places    []Place
	placesBox *fyne.Container
	up        *button
	path      *widget.Label
	list      *fileList
	empty     *widget.RichText
	prompt    *widget.Label
	name      *nameField
	message   *widget.Label
	allFiles  *check
	accept    *button
	keep      *button // the question's safe answer
}

func (p *picker) build(on fyne.Canvas) {
	p.canvas = on
	p.placesBox = container.NewVBox()
	title := &widget.Label{Text: p.Words.Title, TextStyle: fyne.TextStyle{Bold: true}, SizeName: theme.SizeNameSubHeadingText}
	places := atLeast(placesWidth, container.NewVScroll(p.placesBox))
	browser := panel.NewFrame(p.buildPathBar(), nil, nil, nil, p.buildList())
	content := panel.NewFrame(title, p.buildFooter(), places, nil, browser)
	p.popUp = panel.NewPopUp(inset(content), on)
}

func (p *picker) buildPathBar() fyne.CanvasObject {
	p.up = newButton(p.Words.Up, theme.MoveUpIcon(), p.handleKey, p.goUp)
	p.up.Disable()
	p.path = &widget.Label{TextStyle: fyne.TextStyle{Bold: true}, Truncation: fyne.TextTruncateEllipsis}
	var folder fyne.CanvasObject
	if p.Saving {
		folder = newButton(p.Words.NewFolder, theme.FolderNewIcon(), p.handleKey, p.startNamingFolder)
	} else if p.Words.Folder != "" {
		folder = newButton(p.Words.Folder, theme.FolderOpenIcon(), p.handleKey, p.chooseFolder)
	}
	return panel.NewFrame(nil, nil, p.up, folder, p.path)
}

func (p *picker) buildList() fyne.CanvasObject {
	p.list = newFileList(p.handleKey, func() []entry { return p.listed }, p.Words.Date, p.clickRow)
	p.empty = newQuietText("")
	frame := &canvas.Rectangle{
		FillColor:    theme.Color(theme.ColorNameInputBackground),
		StrokeColor:  theme.Color(theme.ColorNameInputBorder),
		StrokeWidth:  1,
		CornerRadius: theme.InputRadiusSize(),
	}
	return container.NewStack(frame, container.NewCenter(p.empty), container.NewPadded(p.list))
}

func (p *picker) buildFooter() fyne.CanvasObject {
	p.prompt = &widget.Label{Text: p.Words.Name, Alignment: fyne.TextAlignTrailing}
	p.name = newNameField(p.handleKey, p.nameChanged)
	p.message = &widget.Label{Importance: widget.DangerImportance, Wrapping: fyne.TextWrapWord}
	p.allFiles = newCheck(p.Words.AllFiles, p.handleKey, func(bool) {
		p.filter()
		p.focusName()
	})
	p.allFiles.Hidden = len(p.endings) == 0
	p.accept = newButton(p.Words.Accept, nil, p.handleKey, p.submit)
	p.accept.Importance = widget.HighImportance
	buttons := buttonRow(newButton(p.Words.Cancel, nil, p.handleKey, p.cancel), p.accept)
	return container.NewVBox(
		panel.NewFrame(nil, nil, atLeast(placesWidth, p.prompt), nil, p.name),
		panel.NewFrame(nil, nil, atLeast(placesWidth, atBottom(p.allFiles)), atBottom(buttons), p.message),
	)
}

func atLeast(width float32, object fyne.CanvasObject) fyne.CanvasObject {
	strut := &canvas.Rectangle{}
	strut.SetMinSize(fyne.NewSize(panel.Zoomed(width), 0))
	return container.NewStack(strut, object)
}

// atBottom keeps a control where it is when a long message makes its row taller.
func atBottom(object fyne.CanvasObject) fyne.CanvasObject {
	return container.NewVBox(layout.NewSpacer(), object)
}

func inset(object fyne.CanvasObject) fyne.CanvasObject {
	const side = 14
	return container.New(layout.NewCustomPaddedLayout(side/2, side, side, side), object)
}

func buttonRow(cancel, accept *button) fyne.CanvasObject {
	return container.NewHBox(layout.NewSpacer(), atLeast(buttonWidth, cancel), atLeast(buttonWidth, accept))
}

func (p *picker) open() {
	p.popUp.Resize(p.fit(dialogWidth, dialogHeight))
	p.popUp.Show()
	p.borrowKeys()
}

func (v *view) fit(width, height float32) fyne.Size {
	return fyne.NewSize(panel.Zoomed(width), panel.Zoomed(height)).Min(v.canvas.Size().SubtractWidthHeight(2*windowMargin, 2*windowMargin))
}

// borrowKeys is for after a click on the background, when nothing has the
// focus and Fyne would send keys to the window beneath.
func (p *picker) borrowKeys() {
	onKey, onRune := p.canvas.OnTypedKey(), p.canvas.OnTypedRune()
	covered := func() bool { return p.Covered != nil && p.Covered() }
	p.restoreKeys = func() {
		p.canvas.SetOnTypedKey(onKey)
		p.canvas.SetOnTypedRune(onRune)
	}
	p.canvas.SetOnTypedKey(func(key *fyne.KeyEvent) {
		switch {
		case covered():
			onKey(key)
		case p.question == nil:
			p.focusName()
			p.name.TypedKey(key)
		default:
			p.canvas.Focus(p.keep)
			p.keep.TypedKey(key)
		}
	})
	p.canvas.SetOnTypedRune(func(r rune) {
		if covered() {
			onRune(r)
		} else if p.question == nil {
			p.focusName()
			p.name.TypedRune(r)
		}
	})
}

func (v *view) close() {
	v.popUp.Hide()
	v.restoreKeys()
}

func (v *view) focusName() { v.canvas.Focus(v.name) }

func (v *view) setName(name string) {
	v.name.replace(name)
	v.focusName()
}

func (v *view) showPrompt(prompt, accept string) {
	v.prompt.SetText(prompt)
	v.accept.SetText(accept)
	v.popUp.Content.Refresh()
}

func (v *view) showMessage(text string) {
	if text = wrap.Breakable(text); v.message.Text != text {
		v.message.SetText(text)
		v.popUp.Content.Refresh() // a long message takes room from the list
	}
}

func (p *picker) showList() {
	text := ""
	if len(p.listed) == 0 {
		text = p.Words.Empty
	}
	setQuietText(p.empty, text)
	p.list.ScrollToOffset(0)
	p.popUp.Content.Refresh()
}

func (p *picker) showDir() {
	room := p.path.Size().Width - 2*theme.InnerPadding()
	p.path.SetText(shorten(p.dir, func(text string) bool {
		return fyne.MeasureText(text, theme.TextSize(), p.path.TextStyle).Width <= room
	}))
	if isRoot(p.dir) {
		p.up.Disable()
	} else {
		p.up.Enable()
	}
	p.markPlace()
}

// shorten drops folders from the front of a path, whose end says the most.
func shorten(dir string, fits func(string) bool) string {
	const separator = string(filepath.Separator)
	parts := strings.Split(dir, separator)
	for i := 1; i < len(parts) && !fits(dir); i++ {
		dir = "…" + separator + strings.Join(parts[i:], separator)
	}
	return dir
}

func (p *picker) showPlaces(places []Place) {
	if p.closed {
		return
	}
	p.places = places
	for _, place := range places {
		shortcut := newButton(place.Label, p.iconOf(place), p.handleKey, func() { p.enter(place.Dir) })
		shortcut.Alignment = widget.ButtonAlignLeading
		p.placesBox.Add(shortcut)
	}
	p.markPlace()
	p.popUp.Content.Refresh()
}

func (p *picker) markPlace() {
	for i, object := range p.placesBox.Objects {
		if shortcut, ok := object.(*button); ok {
			shortcut.Importance = widget.LowImportance
			if p.places[i].Dir == p.dir {
				shortcut.Importance = widget.MediumImportance
			}
			shortcut.Refresh()
		}
	}
}

func (p *picker) iconOf(place Place) fyne.Resource {
	switch {
	case place.Label == p.Words.Home:
		return theme.HomeIcon()
	case place.Label == p.Words.Desktop:
		return theme.DesktopIcon()
	case place.Label == p.Words.Documents:
		return theme.DocumentIcon()
	case place.Label == p.Words.Downloads:
		return theme.DownloadIcon()
	case isRoot(place.Dir):
		return theme.StorageIcon()
	default:
		return theme.FolderIcon()
	}
}
