package screen

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gomoku/gui/internal/command"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/view"
)

// Workbench is the side panel's fourth page, and its tab. It has no widgets until a mode gives it parts.
type Workbench struct {
	Tab   *panel.Tab // nil while there is no such page
	Close *panel.Button
	// Parts holds a widget for each view.Part, and Foot those of the rows of buttons that end the page.
	Parts, Foot *fyne.Container

	to        Listener
	id        view.WorkbenchID
	widgets   []partWidget
	heights   []float32
	focus     int // the last view.Input.Focus
	tab, page *fyne.Container
}

func newWorkbench(to Listener) *Workbench {
	return &Workbench{to: to, tab: container.New(layout.NewCustomPaddedHBoxLayout(0)), page: container.NewStack()}
}

func (w *Workbench) showTab(title string, open bool) (changed bool) {
	switch {
	case title == "":
		changed = w.Tab != nil
		w.Tab, w.Close, w.tab.Objects = nil, nil, nil
		return changed
	case w.Tab == nil || w.Tab.Title() != title:
		w.Tab = panel.NewTab(title, func() { w.to.Perform(view.WorkbenchPage.Command()) })
		w.Close = panel.NewButton("", func() {
			unfocus(w.tab)
			w.to.Perform(view.CloseWorkbench)
		})
		w.Close.Icon, w.Close.Importance = theme.CancelIcon(), widget.LowImportance
		w.tab.Objects, changed = []fyne.CanvasObject{w.Tab, container.NewGridWrap(fyne.NewSquareSize(w.Tab.MinSize().Height), w.Close)}, true
	}
	w.Tab.Set(open)
	return changed
}

func (w *Workbench) show(shown *view.Workbench, list command.List) {
	same := shown.ID == w.id && slices.EqualFunc(shown.Parts, w.widgets, func(p view.Part, w partWidget) bool { return p.Kind() == w.kind })
	if !same {
		w.rebuild(shown)
	}
	var heights []float32
	for i, part := range shown.Parts {
		object := w.widgets[i].object
		w.widgets[i].show(part, list)
		if heights = append(heights, object.MinSize().Height); !object.Visible() {
			heights = append(heights, 0)
		} else if stretchy, is := object.(panel.Stretchy); is {
			heights = append(heights, stretchy.FullHeight())
		}
	}
	if !same || !slices.Equal(heights, w.heights) {
		w.heights = heights
		w.page.Refresh()
		w.Parts.Refresh()
	}
}

// focusInput is given a part of the window that has been drawn, since Fyne knows the canvas of no other.
func (w *Workbench) focusInput(shown *view.Workbench, drawn fyne.CanvasObject) {
	focus := 0
	for i, part := range shown.Parts {
		if input, is := part.(view.Input); is && input.Focus != 0 {
			canvas, field := fyne.CurrentApp().Driver().CanvasForObject(drawn), w.widgets[i].object.(*panel.Input)
			if focus = input.Focus; focus != w.focus && canvas != nil && canvas.Overlays().Top() == nil {
				canvas.Focus(field)
				field.TypedShortcut(&fyne.ShortcutSelectAll{})
			}
		}
	}
	w.focus = focus
}

// rebuild keeps each widget that the same page can use again, so that a table stays where it is scrolled to.
func (w *Workbench) rebuild(shown *view.Workbench) {
	if w.Parts == nil {
		w.Parts, w.Foot = container.New(panel.Stretch{}), column(panel.Gap/2)
		w.page.Add(panel.NewFrame(nil, w.Foot, nil, nil, panel.NewSheet(w.Parts)))
	}
	old := w.widgets
	w.widgets, w.Parts.Objects, w.Foot.Objects = nil, nil, nil
	foot := len(shown.Parts)
	for foot > 0 && shown.Parts[foot-1].Kind() == view.ButtonsPart {
		foot--
	}
	for i, part := range shown.Parts {
		var made partWidget
		if at := slices.IndexFunc(old, func(w partWidget) bool { return w.kind == part.Kind() }); at >= 0 && shown.ID == w.id {
			made = old[at]
			old = slices.Delete(old, at, at+1)
		} else {
			made = partWidgets[part.Kind()](w.to)
			made.kind = part.Kind()
		}
		if w.widgets = append(w.widgets, made); i < foot {
			w.Parts.Objects = append(w.Parts.Objects, made.object)
		} else {
			w.Foot.Objects = append(w.Foot.Objects, made.object)
		}
	}
	if w.id = shown.ID; len(old) > 0 {
		unfocus(w.page)
	}
}
