package browse_test

import (
	"os"
	"strings"
	"testing"

	"gomoku/core"
	"gomoku/gui/internal/apptest"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/view"
)

func TestLookingBackChangesNothingUntilPlayOn(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	r.PlayOut("a1 b1 c1 d1")
	r.Press(command.Home, command.PageDown)
	r.App.Handle(view.Stepped{By: 1})
	apptest.Equal(t, "counter", r.Shown.Record.Counter, "2 / 4")
	r.Tap("h8")
	r.AwaitBanner("You are looking back")
	r.ChangeBy("Play on from here")
	r.PlayOut("h8")
	apptest.Equal(t, "counter", r.Shown.Record.Counter, "3 / 3")
	apptest.Equal(t, "nodes, the old line included", r.Timeline().Snapshot.Record.Len(), 6)
}

func TestAutoplayRunsToTheEnd(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers, func(s *settings.Settings) { s.ReplayStep = 50 })
	r.PlayOut("a1 b1 c1")
	r.Menu("Autoplay")
	apptest.Equal(t, "start", r.Timeline().At, 0)
	r.Await("the end", r.Timeline().Live)
	apptest.Equal(t, "running", r.Item("Autoplay").Checked, false)
}

func letters(r *apptest.Rig) string {
	var marks []string
	for _, b := range r.Shown.Board.Branches {
		marks = append(marks, b.Letter+"="+b.Point.String())
	}
	return strings.Join(marks, " ")
}

func TestWalkingVariationsByMouse(t *testing.T) {
	r := apptest.Forked(t)
	r.Seek(1)
	apptest.Equal(t, "letters", letters(r), "A=h9 B=i9 C=g9")
	apptest.Equal(t, "label", r.Shown.Board.Labels[0].Text, "win")
	apptest.Equal(t, "comment", *r.Shown.Record.Comment, "Three *ways* on")
	r.Tap("i9")
	r.AwaitBanner("Variation: move 2 of 4")
	apptest.Equal(t, "comment", *r.Shown.Record.Comment, "")
	r.Tap("g7")
	r.WantShown("h8 i9 g7")
	r.Tap("a1")
	r.AwaitBanner("You are looking back")

	r.App.Handle(view.Visited{Node: r.Shown.Record.Moves[1].Fork.First[1].Node})
	r.WantShown("h8 g9")
}

func TestWalkingVariationsByKeyboard(t *testing.T) {
	r := apptest.Forked(t)
	for _, step := range []struct{ menu, typed, want string }{
		{menu: "Back to the last fork", want: "h8"},
		{typed: "b", want: "h8 i9"},
		{menu: "Last move", want: "h8 i9 j10 k11"},
		{menu: "Next variation", want: "h8 i9 g7"},
		{menu: "First move", want: ""},
		{menu: "On to the next fork", want: "h8"},
		{menu: "Next move", want: "h8 i9"},
		{menu: "Previous variation", want: "h8 h9"},
		{menu: "Previous variation", want: "h8 g9"},
		{menu: "Back to the main line", want: "h8"},
		{typed: "h9", want: "h8 h9"},
		{menu: "Last move", want: "h8 h9 h10 h11"},
	} {
		if step.typed != "" {
			r.TypeLine(step.typed)
		} else {
			r.Menu(step.menu)
		}
		r.WantShown(step.want)
	}
	apptest.Equal(t, "title", r.Shown.Title, "study.gomoku - Gomoku")
	library := r.Doc().Autosave.Dir()
	r.Stop()
	if stored, _ := os.ReadDir(library); len(stored) > 0 {
		t.Errorf("browsing stored %v", stored)
	}
}

func TestPlayingOnInAVariation(t *testing.T) {
	r := apptest.Forked(t)
	r.Seek(1)
	r.Tap("i9")
	r.ChangeBy("Play on from here")
	apptest.Equal(t, "letters", letters(r), "A=j10 B=g7")
	r.Changes(func() { r.TypeLine("B") })
	r.PlayOut("a1")
	r.WantShown("h8 i9 g7 a1")
	apptest.Equal(t, "nodes", r.Timeline().Snapshot.Record.Len(), 11)
}

func TestAMoveTakenBackIsLetteredOnlyWhenLookingBack(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	r.PlayOut("h8 h9")
	r.ChangeBy("Undo")
	apptest.Equal(t, "letters in play", letters(r), "")
	r.PlayOut("i9")
	r.Press(command.PageUp)
	apptest.Equal(t, "letters", letters(r), "A=i9 B=h9")
	r.Tap("h9")
	r.Changes(func() { r.Doc().Session.Act(core.PlaceAt(r.Point("a1"))) })
	r.WantShown("h8 h9")
}

func TestAFileThatOpensInMidLineCanBeWalkedOn(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	r.Open(r.Store("start.gomoku", apptest.Tree(r.T, "", "h8 h9", "a1")))
	apptest.Equal(t, "letters", letters(r), "A=h8 B=a1")
	r.Press(command.End)
	r.WantShown("h8 h9")
}

func TestAutoplayStopsWhenSomethingElseIsAskedFor(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers, func(s *settings.Settings) { s.ReplayStep = 2000 })
	r.PlayOut("a1 b1 c1")
	game := r.Doc()
	for what, interrupt := range map[string]func(){
		"Space":    func() { r.Type(" ") },
		"a step":   func() { r.Press(command.PageDown) },
		"a dialog": func() { r.Menu("Resign"); r.Cancel() },
		"a search": func() { r.App.Perform(command.FindBlackWin) },
		"a tab":    func() { r.Menu("New tab"); r.Menu("Close the tab") },
	} {
		r.Press(command.End)
		r.Type(" ")
		apptest.Equal(t, "running before "+what, r.Item("Autoplay").Checked, true)
		interrupt()
		apptest.Equal(t, "the tab", r.Doc(), game)
		apptest.Equal(t, "running after "+what, r.Item("Autoplay").Checked, false)
	}
}

func TestHiddenMovesAreNotGivenAwayByTheRecord(t *testing.T) {
	r := apptest.Forked(t)
	r.Seek(1)
	r.Menu("Hide the moves to come")
	for range 2 { // in the game, then in its study
		shown := &r.Shown
		apptest.Equal(t, "moves", len(shown.Record.Moves), 1)
		apptest.Equal(t, "counter", shown.Record.Counter, "1 / ?")
		apptest.Equal(t, "slider", shown.Record.Length, 0)
		apptest.Equal(t, "the banner tells the length", strings.Contains(r.Banner().Title, "4"), false)
		apptest.Equal(t, "letters and labels", len(shown.Board.Branches)+len(shown.Board.Labels), 0)
		apptest.Equal(t, "comment", shown.Record.Comment, nil)
		r.TypeLine("b")
		r.WantShown("h8")
		if !r.Timeline().Studying() {
			r.ChangeBy("Study board")
		}
	}
	r.Press(command.PageDown)
	r.WantShown("h8 h9")
	r.Menu("Hide the moves to come")
	apptest.Equal(t, "counter", r.Shown.Record.Counter, "2 / 4")
}

func TestHiddenMovesAreNotGivenAwayByTheReviewOrTheScore(t *testing.T) {
	r := apptest.Reviewed(t)
	r.Seek(7)
	r.Press("F4")
	r.Menu("Hide the moves to come")
	r.Press("F3", "F4", "F5", "F6", "F8")
	for _, page := range []string{"Show the review", "Show the moves"} {
		r.Menu(page)
		shown := &r.Shown.Record
		r.WantShown("d5 d6 e5 e6 f5 a9 a1")
		r.BannerHas("Replay: move 7 of ?", "")
		apptest.Equal(t, "marks", len(r.Shown.Board.Candidates)+len(r.Shown.Board.Ringed), 0)
		apptest.Equal(t, "graph and turning points", len(shown.Review.Graph)+len(shown.Review.Points), 0)
		apptest.Equal(t, "grade", shown.Moves[6].Grade, 0)
		apptest.Equal(t, "score and accuracy", shown.Score+shown.Cards[0].Figure, "")
		apptest.Equal(t, "the button of an ended game", r.Button("Review this game"), nil)
	}
	r.Menu("Hide the moves to come")
	r.BannerHas("7. A1 · Missed win", "")
}

func TestANewGameHidesNothing(t *testing.T) {
	r := apptest.Forked(t)
	r.Menu("Hide the moves to come")
	r.Changes(func() { r.App.Dispatch(func() { r.App.Games.New(func(*settings.Game) {}) }) })
	r.PlayOut("h8")
	apptest.Equal(t, "still hidden", r.Item("Hide the moves to come").Checked, false)
	apptest.Equal(t, "the review is off", r.Item("Review this game").Disabled, false)
}
