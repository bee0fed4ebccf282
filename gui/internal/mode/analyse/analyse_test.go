package analyse_test

import (
	"strings"
	"testing"

	"gomoku/ai/engine"
	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/analysis"
	"gomoku/gui/internal/apptest"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/mode/analyse"
	"gomoku/gui/internal/view"
)

func awaitCandidates(r *apptest.Rig) {
	r.T.Helper()
	r.Await("the candidates", func() bool { return len(r.Shown.Board.Candidates) == analysis.Lines })
}

func TestAnalysisFollowsThePositionAndPreviewsLines(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	r.PlayOut("h8 i9")
	r.Menu("Analysis")
	awaitCandidates(r)
	candidates, page := r.Shown.Board.Candidates, &r.Shown.Record.Analysis
	for i, candidate := range candidates {
		apptest.Equal(t, "row", page.Lines[i].Chance, candidate.Text+"%")
		apptest.Equal(t, "best", candidate.Best, i == 0)
	}
	apptest.Equal(t, "figures", strings.HasPrefix(page.Figures, "depth "), true)

	for i, point := range []func(){
		func() { r.App.Handle(view.Pointed{Point: &candidates[0].Point}) },
		func() { r.App.Handle(view.Pointed{Row: 2}) },
		func() { r.Press("F9") },
	} {
		point()
		line := r.Shown.Board.Sequence
		var names []string
		for _, p := range line.Points {
			names = append(names, i18n.Point(p))
		}
		apptest.Equal(t, "previewed", strings.Join(names, " "), strings.TrimSpace(page.Lines[i].Move+" "+page.Lines[i].Rest))
		apptest.Equal(t, "for Black, in its row", line.First == core.Black && page.Lines[i].Shown, true)
	}

	r.Escape()
	r.Seek(1)
	apptest.Equal(t, "stale moves", len(r.Shown.Board.Candidates), 0)
	awaitCandidates(r)
	apptest.Equal(t, "status", page.Status, "White's chances of winning")
	r.Await("the hint's count", func() bool { return r.Timeline().Snapshot.Record.Help.Hints == 1 })

	r.Menu("Analysis")
	apptest.Equal(t, "moves when off", len(r.Shown.Board.Candidates), 0)
}

func TestAMoveTriedInThePastGoesToTheStudyBoard(t *testing.T) {
	r := apptest.Forked(t)
	r.Seek(1)
	r.Menu("Analysis")
	r.Tap("a1")
	r.AwaitBanner("Variation · Black to move")
	r.WantShown("h8 a1")
	r.ChangeBy("Start again")
	apptest.Equal(t, "analysis in a new game", r.Shown.Record.Analysis.On, false)
}

func TestAnEnginesOwnWinIsNotCalledCertain(t *testing.T) {
	apptest.Equal(t, "percents", analyse.Percent(engine.WinIn(9))+" "+analyse.Percent(0)+" "+analyse.Percent(engine.LossIn(8)), "99 50 1")
}

func TestADecidedLineIsPreviewedUpToTheFive(t *testing.T) {
	for moves, length := range map[string]int{"h8 h9 i8 i9 j8 a1": 3, "h8 h9 i8 i9 j8 a1 k8": 2} {
		r := apptest.New(t, apptest.TwoPlayers)
		r.PlayOut(moves)
		r.Menu("Analysis")
		r.Await("the end of the search", func() bool { return strings.Contains(r.Shown.Record.Analysis.Figures, "finished") })
		r.Press("F9")
		apptest.Equal(t, "the line after "+moves, len(r.Shown.Board.Sequence.Points), length)
	}
}

func TestAnalysisRestsWhileItsTabIsHidden(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	r.PlayOut("h8 i9")
	r.Menu("Analysis")
	awaitCandidates(r)
	game := r.Doc()
	r.Menu("New tab")
	apptest.Equal(t, "on in the new tab", r.Shown.Record.Analysis.On, false)
	apptest.Equal(t, "lines in the hidden tab", len(game.View().Record.Analysis.Lines), 0)
	r.Menu("Previous tab")
	awaitCandidates(r)
	r.Sync()
	apptest.Equal(t, "hints", r.Timeline().Snapshot.Record.Help.Hints, 1)
}

func TestHelpOnTheStudyBoardCountsInItsGame(t *testing.T) {
	for _, help := range []command.ID{command.Analyse, command.FindBlackWin, command.Review} {
		r := apptest.New(t, apptest.TwoPlayers)
		r.PlayOut("h8")
		r.ChangeBy("Study board")
		r.App.Perform(help)
		r.ChangeBy("Study board")
		r.Sync()
		apptest.Equal(t, string(help), r.Timeline().Snapshot.Record.Help, game.Help{Hints: 1, Seats: [2]bool{false, true}})
		apptest.Equal(t, "analysis back in the game", r.Shown.Record.Analysis.On, false)
	}
}

func TestAReviewsBetterMoveIsTheOnlyBestOne(t *testing.T) {
	r := apptest.Reviewed(t)
	r.Seek(7)
	r.Menu("Analysis")
	r.Await("a line", func() bool { return r.Shown.Record.Analysis.Lines[0].Move != "" })
	r.Menu("Show the review")
	apptest.Equal(t, "marks", len(r.Shown.Board.Candidates), 1)
	apptest.Equal(t, "mark", r.Shown.Board.Candidates[0].Text, "★")
}
