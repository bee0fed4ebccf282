package analyse

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"gomoku/ai/engine"
	"gomoku/core"
	"gomoku/gui/internal/analysis"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/view"
)

func (m *mode) Show(s *view.Screen) {
	previewed := m.previewed()
	s.Record.Analysis = view.Analysis{
		On: m.on, RowPointed: previewed >= 0 && m.pointer.Row > 0, Status: m.status(), Figures: m.figures(), Summary: m.summary(), Remark: m.remark(),
	}
	if m.using == nil {
		return
	}
	m.showControls(&s.Record.Analysis)
	s.Record.Analysis.Lines = m.rows(previewed)
	if m.query.Topic != analysis.Offered {
		s.Board.Barred = m.query.Barred
	}
	if previewed >= 0 {
		s.Board.Offers = nil
		s.Board.Preview(m.query.Position.ToMove, m.shown.Moves[previewed].Line)
	} else if len(s.Board.Candidates) == 0 { // two best moves would contradict each other
		m.showCandidates(&s.Board)
	}
}

func (m *mode) showControls(page *view.Analysis) {
	for w := range fifthMoves + 1 {
		page.Topics.Commands = append(page.Topics.Commands, w.command())
	}
	page.Bar = barPoints
	topic, found := m.query.Topic, m.shown.Defences
	ruled := topic == analysis.Offered || topic == analysis.Fifths && fifthsWanted(m.doc.Timeline.State.Opening) > 0
	if ruled || topic == analysis.Defences && (found == nil || len(found.Threat) > 0) {
		return
	}
	for count := range settings.MostAnalysisLines {
		page.Counts.Commands = append(page.Counts.Commands, linesCommand(count+1))
	}
}

func (m *mode) rows(previewed int) (rows []view.Line) {
	stones := max(len(m.query.Areas), 1)
	for i, move := range m.shown.Moves {
		rows = append(rows, view.Line{Move: names(move.Line[:stones]), Chance: m.figure(move, "%"), Rest: names(move.Line[stones:]), Shown: i == previewed})
	}
	for m.using.path == "" && m.query.Topic != analysis.Defences && !m.shown.Done && len(rows) < m.query.Lines {
		rows = append(rows, view.Line{})
	}
	return rows
}

func (m *mode) showCandidates(board *view.Board) {
	for i, move := range m.shown.Moves {
		if !slices.ContainsFunc(board.Candidates, func(c view.Candidate) bool { return c.Point == move.Move }) { // pairs can start alike
			board.Candidates = append(board.Candidates, view.Candidate{Point: move.Move, Text: m.figure(move, ""), Best: i == 0 && !m.shown.Unscored})
		}
	}
	if m.shown.Defences != nil {
		board.Losing = m.shown.Defences.Losing
	}
}

func names(points []core.Point) string {
	each := make([]string, len(points))
	for i, p := range points {
		each[i] = i18n.Point(p)
	}
	return strings.Join(each, " ")
}

// figure is what the engine in use makes of a move: our own gives a chance, which unit follows.
func (m *mode) figure(move engine.Result, unit string) string {
	switch found := m.shown.Defences; {
	case m.shown.Unscored:
		return ""
	case found != nil && slices.Contains(found.Undecided, move.Move):
		return "?"
	case m.using.path != "":
		return move.Rating.String()
	default:
		return percent(move.Score) + unit
	}
}

// percent never says 0 or 100: only the checker may call a result certain.
func percent(score engine.Score) string {
	return strconv.Itoa(min(max(int(math.Round(100*score.Chance())), 1), 99))
}

func (m *mode) status() string {
	say := m.doc.Say
	if m.using == nil {
		return say.T("Analysis is off")
	}
	switch side, none := say.SideName(m.query.Position.ToMove), m.shown.Done && len(m.shown.Moves) == 0; {
	case none && m.shown.Defences != nil && len(m.shown.Defences.Losing) > 0 && len(m.shown.Defences.Undecided)+len(m.query.Barred) == 0:
		return say.T("{side} has no defence", side)
	case none:
		return say.T("Nothing to show")
	case m.using.path != "" && len(m.shown.Moves) > 1:
		return say.T("Best moves for {side}", side)
	case m.using.path != "":
		return say.T("Best move for {side}", side)
	default:
		return say.T("{side}'s chances of winning", side)
	}
}

// figures falls back on the engine's name.
func (m *mode) figures() string {
	const thousand = 1000
	say := m.doc.Say
	var facts []string
	if name := m.engineName(); name != "" {
		facts = append(facts, name)
	}
	if m.shown.Depth > 0 {
		facts = append(facts, say.T("depth {n}", strconv.Itoa(m.shown.Depth)))
	}
	switch {
	case m.recalled:
		facts = append(facts, say.T("from before"))
	case m.shown.Done && len(m.shown.Moves) > 0:
		facts = append(facts, say.T("finished"))
	case m.shown.Speed >= thousand:
		facts = append(facts, say.T("{n}k positions/s", strconv.Itoa(int(m.shown.Speed/thousand))))
	}
	if len(facts) == 0 {
		return say.T("Built-in engine")
	}
	return i18n.Join(facts...)
}
