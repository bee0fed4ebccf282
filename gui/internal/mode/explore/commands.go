package explore

import (
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/explorer"
	"gomoku/gui/internal/i18n"
	"gomoku/replay/database"
)

const (
	findShape   command.ID = "search for a shape"
	eitherColor command.ID = "shape in either colour"
	dropShape   command.ID = "back to the position"
	clearFilter command.ID = "clear the filter"
)

func choosing(id database.ID) command.ID { return "explore the database " + command.ID(id) }

func (m *mode) Commands(list *command.List) {
	d, e, say := m.doc, m.doc.Explorer, m.doc.Say
	list.AddSubmenu(command.StudyExplorer, say.T("Game database"),
		command.Command{Label: say.T("Explorer"), Key: command.Control("5"), Helps: true, Run: func() {
			e.Shape = nil
			m.open()
		}},
		command.Command{
			ID: findShape, Label: say.T("Search for a shape…"), Short: say.T("Shape…"), Helps: true, Disabled: d.Timeline.State.Board.Stones() == 0,
			Run: func() {
				m.open()
				d.Enter(&outline{doc: d})
			},
		},
		command.Command{Label: say.T("Scores on the board"), Checked: e.Scores, Run: func() { e.Scores = !e.Scores }})
	if !m.looking {
		return
	}
	choice := func(id database.ID, name string) {
		list.Add(command.NoMenu, command.Command{ID: choosing(id), Label: name, Checked: e.Chosen() == id, Run: func() { e.Choose(id) }})
	}
	choice(explorer.OwnGames, say.T("My games"))
	for _, info := range e.Named {
		choice(info.ID, i18n.OneLine(info.Name))
	}
	list.Add(command.NoMenu, command.Command{ID: clearFilter, Label: say.T("Clear the filter"), Run: func() { e.Filter = database.Filter{} }})
	if shape := e.Shape; shape != nil {
		colors := say.T("Either colour")
		if shape.EitherColor {
			colors = say.T("These colours")
		}
		list.Add(command.NoMenu,
			command.Command{ID: eitherColor, Label: colors, Run: func() { e.Shape = explorer.NewShape(shape.Board, shape.Area, !shape.EitherColor) }},
			command.Command{ID: dropShape, Label: say.T("Back to the position"), Run: func() { e.Shape = nil }})
	}
}

func (m *mode) open() {
	m.doc.Leave(m.doc.Top())
	m.doc.OpenWorkbench(Page)
}
