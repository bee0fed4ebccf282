package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gomoku/core"
	"gomoku/gui/internal/board"
	"gomoku/gui/internal/palette"
	"gomoku/gui/internal/panel"
)

// screen is the window's widgets.
type screen struct {
	board *board.Board

	slider      *panel.Slider
	counter     *panel.Caption
	play, speed *panel.Button

	side, top      *fyne.Container // top is the part of side above the pages
	setup, rule    *panel.Caption
	heading, score *panel.Caption
	cards          [2]*panel.Card // see cardSeats
	banner         *panel.Banner
	moves          *panel.Moves
	comment        *panel.Comment
	choices        [2]*buttonRow // under the banner
	actions        *buttonRow
	review         reviewPage
	analysis       analysisPage
	pages          []page
	tab            tab // the open one

	replayButtons map[*panel.Button]*command
}

const gap = 8

func (w *window) buildScreen() {
	w.screen = screen{board: board.New(), tab: w.screen.tab}
	s := &w.screen
	s.board.OnTapped = w.tapped
	s.board.OnHovered = func(p *core.Point) { w.pointAt(p, 0) }
	s.board.OnScrolled = w.stepBy
	w.showBeside(s.board, w.buildReplayBar(), w.buildSide())
}

// showBeside fills the window with a board, the bar under it and the side panel.
func (w *window) showBeside(grid *board.Board, bar, side fyne.CanvasObject) {
	left := panel.NewFrame(nil, bar, nil, nil, grid)
	right := padded(side, 0, 0, gap+2, 0)
	whole := container.New(layout.NewBorderLayout(nil, nil, nil, right), right, left) // Tab goes to the banner's buttons first
	w.frame.SetContent(padded(whole, 4, 10, 12, 12))
}

func (w *window) buildReplayBar() fyne.CanvasObject {
	s, c := &w.screen, &w.commands
	s.replayButtons = map[*panel.Button]*command{}
	button := func(icon fyne.Resource, action *command) *panel.Button {
		b := panel.NewButton("", func() { w.perform(action) })
		b.Icon, b.Importance = icon, widget.LowImportance
		s.replayButtons[b] = action
		return b
	}
	s.play, s.speed = button(theme.MediaPlayIcon(), c.autoplay), button(nil, c.nextSpeed)
	buttons := container.New(layout.NewCustomPaddedHBoxLayout(0),
		button(theme.MediaSkipPreviousIcon(), c.first), button(theme.NavigateBackIcon(), c.previous), s.play,
		button(theme.NavigateNextIcon(), c.next), button(theme.MediaSkipNextIcon(), c.last))
	s.slider = panel.NewSlider()
	s.slider.OnPicked = w.seek
	s.counter = panel.NewCaption(60, fyne.TextAlignCenter)
	speed := container.NewGridWrap(fyne.NewSize(50, s.play.MinSize().Height), s.speed)
	return panel.NewFrame(nil, nil, buttons, container.NewHBox(s.counter, speed),
		container.NewThemeOverride(s.slider, palette.Accented()))
}

func (w *window) buildSide() fyne.CanvasObject {
	s := &w.screen
	s.setup = panel.NewFacts()
	s.rule = panel.NewCaption(panel.Width, fyne.TextAlignLeading)
	s.score = panel.NewCaption(0, fyne.TextAlignTrailing)
	for i := range s.cards {
		s.cards[i] = panel.NewCard()
		s.cards[i].OnTapped = func() { w.perform(w.commands.players) }
	}
	s.banner = panel.NewBanner()
	s.moves = panel.NewMoves()
	s.moves.OnPicked = func(index int) { w.seek(index + 1) }
	s.moves.OnBranch = w.visit
	s.comment = panel.NewComment()
	guard := &doubleClickGuard{}
	s.actions = newButtonRow(w.perform, guard)
	s.choices = [2]*buttonRow{newButtonRow(w.perform, guard), newButtonRow(w.perform, guard)}
	s.heading = panel.NewCaption(0, fyne.TextAlignLeading)
	moves := container.NewBorder(s.heading, nil, nil, nil, container.New(panel.OverComment{}, s.moves, s.comment))
	titles, pages := w.buildTabs(
		page{tab: movesTab, title: w.T("Moves"), content: moves},
		page{tab: analysisTab, title: w.T("Analysis"), content: w.buildAnalysisPage()},
		page{tab: reviewTab, title: w.T("Review"), content: w.buildReviewPage()},
	)

	s.top = container.New(layout.NewCustomPaddedVBoxLayout(gap),
		container.New(layout.NewCustomPaddedVBoxLayout(0), s.setup, s.rule), s.cards[0], s.cards[1], s.banner,
		s.choices[0].box, s.choices[1].box, container.NewBorder(nil, nil, titles, nil, s.score))
	s.side = panel.NewFrame(s.top, padded(s.actions.box, gap-4, 0, 0, 0), nil, nil, pages)
	return fitSide(s.side, s.top, s.cards[:]...)
}

func padded(object fyne.CanvasObject, top, bottom, left, right float32) fyne.CanvasObject {
	return container.New(layout.NewCustomPaddedLayout(top, bottom, left, right), object)
}
