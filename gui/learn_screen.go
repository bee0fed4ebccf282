package gui

import (
	"cmp"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/board"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/panel"
	"gomoku/replay/puzzle"
)

// learnScreen is the widgets of the puzzles and of the course.
type learnScreen struct {
	board   *board.Board
	buttons map[*panel.Button]*command // under the board
	rules   *panel.Select

	side           *fyne.Container
	setup, rule    *panel.Caption
	card           *panel.Card
	task, feedback *panel.Banner
	trouble        *panel.Banner
	subject        *panel.Caption
	heading, tally *panel.Caption
	list           *panel.Checklist
	actions        *buttonRow
}

// buildLearning puts the learning screen in the game's place while an activity is open.
func (w *window) buildLearning() {
	l := &w.learn
	l.answer.do, l.commands, l.screen = w.do, w.declareLearnCommands(), learnScreen{}
	if !w.isLearning() {
		return
	}
	s := &l.screen
	s.board = board.New()
	s.board.OnTapped, s.board.OnScrolled = w.tappedExercise, w.stepLine
	w.showBeside(s.board, w.buildLearnBar(), w.buildLearnSide())
}

func (w *window) buildLearnBar() fyne.CanvasObject {
	s, c := &w.learn.screen, &w.learn.commands
	s.buttons = map[*panel.Button]*command{}
	button := func(label string, icon fyne.Resource, action *command) *panel.Button {
		b := panel.NewButton(label, func() { w.perform(action) })
		if b.Icon = icon; label == "" {
			b.Importance = widget.LowImportance
		}
		s.buttons[b] = action
		return b
	}
	bar := container.NewHBox(button(c.back.label, theme.NavigateBackIcon(), c.back), layout.NewSpacer(),
		button("", theme.NavigateBackIcon(), c.stepBack), button("", theme.NavigateNextIcon(), c.stepOn))
	if w.inPuzzles() {
		s.rules = panel.NewSelect()
		for _, rule := range c.rules {
			s.rules.Options = append(s.rules.Options, rule.label)
		}
		s.rules.OnChanged = func(string) {
			w.frame.Canvas().Unfocus() // or the list keeps the arrow keys
			w.perform(c.rules[s.rules.SelectedIndex()])
		}
		bar.Add(s.rules)
	}
	return padded(bar, 4, 0, 0, 0)
}

func (w *window) buildLearnSide() fyne.CanvasObject {
	s := &w.learn.screen
	s.setup, s.rule = panel.NewCaption(panel.Width, fyne.TextAlignLeading), panel.NewCaption(panel.Width, fyne.TextAlignLeading)
	s.subject = panel.NewCaption(panel.Width, fyne.TextAlignLeading)
	s.heading, s.tally = panel.NewCaption(60, fyne.TextAlignLeading), panel.NewCaption(0, fyne.TextAlignTrailing)
	s.card, s.task, s.feedback, s.trouble = panel.NewCard(), panel.NewBanner(), panel.NewBanner(), panel.NewBanner()
	s.list = panel.NewChecklist()
	s.list.OnPicked = func(row int) { w.inActivity(func(a activity) { a.pick(row) }) }
	s.actions = newButtonRow(w.perform, &doubleClickGuard{})
	top := container.New(layout.NewCustomPaddedVBoxLayout(gap),
		container.New(layout.NewCustomPaddedVBoxLayout(0), s.setup, s.rule), s.card,
		container.New(layout.NewCustomPaddedVBoxLayout(gap/2), s.subject, s.task), s.feedback, s.trouble,
		container.NewBorder(nil, nil, s.heading, nil, s.tally))
	s.side = container.NewBorder(top, padded(s.actions.box, gap-4, 0, 0, 0), nil, nil, s.list)
	return fitSide(s.side, top, s.card)
}

func (w *window) drawLearning() {
	if !w.isLearning() {
		return
	}
	s, c, e := &w.learn.screen, &w.learn.commands, w.learn.open.board()
	s.board.SetView(w.exerciseView(e))
	for button, action := range s.buttons {
		setEnabled(button, action.isEnabled())
	}
	if rule := slices.IndexFunc(c.rules, (*command).isChecked); rule >= 0 && rule != s.rules.SelectedIndex() {
		s.rules.Selected = c.rules[rule].label
		s.rules.Refresh()
	}

	page, height := w.learn.open.page(), s.side.MinSize().Height
	s.setup.Set(w.Setup(game.Setup{Rules: e.position.Rules}))
	s.rule.Set(w.HowToWin(e.position.Rules, w.exerciseSide(core.Black)))
	page.card.Look = w.exerciseLook()
	s.card.Set(page.card)
	s.subject.Set(page.subject)
	s.task.Set(page.task)
	s.feedback.Set(cmp.Or(w.notice.Message, w.entryMessage(), page.feedback))
	s.trouble.Set(w.progressTrouble())
	s.trouble.Hidden = s.trouble.Message() == panel.Message{}
	s.heading.Set(page.heading)
	s.tally.Set(page.tally)
	s.list.Set(page.rows)
	s.actions.set(w.mainCommand(), w.learnActions()...)
	if s.side.MinSize().Height != height {
		s.side.Refresh()
	}
}

// learnActions offers the few commands that suit the moment.
func (w *window) learnActions() []*command {
	switch c, e := &w.learn.commands, w.learn.open.board(); {
	case w.inCourse():
		return []*command{c.hint, c.retry, c.next}
	case e.over():
		return []*command{c.retry, c.next}
	case e.stage == stageMissed:
		return []*command{c.retry, c.solution, c.next}
	default:
		return []*command{c.hint, c.solution, c.next}
	}
}

func (w *window) exerciseView(e *exercise) board.View {
	position, _ := e.shown()
	view := e.view()
	view.Look = w.exerciseLook()
	view.Cursor, view.Pending = w.entry.target(&position.Board), w.entry.pending
	view.Look.HighContrast = w.settings.HighContrast
	view.Forbidden = w.forbiddenIn(&position)
	if w.notice.foul != nil {
		drawFoul(&view, *w.notice.foul)
	}
	return view
}

// moveFeedback is about the latest move of an exercise that is not over.
func (w *window) moveFeedback(e *exercise) panel.Message {
	side := e.position.ToMove
	switch {
	case e.stage == stageJudging:
		return say(panel.Plain, w.T("Checking {point}…", i18n.Point(e.move)), "")
	case e.verdict == nil && e.hint.Move != nil:
		return say(panel.Plain, w.T("Play {point}", i18n.Point(*e.hint.Move)), w.T("It is marked with a star."))
	case e.verdict == nil:
		return say(panel.Plain, w.T("{name} to move", w.exerciseSide(side)), w.T("Click a point, or type it and press Enter."))
	}
	title, detail := w.Verdict(e.move, *e.verdict, w.exerciseSide(side.Other()))
	if e.verdict.Ruling == puzzle.Right {
		return say(panel.Good, title, detail)
	}
	return say(panel.Warning, title, detail)
}

// progressTrouble is the zero message while the progress file is in order.
func (w *window) progressTrouble() panel.Message {
	switch p := &w.progress; {
	case p.unsaved != nil:
		return say(panel.Warning, w.T("Your progress is not being saved"), w.ProgressProblem(p.unsaved))
	case p.unread != nil:
		return say(panel.Warning, w.T("Your progress could not be read"), w.ProgressProblem(p.unread))
	case p.setAside != "":
		return say(panel.Warning, w.T("Your earlier progress cannot be used"),
			w.T("It is damaged or from a newer version, and is kept as “{name}”.", filepath.Base(p.setAside)))
	default:
		return panel.Message{}
	}
}
