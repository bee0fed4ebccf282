package keptanalysis

import (
	"slices"
	"strconv"
	"strings"

	"gomoku/core"
	"gomoku/gui/internal/view"
	"gomoku/replay/kept"
	"gomoku/replay/yixindb"
)

func (m *mode) Show(s *view.Screen) {
	m.doc.ShowWorkbench(s, Page, m.doc.Say.T("Kept"), m.page)
	if m.subject == nil || m.doc.Prefs.HideResults {
		return
	}
	m.mark(&s.Board)
	if remark := view.Lines(m.verdict(), m.legend()); remark != "" {
		s.Record.Analysis.Remark = view.Lines(remark, s.Record.Analysis.Remark)
	}
}

func (m *mode) mark(board *view.Board) {
	for _, move := range m.known.Moves {
		result := resultOf(move, m.subject.position.ToMove)
		if board.Results = append(board.Results, result); result.Kind != view.Claimed { // a proof says more than a chance
			board.Candidates = slices.DeleteFunc(board.Candidates, func(c view.Candidate) bool { return c.Point == move.Point })
		}
	}
	var labels []view.Label
	for _, text := range m.known.BoardTexts {
		if board.Board.Free(text.Point) {
			labels = append(labels, view.Label{Point: text.Point, Text: readable(text.Words)})
		}
	}
	if board.Labels = append(labels, board.Labels...); m.pointed != nil && m.doc.AtWorkbench(Page) { // the record's own labels lie on top
		board.Cursor = m.pointed
	}
}

// resultOf writes a proof in capitals with the winner's moves, and a claim in small letters.
func resultOf(move kept.Move, mover core.Color) view.Result {
	result := view.Result{Point: move.Point, Kind: view.Claimed}
	switch {
	case move.Verdict.Winner == mover:
		result.Kind, result.Text = view.ProvenWin, "W"+strconv.Itoa(move.Verdict.Moves+1)
	case move.Verdict.Proven():
		result.Kind, result.Text = view.ProvenLoss, "L"+strconv.Itoa(move.Verdict.Moves)
	case move.Claim.Engine == "" || move.Imported.Label.Shows():
		result.Text = importedText(move.Imported)
	default:
		result.Text = claimText(move.Claim)
	}
	return result
}

func claimText(claim kept.Claim) string {
	if claim.Wins { // for the side that moves next
		return "l"
	}
	return "w"
}

// importedText is what Rapfi shows on the point, where the figure counts the moves of both sides.
func importedText(v yixindb.Value) string {
	label := string(rune(v.Label))
	moves, counted := v.Distance()
	switch ends := v.Label.Is(yixindb.Won) || v.Label.Is(yixindb.Lost); {
	case ends && counted:
		return strings.ToLower(label) + strconv.Itoa(moves+1)
	case v.Decided():
		return strings.ToLower(label)
	case v.Label.Shows():
		return label
	case v.Scored() && v.Bound == yixindb.Exact:
		return strconv.Itoa(min(int(100*v.Chance()), 99)) + "%"
	default:
		return "·"
	}
}

func readable(text string) string { return strings.ToValidUTF8(text, "\uFFFD") }

func (m *mode) verdict() string {
	say, v := m.doc.Say, m.known.Verdict
	if !v.Proven() {
		return ""
	}
	return say.T("Proven: {side} wins, in {moves} at most.", say.SideName(v.Winner), say.Moves(v.Moves))
}

// legend explains the kinds of mark that are there.
func (m *mode) legend() string {
	say := m.doc.Say
	var proofs, claims string
	for _, move := range m.known.Moves {
		if move.Verdict.Proven() {
			proofs = say.T("W and L mark the moves that are proven to win and to lose.")
		} else {
			claims = say.T("Square marks are the word of an imported file or another engine, and are not checked.")
		}
	}
	return view.Lines(proofs, claims)
}
