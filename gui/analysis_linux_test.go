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
	equal(t, "remark", r.screen.analysis.remark.Text, "The moves are Mock's. The chance is the built-in engine's.")
	r.menu("Analysis")
	r.awaitMockEnd()
}
