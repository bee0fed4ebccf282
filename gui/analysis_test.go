//go:build unported

package gui

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"gomoku/ai/engine"
	"gomoku/core"
	"gomoku/gui/internal/analysis"
)

func (r *rig) awaitCandidates(count int) {
	r.t.Helper()
	r.await("the candidates", func() bool { return len(r.thinking.report.Moves) == count })
}

func TestAnalysisFollowsThePositionAndPreviewsLines(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.playOut("h8 i9")
	r.menu("Analysis")
	r.awaitCandidates(analysis.Lines)
	view, moves, page := r.boardView(nil), r.thinking.report.Moves, &r.screen.analysis
	for i, candidate := range view.Candidates {
		equal(t, "row", page.rows[i].Line().Chance, candidate.Text+"%")
		equal(t, "best", candidate.Best, i == 0)
	}
	equal(t, "candidates", len(view.Candidates), analysis.Lines)
	equal(t, "figures", strings.HasPrefix(page.figures.Text(), "depth "), true)

	for i, point := range []func(){
		func() { r.screen.board.OnHovered(&moves[0].Move) },
		func() { r.screen.board.OnHovered(nil); page.rows[1].OnHovered(true) },
		func() { page.rows[1].OnHovered(false); r.entry.cursor = &moves[2].Move; r.draw() },
	} {
		point()
		line := r.boardView(nil).Sequence
		equal(t, "previewed", slices.Equal(line.Points, moves[i].Line) && line.First == core.Black && page.rows[i].Line().Shown, true)
	}

	r.seek(1)
	equal(t, "stale moves", len(r.boardView(nil).Candidates), 0)
	r.awaitCandidates(analysis.Lines)
	equal(t, "status", page.status.Text(), "White's chances of winning")
	r.await("the hint's count", func() bool { return r.timeline.snapshot.Record.Help.Hints == 1 })

	r.menu("Analysis")
	r.thinking.analyst.Wait()
	equal(t, "moves when off", len(r.boardView(nil).Candidates), 0)
}

func TestAMoveTriedInThePastGoesToTheStudyBoard(t *testing.T) {
	r := openStudy(t)
	r.seek(1)
	r.menu("Analysis")
	r.tap("a1")
	r.awaitBanner("Variation · Black to move")
	r.wantShown("h8 a1")
	r.changeBy("Start again")
	equal(t, "analysis in a new game", r.thinking.on, false)
}

func TestAForcedWinIsFoundForEitherSide(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.playOut("h8 a1 i8 a15 j8")
	r.menu("Find a forced win for White")
	r.awaitBanner("White has no win by threes and fours")
	equal(t, "stones shown", len(r.boardView(nil).Sequence.Points), 0)

	r.menu("Find a forced win for Black")
	r.awaitBanner("Black has a forced win")
	equal(t, "premise", strings.HasPrefix(r.screen.banner.Message().Detail, "That is, if it were Black's turn."), true)
	line, position := r.boardView(nil).Sequence, r.timeline.state.Position
	position.ToMove = line.First
	for _, p := range line.Points {
		equal(t, "refusal", position.Play(p), nil)
	}
	equal(t, "winner", position.Result.Winner, core.Black)

	r.press(fyne.KeyEscape)
	equal(t, "after Esc", r.thinking.hunt, nil)
	r.menu("Find a forced win for Black")
	r.seek(2)
	equal(t, "at another move", r.thinking.hunt, nil)
}

func TestAnEnginesOwnWinIsNotCalledCertain(t *testing.T) {
	equal(t, "percents", percent(engine.WinIn(9))+" "+percent(0)+" "+percent(engine.LossIn(8)), "99 50 1")
}

func TestADecidedLineIsPreviewedUpToTheFive(t *testing.T) {
	for moves, length := range map[string]int{"h8 h9 i8 i9 j8 a1": 3, "h8 h9 i8 i9 j8 a1 k8": 2} {
		r := newRig(t, twoPlayers)
		r.playOut(moves)
		r.perform(r.commands.study.analyse)
		r.await("the end of the search", func() bool { return r.thinking.report.Done })
		equal(t, "the line after "+moves, len(r.thinking.report.Moves[0].Line), length)
	}
}

func TestASearchThatRunsOutOfMemorySaysSo(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.playOut("m10 m12 j11 k14 i14 k11 k10 l9 i12 l13 j15 j12 h13 g14")
	pos := r.timeline.state.Position
	win := analysis.FindWin(t.Context(), pos, core.Black, 0)
	equal(t, "cause", r.SearchStop(win.Cause), "The search ran out of memory, so there may be one.")
	win = analysis.FindWin(t.Context(), pos, core.Black, time.Nanosecond)
	equal(t, "cause", r.SearchStop(win.Cause), "The search ran out of time, so there may be one.")
}
