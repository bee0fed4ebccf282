// Package screen draws a view.Screen with widgets, and reports what the player does. Each widget repaints only what has changed.
package screen

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"gomoku/core"
	"gomoku/gui/internal/board"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/view"
)

// Listener hears what the player does.
type Listener interface {
	Handle(view.Event)
	Perform(command.ID)
}

// Screen is the window's content, in one language. Its widgets are exported for tests to read.
type Screen struct {
	Content fyne.CanvasObject
	Board   *board.Board
	Top     *TopBar
	Class   *ClassBar // in the top bar's stead on a full screen
	Divider *panel.Divider
	Record  *Record
	Lesson  *Lesson // nil until one is shown
	// OnDivided gets the side panel's share of the width after a drag, in per cent, or 0 for the automatic one.
	OnDivided func(share int)
	// OnResized is called while the content is laid out, so it must change nothing at once.
	OnResized func()

	frame      frame
	words      *i18n.Words
	to         Listener
	bars, side *fyne.Container // each holds the Record's part or the Lesson's
}

// New returns an empty screen.
func New(words *i18n.Words, to Listener) *Screen {
	s := &Screen{Board: board.New(), Top: newTopBar(to), Class: newClassBar(words, to), Record: newRecord(words, to), words: words, to: to}
	s.OnDivided, s.OnResized = func(int) {}, func() {}
	s.Board.OnTapped = func(p core.Point) { to.Handle(view.Chose{Point: p}) }
	s.Board.OnHovered = func(p *core.Point) { to.Handle(view.Pointed{Point: p}) }
	s.Board.OnScrolled = func(by int) { to.Handle(view.Stepped{By: by}) }
	s.bars, s.side = container.NewStack(s.Record.bar), container.NewStack(s.Record.fitted)
	s.Divider = panel.NewDivider(s.frame.drag, func() { s.OnDivided(s.frame.share) }, func() { s.OnDivided(0) })
	s.frame.Screen = s
	s.Content = container.New(&s.frame, s.side, s.Board, s.bars, s.Top.box, s.Class.box, s.Divider) // Tab goes to the banner's buttons first
	return s
}

// Show has no effects but on the widgets.
func (s *Screen) Show(shown *view.Screen) {
	s.Board.SetView(shown.Board)
	s.Top.show(shown)
	s.Class.show(shown)
	s.frame.show(shown)
	if shown.Lesson == nil {
		s.hold(s.Record.bar, s.Record.fitted)
		s.Record.show(shown)
		return
	}
	if s.Lesson == nil {
		s.Lesson = newLesson(s.to)
	}
	s.hold(s.Lesson.bar, s.Lesson.fitted)
	s.Lesson.show(shown)
}

func (s *Screen) hold(bar, side fyne.CanvasObject) {
	if s.bars.Objects[0] != bar {
		unfocus(s.Content)
		s.bars.Objects[0], s.side.Objects[0] = bar, side
		s.Content.Refresh()
	}
}

// unfocus gives the keys back to the board. Otherwise a button that is hidden would keep them.
func unfocus(part fyne.CanvasObject) {
	if canvas := fyne.CurrentApp().Driver().CanvasForObject(part); canvas != nil && canvas.Overlays().Top() == nil {
		canvas.Unfocus()
	}
}

// setVisible shows or hides a part of a container, and lays that out again.
func setVisible(in, part fyne.CanvasObject, visible bool) {
	switch {
	case visible == part.Visible():
		return
	case visible:
		part.Show()
	default:
		part.Hide()
	}
	in.Refresh()
}

func column(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedVBoxLayout(panel.Zoomed(gap)), objects...)
}
