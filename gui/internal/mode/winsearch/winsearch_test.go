package winsearch_test

import (
	"strings"
	"testing"
	"time"

	"gomoku/core"
	"gomoku/gui/internal/analysis"
	"gomoku/gui/internal/apptest"
	"gomoku/gui/internal/command"
)

func TestAForcedWinIsFoundForEitherSide(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	r.PlayOut("h8 a1 i8 a15 j8")
	r.Menu("Find a forced win for White")
	r.AwaitBanner("White has no win by threes and fours")
	apptest.Equal(t, "stones shown", len(r.Shown.Board.Sequence.Points), 0)

	r.Menu("Find a forced win for Black")
	r.AwaitBanner("Black has a forced win")
	apptest.Equal(t, "premise", strings.HasPrefix(r.Banner().Detail, "That is, if it were Black's turn."), true)
	line, position := r.Shown.Board.Sequence, r.Timeline().State.Position
	position.ToMove = line.First
	for _, p := range line.Points {
		apptest.Equal(t, "refusal", position.Play(p), nil)
	}
	apptest.Equal(t, "winner", position.Result.Winner, core.Black)

	r.Escape()
	apptest.Equal(t, "after Esc", r.Doc().Top(), nil)
	r.Menu("Find a forced win for Black")
	r.Seek(2)
	apptest.Equal(t, "at another move", r.Doc().Top(), nil)
}

func TestASearchThatRunsOutOfTimeSaysSo(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	r.PlayOut("m10 m12 j11 k14 i14 k11 k10 l9 i12 l13 j15 j12 h13 g14")
	pos := r.Timeline().State.Position
	win := analysis.FindWin(t.Context(), pos, core.Black, time.Nanosecond)
	apptest.Equal(t, "cause", r.App.Words.SearchStop(win.Cause), "The search ran out of time, so there may be one.")
}

func TestTheLaterOfAHintAndAForcedWinIsShown(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers, apptest.Coached)
	r.PlayOut("h8 h9 i8 i9 j8 a1")
	r.AwaitBanner("Coach: A1 loses by force")
	for range 2 { // over the warning, then over the hint
		r.App.Perform(command.FindBlackWin)
		r.AwaitBanner("Black has a forced win")
		apptest.Equal(t, "rings", len(r.Shown.Board.Ringed), 0)
		apptest.Equal(t, "red rings", len(r.Shown.Board.Alarm), 0)
		r.Press("F2")
		r.AwaitBanner("Hint")
		apptest.Equal(t, "the winning line", len(r.Shown.Board.Sequence.Points), 0)
	}
}
