package screen

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"gomoku/core/game"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/palette"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/view"
)

// Record is the replay bar and the side panel of a game or a study.
type Record struct {
	Slider  *panel.Slider
	Counter *panel.Caption

	Setup, Rule    *panel.Caption
	Heading, Score *panel.Caption
	Cards          [2]*panel.Card
	Banner         *panel.Banner
	Recap          *Recap        // around the banner
	Choices        [2]*ButtonRow // under the banner
	Moves          *panel.Moves
	Comment        *panel.Comment
	Analysis       *Analysis
	Review         *panel.Review
	ReviewButtons  *ButtonRow
	Workbench      *Workbench
	Actions        *ButtonRow
	Titles         [3]*panel.Tab // by view.Page

	replay                 iconButtons
	facts, titles          *fyne.Container
	pages                  [4]fyne.CanvasObject
	bar, top, side, fitted *fyne.Container // top is the part of side above the pages
}

func newRecord(words *i18n.Words, to Listener) *Record {
	r := &Record{replay: iconButtons{}}
	r.buildBar(to)
	r.buildPages(words, to)
	r.Setup, r.Rule, r.Score = panel.NewFacts(), panel.NewCaption(panel.Width, fyne.TextAlignLeading), panel.NewCaption(0, fyne.TextAlignTrailing)
	for i := range r.Cards {
		r.Cards[i] = panel.NewCard()
		r.Cards[i].OnTapped = func() { to.Perform(command.Names) }
	}
	guard := &doubleClickGuard{}
	r.Banner, r.Actions, r.Choices = panel.NewBanner(), newButtonRow(to, guard), [2]*ButtonRow{newButtonRow(to, guard), newButtonRow(to, guard)}
	r.Recap = newRecap(r.Banner, to, guard)
	titles := container.New(layout.NewCustomPaddedHBoxLayout(0))
	for page, title := range []string{view.MovesPage: words.T("Moves"), view.AnalysisPage: words.T("Analysis"), view.ReviewPage: words.T("Review")} {
		r.Titles[page] = panel.NewTab(title, func() { to.Perform(view.Page(page).Command()) })
		titles.Add(r.Titles[page])
	}
	titles.Add(r.Workbench.tab)
	r.facts = column(0, r.Setup, r.Rule)
	r.titles = container.NewBorder(nil, nil, titles, nil, r.Score)
	r.top = column(panel.Gap, r.facts, r.Cards[0], r.Cards[1], r.Recap.Card,
		r.Choices[0].box, r.Choices[1].box, r.titles)
	r.side = panel.NewFrame(r.top, panel.Padded(r.Actions.box, panel.Gap/2, 0, 0, 0), nil, nil, container.NewStack(r.pages[:]...))
	r.fitted = fitSide(r.side, r.top, r.Cards[:]...)
	return r
}

func (r *Record) buildBar(to Listener) {
	buttons := container.New(layout.NewCustomPaddedHBoxLayout(0),
		r.replay.add(to, command.FirstMove, theme.MediaSkipPreviousIcon()), r.replay.add(to, command.PreviousMove, theme.NavigateBackIcon()),
		r.replay.add(to, command.Autoplay, theme.MediaPlayIcon()),
		r.replay.add(to, command.NextMove, theme.NavigateNextIcon()), r.replay.add(to, command.LastMove, theme.MediaSkipNextIcon()))
	r.Slider, r.Counter = panel.NewSlider(), panel.NewCaption(60, fyne.TextAlignCenter)
	r.Slider.OnPicked = func(at int) { to.Handle(view.Sought{At: at}) }
	speed := container.NewGridWrap(fyne.NewSize(panel.Zoomed(50), buttons.MinSize().Height), r.replay.add(to, command.NextSpeed, nil))
	r.bar = panel.NewFrame(nil, nil, buttons, container.NewHBox(r.Counter, speed), container.NewThemeOverride(r.Slider, palette.Accented()))
}

func (r *Record) buildPages(words *i18n.Words, to Listener) {
	r.Heading, r.Moves, r.Comment = panel.NewCaption(0, fyne.TextAlignLeading), panel.NewMoves(), panel.NewComment()
	r.Moves.OnPicked = func(index int) { to.Handle(view.Sought{At: index + 1}) }
	r.Moves.OnBranch = func(node game.NodeID) { to.Handle(view.Visited{Node: node}) }
	r.Analysis, r.Review, r.ReviewButtons = newAnalysis(words, to), panel.NewReview(), newButtonRow(to, &doubleClickGuard{})
	r.Review.Graph.OnPicked = func(at int) { to.Handle(view.Sought{At: at}) }
	r.Review.OnPicked = func(row int) { to.Handle(view.Picked{Row: row}) }
	r.Workbench = newWorkbench(to)
	r.pages = [...]fyne.CanvasObject{
		view.WorkbenchPage: r.Workbench.page,
		view.MovesPage:     container.NewBorder(r.Heading, nil, nil, nil, container.New(panel.OverComment{}, r.Moves, r.Comment)),
		view.AnalysisPage:  r.Analysis.page,
		view.ReviewPage:    container.NewBorder(nil, panel.Padded(r.ReviewButtons.box, panel.Gap/2, 0, 0, 0), nil, nil, r.Review),
	}
}

func (r *Record) show(s *view.Screen) {
	shown := &s.Record
	r.showBar(shown, s.Commands)
	r.Setup.Set(s.Setup)
	r.Rule.Set(s.Rule)
	r.Score.Set(shown.Score)
	setVisible(r.titles, r.Score, shown.Workbench.Title == "")
	working := shown.Page == view.WorkbenchPage
	crowded := r.isTiny() && (shown.Recap != view.Recap{} || s.Banner.Large && shown.Page == view.ReviewPage)
	for i, card := range r.Cards {
		if setVisible(r.side, card, i < len(shown.Cards) && !crowded && (!working || shown.Cards[i].Clock) && (!s.FullScreen || shown.Cards[i].Clock || shown.Cards[i].OnTurn)); card.Visible() {
			card.Set(shown.Cards[i])
		}
	}
	r.Banner.Reserve(shown.TallBanner)
	r.Banner.Set(s.Banner)
	r.Recap.show(&shown.Recap, s.Commands)
	for i, row := range r.Choices {
		row.show(view.Row(s.Choices[i]...), s.Commands)
	}
	acting := r.Actions.box.Visible()
	if s.FullScreen {
		r.Actions.show(view.Buttons{}, nil)
	} else {
		r.Actions.show(s.Actions, s.Commands)
	}
	if r.top.MinSize().Height != r.top.Size().Height || acting != r.Actions.box.Visible() {
		r.side.Refresh()
	}
	setSpare(r.fitted, r.facts, working || shown.Page == view.ReviewPage || shown.Recap != view.Recap{}) // those need the room
	setVisible(r.side, r.titles, !s.FullScreen)
	setVisible(r.side, r.Moves, !s.FullScreen)
	r.Comment.Enlarge(s.FullScreen)
	r.showPages(shown, s.Commands)
}

// isTiny reports whether the side panel is too short for both the players' cards and the coach's sentences.
func (r *Record) isTiny() bool {
	const enough = 480
	height := r.fitted.Size().Height
	return height > 0 && height < panel.Zoomed(enough)
}

func (r *Record) showBar(shown *view.Record, list command.List) {
	r.Slider.Set(shown.At, shown.Length)
	panel.SetEnabled(r.Slider, shown.Length > 0)
	r.Counter.Set(shown.Counter)
	r.replay.show(list)
	icon := theme.MediaPlayIcon()
	if autoplay := list.Find(command.Autoplay); autoplay != nil && autoplay.Checked {
		icon = theme.MediaPauseIcon()
	}
	if play := r.replay[command.Autoplay]; icon != play.Icon {
		play.SetIcon(icon)
	}
	if speed := r.replay[command.NextSpeed]; shown.Speed != speed.Text {
		speed.SetText(shown.Speed)
	}
}

func (r *Record) showPages(shown *view.Record, list command.List) {
	for page, content := range r.pages {
		open := view.Page(page) == shown.Page
		if content.Visible() && !open {
			unfocus(content)
		}
		setVisible(r.side, content, open)
	}
	for page, title := range r.Titles {
		title.Set(view.Page(page) == shown.Page)
	}
	working := shown.Page == view.WorkbenchPage
	if changed := r.Workbench.showTab(shown.Workbench.Title, working); changed {
		r.titles.Refresh()
	}
	if working {
		r.Workbench.show(&shown.Workbench, list)
		r.Workbench.focusInput(&shown.Workbench, r.side)
	}
	r.Heading.Set(shown.Heading)
	setVisible(r.side, r.Heading, shown.Heading != "")
	if shown.Comment != nil {
		r.Comment.Set(*shown.Comment)
	}
	setVisible(r.side, r.Comment, shown.Comment != nil)
	r.Moves.Set(shown.Moves, shown.At-1, shown.Look)
	r.Analysis.show(&shown.Analysis, list)
	if shown.Page == view.ReviewPage {
		r.Review.Graph.Set(shown.Review.Graph, shown.At)
		r.Review.Set(shown.Review.Note, shown.Review.Invitation, shown.Review.Points)
		hidden := r.ReviewButtons.box.Hidden
		if r.ReviewButtons.show(shown.Review.Buttons, list); hidden != r.ReviewButtons.box.Hidden {
			r.side.Refresh()
		}
	}
}
