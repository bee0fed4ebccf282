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
	Record  *Record
	Lesson  *Lesson // nil until one is shown

	words      *i18n.Words
	to         Listener
	bars, side *fyne.Container // each holds the Record's part or the Lesson's
}

// New returns an empty screen.
func New(words *i18n.Words, to Listener) *Screen {
	s := &Screen{Board: board.New(), Top: newTopBar(to), Record: newRecord(words, to), words: words, to: to}
	s.Board.OnTapped = func(p core.Point) { to.Handle(view.Chose{Point: p}) }
	s.Board.OnHovered = func(p *core.Point) { to.Handle(view.Pointed{Point: p}) }
	s.Board.OnScrolled = func(by int) { to.Handle(view.Stepped{By: by}) }
	s.bars, s.side = container.NewStack(s.Record.bar), container.NewStack(s.Record.fitted)
	left, right := panel.NewFrame(nil, s.bars, nil, nil, s.Board), panel.Padded(s.side, 0, 0, panel.Gap+2, 0)
	whole := container.New(layout.NewBorderLayout(s.Top.box, nil, nil, right), right, left, s.Top.box) // Tab goes to the banner's buttons first
	s.Content = panel.Padded(whole, 2, 10, 12, 12)
	return s
}

// Show has no effects but on the widgets.
func (s *Screen) Show(shown *view.Screen) {
	s.Board.SetView(shown.Board)
	s.Top.show(shown)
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
	return container.New(layout.NewCustomPaddedVBoxLayout(gap), objects...)
}
