package analyse_test

import (
	"slices"
	"strings"
	"testing"

	"gomoku/ai/engine"
	"gomoku/core"
	"gomoku/core/opening"
	"gomoku/gui/internal/apptest"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/view"
	"gomoku/replay/kept"
)

// awaitRows waits for that many moves with a figure, and returns them.
func awaitRows(r *apptest.Rig, count int) (moves []string) {
	r.T.Helper()
	r.Await("the rows", func() bool {
		moves = nil
		for _, line := range r.Shown.Record.Analysis.Lines {
			if line.Chance != "" {
				moves = append(moves, line.Move)
			}
		}
		return len(moves) == count
	})
	return moves
}

// playOn is PlayOut with analysis on, whose count of hints is a change too.
func playOn(r *apptest.Rig, moves string) {
	r.Sync()
	for move := range strings.FieldsSeq(moves) {
		r.Tap(move)
		r.Sync()
	}
}

func TestTheNumberOfLinesGoesFromOneToTenAndIsRemembered(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	r.PlayOut("h8 i9")
	r.Menu("Analysis")
	r.App.Perform("analysis lines 1")
	awaitRows(r, 1)
	apptest.Equal(t, "no fewer", r.Item("Fewer lines").Disabled, true)
	r.App.Perform("analysis lines 9")
	r.Menu("More lines")
	apptest.Equal(t, "no more", r.Item("More lines").Disabled, true)
	r.Relaunch("")
	r.Menu("Analysis")
	awaitRows(r, 10)
	apptest.Equal(t, "on the board", len(r.Shown.Board.Candidates), 10)
}

func TestABarredPointIsLeftOutOfItsPositionAlone(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	r.PlayOut("h8 a1 i8 o1 j8")
	r.Menu("Bar points from the search")
	for _, p := range []string{"g8", "c3", "h8", "c3"} {
		r.Tap(p)
	}
	apptest.Equal(t, "moves", awaitRows(r, 1)[0], "K8")
	apptest.Equal(t, "remark", r.Shown.Record.Analysis.Remark, "Barred: G8")
	r.WantShown("h8 a1 i8 o1 j8")
	r.Escape()
	r.Seek(4)
	apptest.Equal(t, "barred a move earlier", len(r.Shown.Board.Barred), 0)
	r.Seek(5)
	apptest.Equal(t, "barred on coming back", slices.Equal(r.Shown.Board.Barred, []core.Point{r.Point("g8")}), true)
	r.Menu("Let all points in")
	awaitRows(r, 2)
	playOn(r, "g8")
	r.WantShown("h8 a1 i8 o1 j8 g8")
}

func TestDefencesAreListedAndTheRestIsMarkedAsLost(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	r.PlayOut("h8 a1 i8 o1 k8")
	r.Menu("All defences")
	page := &r.Shown.Record.Analysis
	apptest.Equal(t, "defences", strings.Join(slices.Sorted(slices.Values(awaitRows(r, 3))), " "), "G8 J8 L8")
	apptest.Equal(t, "dots", len(r.Shown.Board.Losing), 217)
	apptest.Equal(t, page.Summary, strings.HasPrefix(page.Summary, "Black threatens J8") && strings.HasSuffix(page.Summary, "Hold: 3 · Lose (dots): 217"), true)

	playOn(r, "a15 j8")
	r.Await("the verdict", func() bool { return page.Status == "White has no defence" })
	r.Seek(2)
	awaitRows(r, 3)
	apptest.Equal(t, "no threat", page.Summary, "White threatens no win by threes and fours. These are the best moves.")
}

func TestBalanceLaysTwoStonesWhereTheOpeningRuleDoes(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers, apptest.Under(core.Renju, opening.RIF))
	r.PlayOut("h8")
	r.Menu("Balanced moves")
	awaitRows(r, 3)
	for row := range 3 {
		r.Press("F9")
		apptest.Equal(t, "previewed", r.Shown.Record.Analysis.Lines[row].Shown, true)
		state := r.Timeline().State
		for stone := range strings.FieldsSeq(r.Shown.Record.Analysis.Lines[row].Move) {
			apptest.Equal(t, stone, state.Apply(core.PlaceAt(r.Point(stone))), nil)
		}
		apptest.Equal(t, "stones", state.Board.Stones(), 3)
	}
	playOn(r, "h9")
	apptest.Equal(t, "one stone", strings.Contains(awaitRows(r, 3)[0], " "), false)
}

func TestFifthMovesAreAsManyAsTheRuleAsksAndCanBeAddedAndOffered(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers, apptest.Under(core.Renju, opening.RIF))
	r.PlayOut("h8 h9 h10")
	r.Menu("Fifth moves")
	awaitRows(r, 3)
	r.App.Handle(view.AddedLine{})
	apptest.Equal(t, "before the choice", r.Banner().Title, "The opening rule does not allow this line now")
	r.App.Handle(view.Acted{Action: core.Action{Kind: core.Keep}})
	playOn(r, "h7")
	offers := awaitRows(r, 2)

	r.App.Handle(view.AddedLine{Row: 1})
	r.Await("the line", func() bool { return strings.HasPrefix(r.Banner().Title, "Moves added") })
	record := r.Timeline().Snapshot.Record
	apptest.Equal(t, "a legal line, with both offers and the pick", !record.Lenient && len(r.Timeline().Steps) >= 8, true)
	r.ChangeBy("Study board")

	r.Menu("Fifth moves")
	playOn(r, strings.Join(offers, " "))
	apptest.Equal(t, "summary", r.Shown.Record.Analysis.Summary, "The moves on offer. The last is the best for White.")
	apptest.Equal(t, "rated", slices.Equal(slices.Sorted(slices.Values(awaitRows(r, 2))), slices.Sorted(slices.Values(offers))), true)
}

func TestALineGoesIntoTheStudyWithItsFigure(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	r.PlayOut("h8 h9 i8 i9 j8 a1")
	r.Menu("Analysis")
	r.Await("the end of the search", func() bool { return strings.Contains(r.Shown.Record.Analysis.Figures, "finished") })
	line := r.Shown.Record.Analysis.Lines[0]
	r.Menu("Add the line to the study")
	r.AwaitBanner("Moves added: 3")
	r.Seek(7)
	apptest.Equal(t, "comment", *r.Shown.Record.Comment, "Black 99% · Built-in engine · depth 1")
	r.Seek(9)
	r.WantShown(strings.ToLower("h8 h9 i8 i9 j8 a1 " + line.Move + " " + line.Rest))
}

// shelf keeps one finding that no live search will reach.
type shelf struct {
	document.Passive
	heard []kept.Search
}

func (s *shelf) Keep(finding kept.Search) { s.heard = append(s.heard, finding) }

func (*shelf) Kept(core.Position, string) (kept.Search, bool) {
	deep := kept.Search{Depth: 99}
	for x := range 4 {
		deep.Moves = append(deep.Moves, engine.Result{Move: core.Point{X: x}, Line: []core.Point{{X: x}}})
	}
	return deep, true
}

func TestADeeperKeptFindingIsShownUnlessPointsAreBarred(t *testing.T) {
	r, keeper := apptest.New(t, apptest.TwoPlayers), &shelf{}
	r.App.Modes = slices.Insert(slices.Clone(r.App.Modes), 0, func(*document.Document) document.Mode { return keeper })
	r.Menu("New tab")
	r.PlayOut("h8")
	r.Menu("Analysis")
	r.Await("a finding", func() bool { return len(keeper.heard) > 0 })
	apptest.Equal(t, "moves", strings.Join(awaitRows(r, 3), " "), "A1 B1 C1")
	apptest.Equal(t, "figures", r.Shown.Record.Analysis.Figures, "depth 99 · from before")
	apptest.Equal(t, "heard", !keeper.heard[0].Barred && keeper.heard[0].Position.ToMove == core.White, true)

	r.Menu("Bar points from the search")
	r.Tap("h9")
	apptest.Equal(t, "a live move", awaitRows(r, 3)[0] != "A1", true)
	apptest.Equal(t, "heard as barred", keeper.heard[len(keeper.heard)-1].Barred, true)
}
