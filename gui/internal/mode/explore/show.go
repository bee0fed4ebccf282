package explore

import (
	"cmp"
	"slices"
	"strconv"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/explorer"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/view"
	"gomoku/replay/database"
)

func (m *mode) Show(s *view.Screen) {
	d := m.doc
	d.ShowWorkbench(s, Page, d.Say.T("Explorer"), m.page)
	if !m.looking || d.Top() != nil {
		return
	}
	if shape := d.Explorer.Shape; shape != nil {
		if area, stands := shape.On(&d.Timeline.State.Board); stands && shape.Board.Size() == d.Timeline.State.Board.Size() {
			s.Board.Shaded = area.Points()
		}
	} else if found := Found(d); found != nil && len(found.Next) > 0 && len(s.Board.Sequence.Points) == 0 {
		s.Board.Candidates = m.discs(found)
	}
}

// discs makes the commonest move stand out, or else the one whose row is pointed at. Of equal points only the first is marked.
func (m *mode) discs(found *explorer.Answer) (discs []view.Candidate) {
	for i, next := range found.Next {
		if len(next.Points) == 0 {
			continue
		}
		disc := view.Candidate{Point: next.Points[0], Text: brief(next.Games), Best: i == 0}
		if m.inTable != nil {
			disc.Best = *m.inTable == disc.Point
		}
		if m.doc.Explorer.Scores {
			disc.Text = score(next.Tally, found.Position.ToMove)
		}
		discs = append(discs, disc)
	}
	return discs
}

// brief fits a count on a point of the board.
func brief(games int) string {
	const thousand = 1000
	if games < thousand {
		return strconv.Itoa(games)
	}
	return strconv.Itoa((games+thousand/2)/thousand) + "k"
}

func score(tally database.Tally, side core.Color) string {
	if share, known := tally.Score(side); known {
		return i18n.Share(share)
	}
	return "–"
}

func (m *mode) page() []view.Part {
	e, say := m.doc.Explorer, m.doc.Say
	choice := view.Choice{Commands: []command.ID{choosing(explorer.OwnGames)}}
	for _, info := range e.Named {
		choice.Commands = append(choice.Commands, choosing(info.ID))
	}
	answer, _ := e.Answer()
	parts := []view.Part{choice}
	switch opened := e.Opened(); {
	case opened == nil:
		return append(parts, view.Text(say.T("Reading the database…")))
	case opened.Err != nil:
		return append(parts, view.Text(view.Lines(say.T("The database does not open."), say.FileProblem(opened.Err))))
	case opened.DB.Len() == 0:
		return append(parts, view.Text(m.whereToGetGames()), view.Row(command.AddGames).With(command.AddGames))
	case answer == nil:
		parts = append(parts, view.Heading{Text: say.T("Searching…")})
	case answer.Err != nil:
		parts = append(parts, view.Text(say.FileProblem(answer.Err)))
	default:
		parts = append(parts, m.findings(answer)...)
	}
	if e.Shape != nil {
		parts = append(parts, view.Row(dropShape, eitherColor))
	}
	return append(parts, view.Row(command.FilterGames, findShape, command.ExportFound))
}

func (m *mode) whereToGetGames() string {
	return m.doc.Say.T("Gomoku comes with no one else's games. Players get tournament games from renju.net, as one .rif file, and computers' games from gomocup.org, as zips.")
}

func (m *mode) findings(found *explorer.Answer) []view.Part {
	e, say := m.doc.Explorer, m.doc.Say
	heading := view.Heading{Text: say.T("Games: {n}", strconv.Itoa(found.Games)), Figure: m.results(found.Tally)}
	parts := []view.Part{heading, view.Text(view.Lines(m.shapeLine(found.Shape), say.Filter(e.Filter, say.SideName)))}
	if len(found.Next) > 0 {
		parts = append(parts, m.moves(found))
	}
	switch {
	case found.Games > len(found.Listed):
		parts = append(parts, m.games(found), view.Text(say.T("The newest {n} are listed.", strconv.Itoa(len(found.Listed)))))
	case found.Games > 0:
		parts = append(parts, m.games(found))
	case found.Shape != nil:
		parts = append(parts, view.Text(say.T("No game on {size} has this shape.", i18n.Size(found.Shape.Board.Size()))))
	default:
		parts = append(parts, view.Text(say.T("No game on {size} reaches this position.", i18n.Size(found.Position.Board.Size()))))
	}
	if found.Games == 0 && e.Filter != (database.Filter{}) {
		parts = append(parts, view.Row(clearFilter))
	} else if len(e.Named) == 0 {
		parts = append(parts, view.Text(m.whereToGetGames()), view.Row(command.AddGames))
	}
	return parts
}

func (m *mode) shapeLine(shape *explorer.Shape) string {
	if shape == nil {
		return ""
	}
	points, say := shape.Area.Points(), m.doc.Say
	area := i18n.Point(points[0]) + "–" + i18n.Point(points[len(points)-1])
	if shape.EitherColor {
		return say.T("The shape from {area}, in either colour", area)
	}
	return say.T("The shape from {area}", area)
}

func (m *mode) results(t database.Tally) string {
	say := m.doc.Say
	if t.Games == 0 {
		return ""
	}
	won := func(side core.Color, games int) string {
		return say.SideName(side) + " " + i18n.Share(float64(games)/float64(t.Games))
	}
	return i18n.Join(won(core.Black, t.Black), won(core.White, t.White))
}

func (m *mode) moves(found *explorer.Answer) view.Table {
	say := m.doc.Say
	table := view.Table{ID: movesTable, Columns: []view.Column{{Title: say.T("Move"), Width: 42}, {Title: say.T("Games"), Width: 54, Right: true}}}
	for _, title := range []string{say.SideName(core.Black), say.T("Draw"), say.SideName(core.White), say.T("Score")} {
		table.Columns = append(table.Columns, view.Column{Title: title, Right: true})
	}
	for _, next := range found.Next {
		row := view.TableRow{Cells: []string{say.ActionName(next.Action())}, Chosen: m.onBoard != nil && slices.Contains(next.Points, *m.onBoard)}
		for _, count := range []int{next.Games, next.Black, next.Draw, next.White} {
			row.Cells = append(row.Cells, strconv.Itoa(count))
		}
		row.Cells = append(row.Cells, score(next.Tally, found.Position.ToMove))
		table.Rows = append(table.Rows, row)
	}
	return table
}

// outcomes has Black's points first, as tournament tables do.
var outcomes = [...]string{game.NoOutcome: "", game.BlackWon: "1–0", game.WhiteWon: "0–1", game.Drawn: "½–½"}

// games marks the game that is open in this tab.
func (m *mode) games(found *explorer.Answer) view.Table {
	say, from := m.doc.Say, &m.doc.Origin
	table := view.Table{ID: gamesTable, Rows: make([]view.TableRow, len(found.Listed)), Columns: []view.Column{
		{Title: say.SideName(core.Black)}, {Title: say.SideName(core.White)}, {Title: say.T("Result"), Width: 46, Right: true},
	}}
	if found.Listed[0].Day != 0 { // the newest
		table.Columns = append(table.Columns, view.Column{Title: say.T("Year"), Width: 38, Right: true})
	}
	for i, listed := range found.Listed {
		id := found.Hits[i].Game
		table.Rows[i] = view.TableRow{
			Cells:  []string{cmp.Or(listed.Black, "?"), cmp.Or(listed.White, "?"), outcomes[listed.Outcome], listed.Day.Year().String()},
			Chosen: from.Database != "" && from.Database == m.doc.Explorer.Chosen() && from.Game == id || from.InLibrary != "" && from.InLibrary == found.DB.LibraryPath(id),
		}
	}
	return table
}
