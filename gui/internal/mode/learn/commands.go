package learn

import (
	"slices"

	"gomoku/gui/internal/command"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/view"
)

const (
	solution command.ID = "show the solution"
	tryAgain command.ID = "try again"
	next     command.ID = "next exercise"
)

// Commands leaves out every command that could change the game, and with it its shortcut.
func (m *mode) Commands(list *command.List) {
	say, a, e := m.doc.Say, m.open, m.open.board()
	list.DropGameCommands()
	list.Add(command.GameNew, command.Command{ID: command.Back, Label: say.T("Back to the game"), Key: command.Plain(command.Escape), Run: func() { m.doc.Leave(m) }})
	nextLabel, before, after := say.T("Next step"), say.T("Previous lesson"), say.T("Next lesson")
	list.Add(command.LearnHint, command.Command{ID: command.Hint, Label: say.T("Hint"), Key: command.Plain("F2"), Disabled: e.over(), Run: m.doing(activity.hint)})
	if !m.inCourse() {
		nextLabel, before, after = say.T("Next puzzle"), say.T("Previous theme"), say.T("Next theme")
		list.Add(command.LearnHint, command.Command{
			ID: solution, Label: say.T("Show the solution"), Short: say.T("Solution"), Key: command.Plain("F3"),
			Disabled: e.over(), Run: m.doing(func(activity) { m.puzzles.reveal() }),
		})
	}
	list.Add(command.LearnHint,
		command.Command{ID: tryAgain, Label: say.T("Try again"), Key: command.Control("R"), Disabled: e.stage != stageMissed && !a.canRestart(), Run: m.doing(retry)},
		command.Command{ID: next, Label: nextLabel, Short: say.T("Next"), Key: command.Control("N"), Disabled: !a.canGoOn(), Run: m.doing(activity.next)})
	step := func(by int) func() { return func() { m.Handle(view.Stepped{By: by}) } }
	list.Add(command.LearnMoments,
		command.Command{ID: command.PreviousMove, Label: say.T("Previous move"), Key: command.Plain(command.PageUp), Disabled: !e.canStep() || e.at == 0, Run: step(-1)},
		command.Command{ID: command.NextMove, Label: say.T("Next move"), Key: command.Plain(command.PageDown), Disabled: !e.canStep() || e.at == len(e.line), Run: step(1)})
	list.Add(command.LearnLists,
		command.Command{Label: before, Key: command.Control(command.Up), Run: m.doing(pickBeside(-1))},
		command.Command{Label: after, Key: command.Control(command.Down), Run: m.doing(pickBeside(1))})
	if !m.inCourse() {
		list.AddSubmenu(command.LearnLists, say.T("Rule"), m.ruleFilters()...)
		list.Add(command.LearnLists, command.Command{Label: say.T("Remove from my puzzles"), Disabled: !m.puzzles.isOwn(), Run: m.doing(func(activity) { m.puzzles.remove() })})
	}
}

func (m *mode) ruleFilters() (filters []command.Command) {
	add := func(label string, rule settings.Rule) {
		filters = append(filters, command.Command{
			ID: command.ID("puzzles of " + rule), Label: label, Checked: m.doc.Prefs.Puzzles.Rule == rule, Run: m.doing(func(activity) { m.puzzles.keepTo(rule) }),
		})
	}
	add(m.doc.Say.T("Any rule"), "")
	for _, variant := range settings.PuzzleVariants() {
		add(m.doc.Say.Variant(variant), settings.Rule(variant.String()))
	}
	return filters
}

// retry takes a wrong move back, or else starts from the beginning.
func retry(a activity) {
	if e := a.board(); e.stage == stageMissed {
		e.takeBack()
	} else {
		a.restart()
	}
}

func pickBeside(offset int) func(activity) {
	return func(a activity) {
		page, _ := a.page()
		chosen := slices.IndexFunc(page.Rows, func(row view.Task) bool { return row.Chosen })
		a.pick((chosen + offset + len(page.Rows)) % len(page.Rows))
	}
}

// mainCommand is the one whose button stands out, and which Enter presses. There may be none.
func (m *mode) mainCommand() command.ID {
	switch e := m.open.board(); {
	case e.stage == stageMissed:
		return tryAgain
	case e.over():
		return next
	default:
		return ""
	}
}

// actions offers the few commands that suit the moment.
func (m *mode) actions() view.Buttons {
	switch e := m.open.board(); {
	case m.inCourse():
		return view.Row(command.Hint, tryAgain, next)
	case e.over():
		return view.Row(tryAgain, next)
	case e.stage == stageMissed:
		return view.Row(tryAgain, solution, next)
	default:
		return view.Row(command.Hint, solution, next)
	}
}
