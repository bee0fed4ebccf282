package solver

import (
	"fmt"
	"strconv"
	"time"

	"gomoku/ai/proof"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/view"
)

// Show implements document.Mode.
func (m *Mode) Show(s *view.Screen) {
	d := m.doc
	if d.Exercising() {
		return
	}
	d.ShowWorkbench(s, page, d.Say.T("Solver"), m.parts)
	if m.inSight() {
		m.showOnBoard(&s.Board)
		s.Banner = m.message()
	}
}

func (m *Mode) showOnBoard(board *view.Board) {
	moves, choice := m.job.listed(), m.job.choice()
	board.Candidates, board.Results = nil, nil
	for _, move := range moves {
		if move.Verdict == proof.Proven {
			board.Results = append(board.Results, view.Result{Point: move.Move, Kind: view.ProvenWin, Text: "W" + length(move)})
		} else if move.Verdict == proof.Unknown && move.Nodes > 0 {
			board.Candidates = append(board.Candidates, view.Candidate{Point: move.Move, Text: "?"})
		}
	}
	if m.pointed >= 0 && m.pointed < len(moves) && moves[m.pointed].Verdict == proof.Proven {
		choice = moves[m.pointed]
	} else if !m.pinned {
		return
	}
	board.Results = nil
	board.Preview(m.job.position.ToMove, choice.Line)
}

// length counts the winner's moves.
func length(win proof.Finding) string { return strconv.Itoa((len(win.Line) + 1) / 2) }

// message says what is known, and why that is not everything.
func (m *Mode) message() view.Message {
	j, say := m.job, m.doc.Say
	side := say.SideName(j.position.ToMove)
	switch {
	case j.progress.Count(proof.Proven) > 0:
		return view.Say(view.Good, say.T("{side} has a forced win", side), m.state())
	case j.run != nil:
		return view.Say(view.Info, say.T("Looking for a forced win for {side}…", side), m.state())
	case j.progress.Count(proof.Unknown) == 0:
		return view.Say(view.Info, say.T("{side} has no win by threes and fours", side), say.T("A slower win may still exist."))
	default:
		return view.Say(view.Warning, say.T("No forced win was found for {side}", side), m.state())
	}
}

func (m *Mode) state() string {
	switch j, say := m.job, m.doc.Say; {
	case j.run != nil:
		return i18n.Join(say.T("{n} million moves tried", strconv.FormatFloat(float64(j.progress.Nodes)/1e6, 'f', 1, 64)), memoryName(int(j.progress.Memory>>20)))
	case j.cause == 0:
		return say.T("Every move that wins by threes and fours is listed.")
	case j.cause == proof.OutOfTime:
		return say.T("The time is up. A move marked ? may still win.")
	case j.cause == proof.OutOfMemory:
		return say.T("It needs more memory. A move marked ? may still win.")
	default:
		return say.T("Stopped. A move marked ? may still win.")
	}
}

func (m *Mode) parts() []view.Part {
	j, say := m.job, m.doc.Say
	limits := []view.Part{m.choiceOf(timeLimit, say.T("Time")), m.choiceOf(memoryLimit, say.T("Memory"))}
	switch {
	case j == nil:
		about := view.Text(say.T("Finds every move with which the side to move wins by threes and fours. It uses all cores."))
		return append(append([]view.Part{about}, limits...), view.Row(solve).With(solve))
	case !m.here():
		about := say.T("The solver holds its work on another position. Solving this one forgets that.")
		if j.run != nil {
			about = say.T("The solver is at work on another position. Solving this one forgets that.")
		}
		return append(append([]view.Part{view.Text(about)}, limits...), view.Row(solve, back, forget))
	}
	parts := []view.Part{m.heading(), m.table()}
	if j.run != nil {
		parts = append(parts, view.Progress(j.share()))
	} else if !j.finished() {
		parts = append(parts, limits...)
	}
	return append(parts, view.Row(solve, toStudy, export))
}

func (m *Mode) heading() view.Heading {
	p := &m.job.progress
	seconds := int(p.Time / time.Second)
	spent := fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	if seconds >= 3600 {
		spent = fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return view.Heading{Text: m.doc.Say.T("Winning {n} · unsettled {k}", strconv.Itoa(p.Count(proof.Proven)), strconv.Itoa(p.Count(proof.Unknown))), Figure: spent}
}

func (m *Mode) table() view.Table {
	say, moves, choice := m.doc.Say, m.job.listed(), m.job.choice()
	list := view.Table{ID: table, Columns: []view.Column{{Width: 60}, {}}}
	for _, move := range moves {
		row := view.TableRow{Chosen: move.Move == choice.Move && move.Verdict == proof.Proven}
		verdict := say.T("No win by threats")
		switch {
		case move.Verdict == proof.Proven && len(move.Line) == 1:
			row.Tone, verdict = view.Good, say.T("Wins at once")
		case move.Verdict == proof.Proven:
			row.Tone, verdict = view.Good, say.T("Wins in {n} moves", length(move))
		case move.Cause == proof.ProofRefused:
			row.Tone, verdict = view.Warning, say.T("The checker refused its proof")
		case move.Verdict == proof.Unknown:
			row.Tone, verdict = view.Info, say.T("Not settled")
		}
		row.Cells = []string{i18n.Point(move.Move), verdict}
		list.Rows = append(list.Rows, row)
	}
	if len(m.job.progress.Moves) > len(moves) {
		list.Rows = append(list.Rows, view.TableRow{Cells: []string{say.T("Others"), say.T("No win by threats")}})
	}
	return list
}
