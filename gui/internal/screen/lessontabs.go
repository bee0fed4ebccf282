package screen

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gomoku/gui/internal/command"
	"gomoku/gui/internal/palette"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/view"
)

// lessonTabs is the row of titles at the head of the side panel.
type lessonTabs struct {
	to    Listener
	box   *fyne.Container
	shown []lessonTab
}

type lessonTab struct {
	view.LessonTab
	title string
	open  bool
}

func newLessonTabs(to Listener) *lessonTabs {
	return &lessonTabs{to: to, box: container.New(layout.NewCustomPaddedHBoxLayout(0))}
}

func (t *lessonTabs) show(tabs []view.LessonTab, list command.List) {
	var wanted []lessonTab
	for _, tab := range tabs {
		c := list.Find(tab.Command)
		wanted = append(wanted, lessonTab{tab, c.ButtonLabel(), c.Checked})
	}
	if slices.Equal(wanted, t.shown) {
		return
	}
	t.shown, t.box.Objects = wanted, nil
	for _, each := range wanted {
		tab := panel.NewTab(each.title, func() { t.to.Perform(each.Command) })
		tab.Set(each.open)
		if t.box.Objects = append(t.box.Objects, tab); each.Done {
			t.box.Objects = append(t.box.Objects, widget.NewIcon(theme.NewColoredResource(theme.ConfirmIcon(), palette.GoodText)))
		}
	}
	t.box.Refresh()
}
