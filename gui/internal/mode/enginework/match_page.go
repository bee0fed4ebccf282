package enginework

import (
	"errors"
	"fmt"
	"math"
	"strconv"

	"gomoku/ai/arena"
	"gomoku/ai/gomocup"
	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/view"
)

const (
	matchPage view.WorkbenchID = "engine match"

	standingsTable = "match standings"
	matchTable     = "match games"

	stopMatch command.ID = "stop the engine match"
)

func (m *mode) addMatchCommands(list *command.List) {
	say, r := m.doc.Say, m.match
	list.AddSubmenu(command.ModeMore, say.T("Engines"),
		command.Command{Label: say.T("Show the engine match"), Disabled: r == nil, Run: func() { m.doc.OpenWorkbench(matchPage) }},
		command.Command{ID: stopMatch, Label: say.T("Stop the engine match"), Short: say.T("Stop"), Anywhere: true, Disabled: !m.Playing(), Run: func() { r.play.Stop() }})
}

func (m *mode) matchParts() []view.Part {
	say, r := *m.doc.Say.Words, m.match
	return []view.Part{
		view.Heading{Text: r.state(say), Figure: fraction(len(r.games), r.Games)}, view.Progress(float64(len(r.games)) / float64(r.Games)),
		r.standings(say), view.Text(view.Lines(r.lead(say), r.problem(say))), m.gamesTable(), view.Text(r.archive.status(say)), view.Row(stopMatch, ExportMatch),
	}
}

func (r *matchRun) state(say i18n.Words) string {
	switch moves := r.moves.Load(); {
	case len(r.games) == r.Games:
		return say.T("The match is over")
	case !r.play.Running():
		return say.T("The match was stopped")
	case moves == choosing:
		return say.T("Preparing the match…")
	default:
		return say.T("Game {n}, move {move}", strconv.Itoa(len(r.games)+1), strconv.FormatInt(moves+1, 10))
	}
}

func (r *matchRun) problem(say i18n.Words) string {
	switch side, isSides := errors.AsType[*arena.SideError](r.err); {
	case r.err == nil:
		return ""
	case isSides && errors.Is(r.err, gomocup.ErrRule):
		return say.T("“{name}” cannot play this rule or board.", r.names[side.Seat])
	case isSides:
		return r.names[side.Seat] + ": " + say.EngineProblem(side.Err)
	case errors.Is(r.err, arena.ErrNoOpenings):
		return say.T("No balanced opening was found. Start from the empty board.")
	default:
		return say.Refusal(r.err)
	}
}

func (r *matchRun) standings(say i18n.Words) view.Table {
	const width = 46
	var wins [2]int
	for _, g := range r.games {
		if g.Winner != core.Empty {
			wins[g.SeatOf(g.Winner)]++
		}
	}
	draws, table := len(r.games)-wins[0]-wins[1], view.Table{ID: standingsTable, Columns: []view.Column{{}}}
	for _, title := range []string{say.T("Won"), say.T("Draw"), say.T("Lost"), say.T("Points")} {
		table.Columns = append(table.Columns, view.Column{Title: title, Width: width, Right: true})
	}
	for seat, name := range r.names {
		points := strconv.FormatFloat(float64(wins[seat])+float64(draws)/2, 'f', -1, 64)
		table.Rows = append(table.Rows, view.TableRow{Cells: []string{name, strconv.Itoa(wins[seat]), strconv.Itoa(draws), strconv.Itoa(wins[1-seat]), points}})
	}
	return table
}

// lead goes by whole pairs, and is empty while one side has all the points.
func (r *matchRun) lead(say i18n.Words) string {
	var tally arena.Tally
	for i := 1; i < len(r.games); i += 2 {
		tally.Add(arena.Pair{r.games[i-1].Game, r.games[i].Game})
	}
	lead, low, high := tally.Elo()
	if tally.Games() == 0 || math.IsInf(lead, 0) {
		return ""
	}
	return say.T("{name}: {lead} Elo (95%: {low} to {high})", r.names[core.SeatA], elo(lead), elo(low), elo(high))
}

func elo(lead float64) string {
	switch {
	case math.IsInf(lead, 1):
		return "+∞"
	case math.IsInf(lead, -1):
		return "−∞"
	default:
		return i18n.Signed(int(math.Round(lead)))
	}
}

func (m *mode) gamesTable() view.Table {
	const scoreWidth, movesWidth = 42, 56
	r := m.match
	table := view.Table{ID: matchTable, Columns: []view.Column{
		{Title: m.doc.Say.Color(core.Black) + " – " + m.doc.Say.Color(core.White)}, {Width: scoreWidth}, {Title: m.doc.Say.T("Length"), Width: movesWidth, Right: true},
	}}
	for i, g := range r.games {
		outcome := game.Drawn
		if g.Winner != core.Empty {
			outcome = game.WinFor(g.Winner)
		}
		row := view.TableRow{
			Cells:  []string{fmt.Sprintf("%d. %s – %s", i+1, r.names[g.Black], r.names[g.Black.Other()]), scores[outcome], strconv.Itoa(len(g.Moves))},
			Chosen: r.archive.path != "" && m.shows(place{r.archive.path, i}),
		}
		if g.Fault != nil {
			row.Tone = view.Warning
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}
