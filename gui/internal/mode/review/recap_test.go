package review_test

import (
	"slices"
	"strings"
	"testing"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/apptest"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/view"
	"gomoku/replay"
	"gomoku/replay/puzzle"
)

func ticTacToe(s *settings.Settings) { s.Game.SetBoard(3, 3) }

func awaitRecap(r *apptest.Rig) view.Recap {
	r.Await("the card", func() bool { return r.Shown.Record.Recap.Practice.Heading != "" })
	return r.Shown.Record.Recap
}

func TestACardSumsUpAGameWithNoKeyPressed(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers, apptest.SmallBoard)
	r.PlayOut(apptest.Blunders)
	card := awaitRecap(r)
	r.BannerHas("Player 1 wins", "A line of five.\nIt came from an open four at move 9.")
	apptest.Equal(t, "the moment", card.Moment.Heading+": "+card.Moment.Text, "Move 8 decided it: Black had an open three, and I9 did not block it.")
	apptest.Equal(t, "the advice", card.Practice.Heading+": "+card.Practice.Text, "A tip for Player 2: Look out for open threes, and block them at once.")
	apptest.Equal(t, "the winning line shows", len(r.Shown.Board.Won), 1)
	apptest.Equal(t, "the main button", r.Shown.Actions.Primary, command.Rematch)
	r.Await("the missed win as a puzzle", func() bool { return len(r.App.Progress.Own()) > 0 })
	r.Sync()
	apptest.Equal(t, "help", r.Timeline().Snapshot.Record.Help, game.Help{})

	r.Click("Show me")
	r.BannerHas("8. I9", card.Moment.Text)
	r.Relaunch("")
	apptest.Equal(t, "the card after a restart, with no new review", r.Shown.Record.Recap, card)
	r.Click("Practise")
	r.Await("the lesson", func() bool { return r.Shown.Lesson != nil })
	chosen := r.Shown.Lesson.Rows[slices.IndexFunc(r.Shown.Lesson.Rows, func(row view.Task) bool { return row.Chosen })]
	apptest.Equal(t, "the lesson "+chosen.Title, strings.Contains(chosen.Title, r.Doc().Say.Lesson(puzzle.LessonStopThree)), true)
}

func TestEveryEndingGetsACard(t *testing.T) {
	for name, c := range map[string]struct {
		moves          string
		ending         core.ActionKind
		moment, advice string
	}{
		"a win":          {moves: "a1 b1 a2 b2 a3", moment: "Move 2 decided it: After B1, X could win", advice: "the other side wants"},
		"a fair draw":    {moves: "b2 a1 a2 c2 b1 b3 c3 c1 a3", moment: "Neither side made a mistake.", advice: "nothing to put right"},
		"a loss on time": {moves: "b2 a1", ending: core.Timeout, moment: "The clock decided it: X still had a chance of", advice: "an eye on the clock"},
		"a resignation":  {moves: "b2 a1", ending: core.Resign, moment: "It was not lost yet: X still had a chance of", advice: "Play on to the end"},
	} {
		t.Run(name, func(t *testing.T) {
			r := apptest.New(t, apptest.TwoPlayers, ticTacToe)
			if r.PlayOut(c.moves); c.ending != 0 {
				r.Changes(func() { r.Doc().Session.Act(core.Action{Kind: c.ending}) })
			}
			card := awaitRecap(r)
			if !strings.Contains(card.Moment.Heading+": "+card.Moment.Text, c.moment) || !strings.Contains(card.Practice.Text, c.advice) {
				t.Fatalf("the card says %+v", card)
			}
			r.Click("Show me")
			apptest.Equal(t, "page", r.Shown.Record.Page, view.ReviewPage)
		})
	}
}

func TestAGameLeftForARematchStillGetsItsReview(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers, ticTacToe)
	r.PlayOut("a1 b1 a2 b2 a3")
	path := r.Doc().Autosave.Path()
	r.Changes(func() { r.App.Perform(command.Rematch) })
	apptest.Equal(t, "the card of the new game", r.Shown.Record.Recap, view.Recap{})
	r.Await("the stored review", func() bool {
		record, err := replay.Open(path)
		return err == nil && record.Review != nil && len(record.Review.Moves) == 5
	})
	apptest.Equal(t, "the new game's review", r.Timeline().Snapshot.Record.Review, nil)
}

func TestAGameThatWasOnlyOpenedIsNotReviewedUnasked(t *testing.T) {
	r := apptest.New(t)
	r.Open(r.Store("old.gomoku", apptest.Tree(t, "h8 a1 i8 a2 j8 a3 k8 a4 l8")))
	apptest.Equal(t, "reviewing", r.Item("Cancel the review").Disabled, true)
	apptest.Equal(t, "the button", r.Shown.Choices[0][0], command.Review)
}
