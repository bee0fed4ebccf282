package learn

import (
	"slices"

	"gomoku/gui/internal/command"
	"gomoku/gui/internal/view"
)

const (
	solution command.ID = "show the solution"
	tryAgain command.ID = "try again"
	next     command.ID = "next exercise"
	andThen  command.ID = "tell the next threat"
)

// Commands leaves out every command that could change the game, and with it its shortcut.
func (m *mode) Commands(list *command.List) {
	say, e := m.doc.Say, m.open.board()
	list.DropGameCommands()
	list.Add(command.GameNew, command.Command{ID: command.Back, Label: say.T("Back to the game"), Key: command.Plain(command.Escape), Run: func() { m.doc.Leave(m) }})
	m.open.commands(list)
	step := func(by int) func() { return func() { m.Handle(view.Stepped{By: by}) } }
	list.AddSubmenu(command.LearnMoments, say.T("Replay"),
		command.Command{ID: command.PreviousMove, Label: say.T("Previous move"), Key: command.Plain(command.PageUp), Disabled: !e.canStep() || e.at == 0, Run: step(-1)},
		command.Command{ID: command.NextMove, Label: say.T("Next move"), Key: command.Plain(command.PageDown), Disabled: !e.canStep() || e.at == e.end(), Run: step(1)})
	list.Add(command.NoMenu,
		command.Command{ID: andThen, Label: say.T("And then?"), Disabled: !e.hasMoreToTell(), Run: step(1)},
		command.Command{ID: practiceTab, Label: say.T("Practice"), Checked: m.open == m.practice, Run: func() { m.enter(m.doc, m.practice, nil) }})
}

func (m *mode) hintCommand(disabled bool, hint func()) command.Command {
	return command.Command{ID: command.Hint, Label: m.doc.Say.T("Hint"), Key: command.Plain("F2"), Disabled: disabled, Run: m.doing(hint)}
}

// retryCommand takes a wrong move back, or else starts from the beginning.
func (m *mode) retryCommand(canRestart bool, restart func()) command.Command {
	e := m.open.board()
	if e.stage == stageMissed {
		canRestart, restart = true, e.takeBack
	}
	return command.Command{ID: tryAgain, Label: m.doc.Say.T("Try again"), Key: command.Control("R"), Disabled: !canRestart, Run: m.doing(restart)}
}

func (m *mode) nextCommand(label string, disabled bool, goOn func()) command.Command {
	return command.Command{ID: next, Label: label, Short: m.doc.Say.T("Next"), Key: command.Control("N"), Disabled: disabled, Run: m.doing(goOn)}
}

// addListCommands offers the rows above and below the chosen one.
func (m *mode) addListCommands(list *command.List, before, after string) {
	beside := func(offset int) func() {
		return m.doing(func() {
			page, _ := m.open.page()
			chosen := slices.IndexFunc(page.Rows, func(row view.Task) bool { return row.Chosen })
			m.open.pick((chosen + offset + len(page.Rows)) % len(page.Rows))
		})
	}
	list.Add(command.LearnLists,
		command.Command{Label: before, Key: command.Control(command.Up), Run: beside(-1)},
		command.Command{Label: after, Key: command.Control(command.Down), Run: beside(1)})
}
