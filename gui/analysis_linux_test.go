package gui

import (
	"testing"
)

func TestAnAddedEngineAnalysesAndEndsWithTheAnalysis(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.playOut("h8")
	r.addMock()
	r.file("crash", "")
	r.app.Perform("analyse with Mock") // the Mode menu has the same label
	awaitMove := func() { r.await("its move", func() bool { return len(r.shown.Board.Candidates) == 1 }) }
	r.await("the failure", func() bool { return r.shown.Record.Analysis.Status == "Nothing to show" })
	equal(t, "remark", r.screen.Record.Analysis.Remark.Text, "It quit unexpectedly.")

	r.playOut("h9")
	awaitMove()
	equal(t, "move", r.screen.Record.Analysis.Rows[0].Line().Move, "B15")
	equal(t, "remark", r.screen.Record.Analysis.Remark.Text, "Mock gives no score for this move.")
	equal(t, "figure", r.shown.Board.Candidates[0].Text+r.screen.Record.Analysis.Rows[0].Line().Chance, "")

	for _, c := range []struct{ move, report, figure, remark string }{
		{"c3", "Depth 9 | Eval +M13", "+M13", "Mock reports a forced win for White."},
		{"c5", "Depth 9 | Eval -M8", "-M8", "Mock reports a forced win for White."},
		{"m3", "Depth 9 | Eval 62", "+62", "The score is on Mock's own scale, and is no chance of winning."},
	} {
		r.file("report", c.report)
		r.playOut(c.move)
		awaitMove()
		equal(t, "on the board", r.shown.Board.Candidates[0].Text, c.figure)
		equal(t, "in the row", r.screen.Record.Analysis.Rows[0].Line().Chance, c.figure)
		equal(t, "remark", r.screen.Record.Analysis.Remark.Text, c.remark)
	}
	r.menu("Analysis")
	r.awaitMockEnd()
}
