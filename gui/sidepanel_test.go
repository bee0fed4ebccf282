package gui

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"gomoku/core/game"
	"gomoku/gui/internal/analysis"
	"gomoku/gui/internal/apptest"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/view"
)

// inWindow lists the visible widgets of one type.
func inWindow[T fyne.CanvasObject](r *rig) (found []T) {
	for _, object := range test.LaidOutObjects(r.frame.Content()) {
		if typed, is := object.(T); is && object.Visible() {
			found = append(found, typed)
		}
	}
	return found
}

func TestTheReviewsWidgetsLeadToTheirMovesAndNeverCoverThePagesTitles(t *testing.T) {
	r := newRig(t, twoPlayers, apptest.SmallBoard)
	r.playOut(apptest.Blunders)
	r.press(fyne.KeyF5)
	r.await("the review", func() bool { return r.timeline().Snapshot.Record.Review != nil })
	page := r.screen.Record.Review
	page.Graph.Tapped(&fyne.PointEvent{Position: fyne.NewPos(page.Graph.Size().Width*8/11, 5)})
	r.awaitBanner("8. I9 · Losing move")
	page.OnPicked(slices.IndexFunc(page.Points(), func(p view.TurningPoint) bool { return p.Grade == view.Grade(game.ClassMissedWin) }))
	equal(t, "slider", r.screen.Record.Slider.Value, 7)
	r.screen.Board.OnScrolled(-1)
	equal(t, "counter after the wheel", r.screen.Record.Counter.Text(), "6 / 11")

	top := func(object fyne.CanvasObject) float32 { return r.toolkit.Driver().AbsolutePositionForObject(object).Y }
	title := r.screen.Record.Titles[0]
	for range 2 {
		for label, content := range map[string]fyne.CanvasObject{
			"Show the moves": r.screen.Record.Moves, "Show the analysis": r.screen.Record.Analysis.Power, "Show the review": page,
		} {
			r.menu(label)
			equal(t, label+": below the titles", top(content) >= top(title)+title.Size().Height, true)
		}
	}
}

func TestAChipInTheListOfMovesLeadsToItsVariation(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.changes(func() { r.open(r.store("forked.gomoku", apptest.Tree(r.t, "h8 h9 h10", "h8 i9", "h8 g9"))) })
	test.TapAt(inWindow[*panel.ForkRow](r)[0], fyne.NewPos(130, 10)) // the second chip
	r.wantShown("h8 g9")
}

func TestPointingAtAMoveOrItsRowShowsItsLine(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.playOut("h8 i9")
	r.menu("Analysis")
	r.await("the candidates", func() bool { return len(r.shown.Board.Candidates) == analysis.Lines })
	candidates, rows := r.shown.Board.Candidates, r.screen.Record.Analysis.Rows
	for i, point := range []func(){func() { r.screen.Board.OnHovered(&candidates[0].Point) }, func() { rows[1].OnHovered(true) }} {
		point()
		equal(t, "the line's start", r.shown.Board.Sequence.Points[0], candidates[i].Point)
		equal(t, "its row", rows[i].Line().Shown, true)
	}
}

func TestThePuzzlesListsChooseTheThemeAndTheRule(t *testing.T) {
	r := newRig(t)
	r.menu("Puzzles")
	r.await("the puzzles", func() bool { return r.shown.Lesson != nil })
	lesson := r.screen.Lesson
	lesson.Filter.SetSelected("Renju")
	lesson.List.OnPicked(slices.IndexFunc(lesson.List.Tasks(), func(row view.Task) bool { return row.Title == "Double four" }))
	equal(t, "the rule", lesson.Setup.Text(), "Renju · 15×15")
	equal(t, "the theme", strings.HasPrefix(lesson.Subject.Text(), "Double four"), true)
}

func TestNoMenuLabelHoldsATab(t *testing.T) {
	r := newRig(t)
	for _, c := range r.shown.Commands {
		if c.Place != command.NoMenu {
			equal(t, c.Label, strings.Contains(r.menus.Item(c.ID).Label, "\t"), false)
		}
	}
}
