package analyse

import (
	"errors"
	"math"
	"strconv"
	"strings"

	"gomoku/ai/engine"
	"gomoku/ai/gomocup"
	"gomoku/gui/internal/analysis"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/view"
)

func (m *mode) Show(s *view.Screen) {
	previewed, starred := m.previewed(), len(s.Board.Candidates) > 0 // two best moves would contradict each other
	page := view.Analysis{On: m.on, RowPointed: previewed >= 0 && m.pointer.Row > 0, Status: m.status(), Figures: m.figures(), Remark: m.remark()}
	for i, move := range m.report.Moves {
		var rest []string
		for _, p := range move.Line[1:] {
			rest = append(rest, i18n.Point(p))
		}
		page.Lines = append(page.Lines, view.Line{Move: i18n.Point(move.Move), Chance: m.figure(move, "%"), Rest: strings.Join(rest, " "), Shown: i == previewed})
		if !starred {
			s.Board.Candidates = append(s.Board.Candidates, view.Candidate{Point: move.Move, Text: m.figure(move, ""), Best: i == 0})
		}
	}
	for m.using != nil && m.using.path == "" && !m.report.Done && len(page.Lines) < analysis.Lines {
		page.Lines = append(page.Lines, view.Line{})
	}
	if s.Record.Analysis = page; previewed >= 0 {
		s.Board.Preview(m.subject.ToMove, m.report.Moves[previewed].Line)
	}
}

// figure is what the engine in use makes of a move: our own gives a chance, which unit follows.
func (m *mode) figure(move engine.Result, unit string) string {
	if m.using.path != "" {
		return move.Rating.String()
	}
	return percent(move.Score) + unit
}

// percent never says 0 or 100: only the checker may call a result certain.
func percent(score engine.Score) string {
	return strconv.Itoa(min(max(int(math.Round(100*score.Chance())), 1), 99))
}

func (m *mode) status() string {
	switch say := m.doc.Say; {
	case m.using == nil:
		return say.T("Analysis is off")
	case m.report.Done && len(m.report.Moves) == 0:
		return say.T("Nothing to show")
	case m.using.path != "":
		return say.T("Best move for {side}", say.SideName(m.subject.ToMove))
	default:
		return say.T("{side}'s chances of winning", say.SideName(m.subject.ToMove))
	}
}

// figures falls back on the engine's name.
func (m *mode) figures() string {
	const thousand = 1000
	say := m.doc.Say
	var facts []string
	if m.doc.Prefs.EnginePath(m.added) != "" {
		facts = append(facts, m.added)
	}
	if m.report.Depth > 0 {
		facts = append(facts, say.T("depth {n}", strconv.Itoa(m.report.Depth)))
	}
	if m.report.Done && len(m.report.Moves) > 0 {
		facts = append(facts, say.T("finished"))
	} else if m.report.Speed >= thousand {
		facts = append(facts, say.T("{n}k positions/s", strconv.Itoa(int(m.report.Speed/thousand))))
	}
	if len(facts) == 0 {
		return say.T("Built-in engine")
	}
	return i18n.Join(facts...)
}

// remark says what the figures cannot.
func (m *mode) remark() string {
	say := m.doc.Say
	var rating, opening string
	switch err := m.report.Err; {
	case m.using == nil:
		return say.T("Shows the best moves on the board. Point at one to see what would follow.")
	case errors.Is(err, engine.ErrNoMove):
		return say.T("The engine has no move here.")
	case errors.Is(err, gomocup.ErrRule):
		return say.T("It cannot play this rule or board. Choose another engine in the Study menu.")
	case err != nil:
		return say.EngineProblem(err)
	case m.report.Done && len(m.report.Moves) == 0:
		return say.T("The game is over here. Go back a move.")
	case m.using.path != "" && len(m.report.Moves) == 0:
		rating = say.T("Waiting for {name}…", m.added)
	case m.using.path != "":
		rating = say.Rating(m.report.Moves[0].Rating, m.added, say.SideName(m.subject.ToMove), say.SideName(m.subject.ToMove.Other()))
	}
	if m.doc.Timeline.State.Opening.Active() {
		opening = say.T("The opening rule is not taken into account.")
	}
	return view.Lines(rating, opening)
}
