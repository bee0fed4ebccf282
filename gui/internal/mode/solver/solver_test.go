package solver_test

import (
	"slices"
	"strings"
	"testing"

	"gomoku/core"
	"gomoku/core/opening"
	"gomoku/gui/internal/apptest"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/view"
)

const (
	table = "solver moves"
	// Black, to move, has an open three, and White must be stopped first: so few moves are threats.
	easy = "h8 c3 i8 d3 j8 e3"
	// No verdict on this comes within minutes.
	hard = "m10 m12 j11 k14 i14 k11 k10 l9 i12 l13 j15 j12 h13 g14"
)

func solved(t *testing.T, edits ...func(*settings.Settings)) *apptest.Rig {
	t.Helper()
	r := apptest.New(t, append(edits, apptest.TwoPlayers)...)
	r.PlayOut(easy)
	r.Menu("Find every winning move")
	r.Await("the end", func() bool { return r.Banner().Detail == "Every move that wins by threes and fours is listed." })
	return r
}

func rows(r *apptest.Rig) (texts []string) {
	for _, row := range r.Table(table).Rows {
		texts = append(texts, strings.Join(row.Cells, " "))
	}
	return texts
}

func TestEveryWinningMoveIsListedAndShown(t *testing.T) {
	r := solved(t)
	apptest.Equal(t, "title", r.Banner().Title, "Black has a forced win")
	apptest.Equal(t, "best rows", strings.Join(rows(r)[:2], "|"), "G8 Wins in 2 moves|K8 Wins in 2 moves")
	apptest.Equal(t, "a mark", r.Shown.Board.Results[0], view.Result{Point: r.Point("g8"), Kind: view.ProvenWin, Text: "W2"})
	apptest.Equal(t, "can go on", !r.Button("Continue").Disabled, false)
	apptest.Equal(t, "counted as help", r.Timeline().Snapshot.Record.Help.Any(), true)

	r.PickRow(table, 1)
	apptest.Equal(t, "line", r.Shown.Board.Sequence.Points[0], r.Point("k8"))
	r.Escape()
	apptest.Equal(t, "line after Esc", len(r.Shown.Board.Sequence.Points), 0)

	r.Seek(2)
	apptest.Equal(t, "marks elsewhere", len(r.Shown.Board.Results), 0)
	r.Click("Show it")
	apptest.Equal(t, "back", rows(r)[0], "G8 Wins in 2 moves")
}

func TestTheWinsAreKeptForTheNextLaunch(t *testing.T) {
	r := solved(t)
	r.Relaunch("")
	r.Menu("Analysis")
	r.Await("the kept win", func() bool {
		return slices.Contains(r.Shown.Board.Results, view.Result{Point: r.Point("k8"), Kind: view.ProvenWin, Text: "W2"})
	})
}

func TestProofsGoIntoTheStudyOneAfterAnother(t *testing.T) {
	r := solved(t, apptest.Under(core.Renju, opening.None))
	for row, want := range []string{"g8", "k8"} {
		r.PickRow(table, row)
		r.Click("To study")
		r.Await("the branch", func() bool {
			line := r.Timeline()
			branches := slices.Collect(line.Snapshot.Record.Children(line.Node()))
			return line.Studying() && len(branches) == row+1 && line.Snapshot.Record.Action(branches[row]).Point == r.Point(want)
		})
	}
	record := r.Timeline().Snapshot.Record
	state, err := record.StateAt(record.MainEnd())
	apptest.Equal(t, "refusal", err, nil)
	apptest.Equal(t, "lenient", record.Lenient, false)
	apptest.Equal(t, "winner", state.Result.Winner, core.Black)
}

func TestASearchStopsAndGoesOn(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	r.PlayOut(hard)
	r.App.Perform(command.Solver)
	r.Await("moves that are refuted", func() bool {
		return slices.ContainsFunc(rows(r), func(row string) bool { return strings.HasPrefix(row, "Others") })
	})
	r.Click("Stop")
	r.Await("the stop", func() bool { return r.Banner().Detail == "Stopped. A move marked ? may still win." })
	before := len(rows(r))

	r.App.Perform("solver memory 64")
	apptest.Equal(t, "setting", r.App.Prefs.Solver, settings.Solver{Seconds: 60, Megabytes: 64})
	r.Click("Continue")
	apptest.Equal(t, "progress bars", len(apptest.Parts[view.Progress](r)), 1)
	apptest.Equal(t, "what was settled stays so", len(rows(r)) <= before, true)

	r.Seek(2)
	r.Click("Forget it")
	apptest.Equal(t, "the page", strings.HasPrefix(string(apptest.Parts[view.Text](r)[0]), "Finds every move"), true)
}
