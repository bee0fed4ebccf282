package screen

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"gomoku/gui/internal/command"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/view"
)

// Lesson is the bar and the side panel of the puzzles and of the course.
type Lesson struct {
	Back   *panel.Button
	Filter *panel.Select

	Setup, Rule, Subject    *panel.Caption
	Card                    *panel.Card
	Task, Feedback, Trouble *panel.Banner
	Heading, Tally          *panel.Caption
	List                    *panel.Checklist
	Actions                 *ButtonRow

	tabs              *lessonTabs
	filters           []command.ID
	steps             iconButtons
	bar, side, fitted *fyne.Container
}

func newLesson(to Listener) *Lesson {
	wide := func() *panel.Caption { return panel.NewCaption(panel.Width, fyne.TextAlignLeading) }
	l := &Lesson{
		Back: panel.NewButton("", func() { to.Perform(command.Back) }), Filter: panel.NewSelect(), steps: iconButtons{}, tabs: newLessonTabs(to),
		Setup: wide(), Rule: wide(), Subject: wide(), Card: panel.NewCard(), Task: panel.NewBanner(), Feedback: panel.NewBanner(), Trouble: panel.NewBanner(),
		Heading: panel.NewCaption(150, fyne.TextAlignLeading), Tally: panel.NewCaption(0, fyne.TextAlignTrailing),
		List: panel.NewChecklist(), Actions: newButtonRow(to, &doubleClickGuard{}),
	}
	l.Back.Icon = theme.NavigateBackIcon()
	l.Filter.OnChanged = func(string) {
		unfocus(l.Filter) // or the list keeps the arrow keys
		to.Perform(l.filters[l.Filter.SelectedIndex()])
	}
	l.List.OnPicked = func(row int) { to.Handle(view.Picked{Row: row}) }
	l.bar = container.New(layout.NewCustomPaddedLayout(4, 0, 0, 0), container.NewHBox(l.Back, layout.NewSpacer(),
		l.steps.add(to, command.PreviousMove, theme.NavigateBackIcon()), l.steps.add(to, command.NextMove, theme.NavigateNextIcon()), l.Filter))
	top := column(panel.Gap, l.tabs.box, column(0, l.Setup, l.Rule), l.Card, column(panel.Gap/2, l.Subject, l.Task), l.Feedback, l.Trouble,
		container.NewBorder(nil, nil, l.Heading, nil, l.Tally))
	l.side = container.NewBorder(top, panel.Padded(l.Actions.box, panel.Gap/2, 0, 0, 0), nil, nil, l.List)
	l.fitted = fitSide(l.side, top, l.Card)
	return l
}

func (l *Lesson) show(s *view.Screen) {
	shown, height := s.Lesson, l.side.MinSize().Height
	l.showBar(shown, s.Commands)
	l.tabs.show(shown.Tabs, s.Commands)
	l.Setup.Set(s.Setup)
	l.Rule.Set(s.Rule)
	l.Card.Set(shown.Card)
	l.Subject.Set(shown.Subject)
	l.Task.Set(shown.Task)
	l.Feedback.Set(s.Banner)
	l.Trouble.Set(shown.Trouble)
	l.Trouble.Hidden = shown.Trouble == view.Message{}
	l.Heading.Set(shown.Heading)
	l.Tally.Set(shown.Tally)
	l.List.Set(shown.Rows)
	l.Actions.show(s.Actions, s.Commands)
	if l.side.MinSize().Height != height {
		l.side.Refresh()
	}
}

func (l *Lesson) showBar(shown *view.Lesson, list command.List) {
	if label := list.Find(command.Back).Label; label != l.Back.Text {
		l.Back.SetText(label)
	}
	l.steps.show(list)
	l.filters, l.Filter.Options = shown.Filter, nil
	selected := l.Filter.Selected
	for _, id := range shown.Filter {
		c := list.Find(id)
		if l.Filter.Options = append(l.Filter.Options, c.Label); c.Checked {
			l.Filter.Selected = c.Label
		}
	}
	if setVisible(l.bar, l.Filter, len(shown.Filter) > 0); selected != l.Filter.Selected {
		l.bar.Refresh()
	}
}
