package analyse

import (
	"fmt"
	"strconv"

	"gomoku/gui/internal/command"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/view"
)

const (
	barPoints  command.ID = "bar points"
	endBarring command.ID = "end barring"
	liftBars   command.ID = "lift the bars"
)

func (w wish) command() command.ID { return command.ID(fmt.Sprint("analyse for ", w)) }

func linesCommand(count int) command.ID { return command.ID(fmt.Sprint("analysis lines ", count)) }

func (m *mode) Commands(list *command.List) {
	say, prefs := m.doc.Say, m.doc.Prefs
	list.Add(command.StudyAnalysis,
		command.Command{ID: command.Analyse, Label: say.T("Analysis"), Key: command.ControlShift("A"), Judges: true, Checked: m.on, Run: func() { m.turn(!m.on) }})
	with := func(label, name string) {
		list.AddSubmenu(command.StudyAnalysis, say.T("Analyse with"), command.Command{
			ID: command.ID("analyse with " + name), Label: label, Judges: true, Checked: prefs.EnginePath(name) == prefs.EnginePath(m.added),
			Run: func() {
				m.added = name
				m.turn(true)
			},
		})
	}
	with(say.T("Built-in engine"), "")
	for _, added := range prefs.Engines {
		with(i18n.Shorten(added.Name), added.Name)
	}
	list.AddSubmenu(command.StudyAnalysis, say.T("Analyse more"), m.moreCommands()...)
	list.AddSubmenu(command.StudyAnalysis, say.T("Analyse more"),
		command.Command{ID: command.NextLine, Label: say.T("Show the next line"), Key: command.Plain("F9"), Disabled: !m.on, Run: m.previewNext})
	for count := 1; m.on && count <= settings.MostAnalysisLines; count++ {
		label := say.T("{n} lines", strconv.Itoa(count))
		if count == 1 {
			label = say.T("1 line")
		}
		list.Add(command.NoMenu, command.Command{ID: linesCommand(count), Label: label, Checked: count == m.lines(), Run: func() { m.setLines(count) }})
	}
}

func (m *mode) moreCommands() (commands []command.Command) {
	say, lines := m.doc.Say, m.lines()
	for i, label := range []string{
		bestMoves: say.T("Best moves"), allDefences: say.T("All defences"), balancedMoves: say.T("Balanced moves"),
		balancedPairs: say.T("Balanced pairs"), fifthMoves: say.T("Fifth moves"),
	} {
		commands = append(commands, command.Command{ID: wish(i).command(), Label: label, Judges: true, Checked: m.on && m.wish == wish(i), Run: func() {
			m.wish = wish(i)
			m.turn(true)
		}})
	}
	return append(commands,
		command.Command{Label: say.T("More lines"), Disabled: !m.on || lines == settings.MostAnalysisLines, Run: func() { m.setLines(lines + 1) }},
		command.Command{Label: say.T("Fewer lines"), Disabled: !m.on || lines == 1, Run: func() { m.setLines(lines - 1) }},
		command.Command{
			ID: barPoints, Label: say.T("Bar points from the search"), Short: say.T("Bar"), Key: command.ControlShift("F9"),
			Judges: true, Checked: m.isBarring(), Run: m.toggleBarring,
		},
		command.Command{ID: liftBars, Label: say.T("Let all points in"), Disabled: len(m.barredHere()) == 0, Run: m.liftBars},
		command.Command{
			Label: say.T("Add the line to the study"), Key: command.Control("F9"), Disabled: len(m.shown.Moves) == 0,
			Run: func() { m.addLine(max(m.previewed(), 0)) },
		})
}

func (m *mode) setLines(count int) {
	m.doc.Prefs.Change(func(s *settings.Settings) { s.AnalysisLines = count })
}

func (m *mode) turn(on bool) {
	m.doc.Leave(m.doc.Top())
	m.on, m.doc.Page = on, view.AnalysisPage
}

// previewNext puts the cursor on each suggested move in turn, which shows its line, and then on none.
func (m *mode) previewNext() {
	m.stepped = m.previewed() + 1
	m.pointer, m.doc.Entry = view.Pointed{}, document.Entry{}
	if m.stepped < len(m.shown.Moves) {
		m.doc.Entry.Cursor = new(m.shown.Moves[m.stepped].Move)
	}
}
