//go:build unported

package gui

import (
	"slices"
	"testing"
)

func TestAnAddedEngineAnalysesAndEndsWithTheAnalysis(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.playOut("h8")
	r.addMock()
	r.file("crash", "")
	for _, entry := range slices.Backward(r.menus.entries) { // the Mode menu names it too
		if entry.command.label == "Mock" {
			entry.item.Action()
			break
		}
	}
	r.await("the failure", func() bool { return r.thinking.report.Done })
	equal(t, "remark", r.screen.analysis.remark.Text, "It quit unexpectedly.")

	r.playOut("h9")
	r.awaitCandidates(1)
	equal(t, "move", r.screen.analysis.rows[0].Line().Move, "B15")
	equal(t, "remark", r.screen.analysis.remark.Text, "Mock gives no score for this move.")
	equal(t, "figure", r.viewNow().Candidates[0].Text+r.screen.analysis.rows[0].Line().Chance, "")

	for _, c := range []struct{ move, report, figure, remark string }{
		{"c3", "Depth 9 | Eval +M13", "+M13", "Mock reports a forced win for White."},
		{"c5", "Depth 9 | Eval -M8", "-M8", "Mock reports a forced win for White."},
		{"m3", "Depth 9 | Eval 62", "+62", "The score is on Mock's own scale, and is no chance of winning."},
	} {
		r.file("report", c.report)
		r.playOut(c.move)
		r.awaitCandidates(1)
		equal(t, "on the board", r.viewNow().Candidates[0].Text, c.figure)
		equal(t, "in the row", r.screen.analysis.rows[0].Line().Chance, c.figure)
		equal(t, "remark", r.screen.analysis.remark.Text, c.remark)
	}
	r.menu("Analysis")
	r.awaitMockEnd()
}
