package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"gomoku/gui/internal/panel"
)

// tab names a page of the side panel.
type tab uint8

const (
	movesTab tab = iota
	analysisTab
	reviewTab
)

// page is one tab with what it shows.
type page struct {
	tab     tab
	title   string
	content fyne.CanvasObject
	label   *panel.Tab
}

// buildTabs returns the row of titles, and the stack of pages of which one is visible.
func (w *window) buildTabs(pages ...page) (titles, stack *fyne.Container) {
	titles, stack = container.New(layout.NewCustomPaddedHBoxLayout(0)), container.NewStack()
	for i, p := range pages {
		pages[i].label = panel.NewTab(p.title, func() { w.perform(&command{run: func() { w.openTab(p.tab) }}) })
		titles.Add(pages[i].label)
		stack.Add(p.content)
	}
	w.screen.pages = pages
	return titles, stack
}

func (w *window) openTab(open tab) {
	if open != w.screen.tab {
		w.frame.Canvas().Unfocus() // or a button of the page that is hidden would keep it
	}
	if w.screen.tab = open; open == reviewTab {
		w.thinking.endHunt() // the banner and the board are the review's now
	}
	w.draw()
}

// tabCommand is the keyboard's way to a page.
func (w *window) tabCommand(label string, open tab, key fyne.KeyName) *command {
	return &command{label: label, shortcut: control(key), run: func() { w.openTab(open) }}
}

func (w *window) drawTabs() {
	for _, p := range w.screen.pages {
		p.label.Set(p.tab == w.screen.tab)
		w.setVisible(p.content, p.tab == w.screen.tab)
	}
}

// setVisible shows or hides a part of the side panel, and lays the panel out again.
func (w *window) setVisible(part fyne.CanvasObject, visible bool) {
	switch {
	case visible == part.Visible():
		return
	case visible:
		part.Show()
	default:
		part.Hide()
	}
	w.screen.side.Refresh()
}
