package keptanalysis

import (
	"cmp"
	"slices"
	"strconv"

	"gomoku/gui/internal/command"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/view"
	"gomoku/replay/kept"
	"gomoku/replay/yixindb"
)

const movesTable = "kept moves"

func (m *mode) Handle(event view.Event) bool {
	switch event := event.(type) {
	case view.RowPicked:
		if moves := m.listed(); event.Table == movesTable && event.Row >= 0 && event.Row < len(moves) {
			m.doc.Handle(view.Chose{Point: moves[event.Row].Point})
		}
		return event.Table == movesTable
	case view.RowPointed:
		if m.pointed = nil; event.Table == movesTable && event.Row >= 0 && event.Row < len(m.known.Moves) {
			m.pointed = &m.listed()[event.Row].Point
		}
		return event.Table == movesTable
	default:
		return false
	}
}

func (m *mode) page() []view.Part {
	d, say := m.doc, m.doc.Say
	if m.subject == nil {
		return []view.Part{view.Text(say.T("Here, what is kept shows only while analysis is on.")), view.Row(command.Analyse)}
	}
	summary := view.Lines(m.verdict(), m.searched(), m.comment())
	if len(m.known.Moves) == 0 {
		return []view.Part{view.Text(cmp.Or(summary, say.T("Nothing is kept of this position. Analysis and the search for a forced win keep what they find.")))}
	}
	table := view.Table{ID: movesTable, Columns: []view.Column{{Title: say.T("Move"), Width: 48}, {Title: say.T("Mark"), Width: 52}, {Title: say.T("Source")}}}
	for _, move := range m.listed() {
		result := resultOf(move, d.Timeline.State.ToMove)
		row := view.TableRow{Cells: []string{i18n.Point(move.Point), result.Text, m.source(move)}}
		if result.Kind == view.ProvenWin {
			row.Tone = view.Good
		}
		table.Rows = append(table.Rows, row)
	}
	return []view.Part{view.Text(summary), table, view.Text(m.legend())}
}

// listed puts the moves in order, the best for the mover first.
func (m *mode) listed() []kept.Move {
	const claimed, proven = 100_000, 200_000 // beyond any score
	worth := func(move kept.Move) int {
		switch v := move.Imported; {
		case move.Verdict.Winner == m.subject.position.ToMove:
			return proven - move.Verdict.Moves
		case move.Verdict.Proven():
			return move.Verdict.Moves - proven
		case v.Label.Is(yixindb.Won), move.Claim.Engine != "" && !move.Claim.Wins:
			return claimed - int(v.Score)
		case v.Label.Is(yixindb.Lost), move.Claim.Wins:
			return -claimed - int(v.Score)
		default:
			return -int(v.Score)
		}
	}
	return slices.SortedStableFunc(slices.Values(m.known.Moves), func(a, b kept.Move) int { return cmp.Compare(worth(b), worth(a)) })
}

func (m *mode) source(move kept.Move) string {
	say, v := m.doc.Say, move.Imported
	switch {
	case move.Verdict.Proven():
		return say.T("proven")
	case move.Claim.Engine != "" && !v.Label.Shows():
		return i18n.OneLine(move.Claim.Engine)
	}
	facts := []string{say.T("imported")}
	if _, counted := v.Distance(); v.Scored() && !counted && !v.Decided() {
		// The file's score and bound are the opponent's.
		facts = append(facts, [...]string{yixindb.AtMost: ">=", yixindb.AtLeast: "<=", yixindb.Exact: ""}[v.Bound]+strconv.Itoa(-int(v.Score)))
	}
	if v.Depth > 0 {
		facts = append(facts, say.T("depth {n}", strconv.Itoa(int(v.Depth))))
	}
	return i18n.Join(facts...)
}

func (m *mode) searched() string {
	say := m.doc.Say
	var lines []string
	for _, search := range m.searches {
		facts := []string{cmp.Or(i18n.OneLine(search.Engine), say.T("Built-in engine")), i18n.Point(search.Moves[0].Move)}
		if search.Depth > 0 {
			facts = append(facts, say.T("depth {n}", strconv.Itoa(search.Depth)))
		}
		lines = append(lines, i18n.Join(facts...))
	}
	return view.Lines(lines...)
}

// comment is cut to what can be laid out without a wait.
func (m *mode) comment() string {
	const most = 3000
	text := []rune(readable(m.known.Comment))
	if len(text) > most {
		text = append(text[:most], '…')
	}
	return string(text)
}
