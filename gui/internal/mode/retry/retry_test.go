package retry_test

import (
	"slices"
	"strings"
	"testing"

	"gomoku/core"
	"gomoku/gui/internal/apptest"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/view"
)

func retrying(r *apptest.Rig) bool { return r.Button("Show the answer") != nil }

// retryMove sets the mistake with that heading.
func retryMove(r *apptest.Rig, heading string) {
	r.Press("F6")
	r.App.Handle(view.Picked{Row: slices.IndexFunc(r.Shown.Record.Review.Points, func(p view.TurningPoint) bool { return strings.HasPrefix(p.Title, heading) })})
}

func TestRetryAnswersEachTryAndLeavesTheGameAlone(t *testing.T) {
	r := apptest.Reviewed(t)
	revision := r.Timeline().Snapshot.Revision
	retryMove(r, "7. A1")
	apptest.Equal(t, "the position before", r.Timeline().At, 6)
	r.BannerHas("Mistake", "Find the forced win for Black.")

	r.Tap("e5")
	r.BannerHas("E5 is already taken", "")
	r.Tap("a1") // the move of the game, which is no way into the record here
	r.AwaitBanner("Not A1. Try another point")
	r.BannerHas("", "That lets the forced win slip.")
	for _, end := range []string{"c5", "g5"} {
		r.TypeLine(end)
		r.AwaitBanner("Yes, " + strings.ToUpper(end) + " works!")
		shown := r.Shown.Board
		apptest.Equal(t, "the try", shown.Board.At(r.Point(end)), core.Black)
		apptest.Equal(t, "the try and the reply", len(shown.Numbers), 2)
	}

	r.Click("Next")
	r.Click("Show the answer")
	answer, shown := strings.CutPrefix(r.Banner().Title, "The answer is ")
	apptest.Equal(t, "the answer is shown", shown, true)
	r.Tap(answer)
	r.AwaitBanner("Yes, " + answer + " works!")
	for r.Button("Next") != nil {
		r.Click("Next")
	}
	r.Click("Finish")
	r.BannerHas("You put right 1 of", "")

	r.Press("F6", command.End)
	apptest.Equal(t, "retrying after a seek", retrying(r), false)
	apptest.Equal(t, "revision", r.Timeline().Snapshot.Revision, revision)
}

func TestAskingTheEngineEndsARetry(t *testing.T) {
	r := apptest.Reviewed(t)
	for _, c := range []command.ID{command.Analyse, command.FindBlackWin} {
		r.Press("F6")
		apptest.Equal(t, "retrying", retrying(r), true)
		r.App.Perform(c)
		apptest.Equal(t, "retrying after "+string(c), retrying(r), false)
		apptest.Equal(t, "thinking after "+string(c), r.Shown.Commands.Find(c).Checked, true)
	}
}

func TestAVariationsLetterIsNoWayOutOfARetry(t *testing.T) {
	r := apptest.Reviewed(t)
	record := r.Timeline().Snapshot.Record.Clone()
	record.Add(r.Timeline().Steps[5].Node, core.PlaceAt(r.Point("g5")))
	r.Open(r.Store("forked.gomoku", record))
	retryMove(r, "7. A1")
	r.TypeLine("b")
	r.BannerHas("“b” is not a point", "")
	r.WantShown("d5 d6 e5 e6 f5 a9")
	apptest.Equal(t, "retrying", retrying(r), true)
}

func TestEscapeCancelsTypingThenTheCursorThenTheRetry(t *testing.T) {
	r := apptest.Reviewed(t)
	r.Press("F6")
	for _, enter := range []func(){func() { r.Type("a") }, func() { r.Arrow(command.Up) }} {
		enter()
		r.Escape()
		r.BannerHas("Mistake 1 of", "")
		apptest.Equal(t, "cursor", r.Shown.Board.Cursor, nil)
	}
	r.Escape()
	apptest.Equal(t, "retrying", retrying(r), false)
}

func TestARecordOfUnknownRuleIsRetriedUnderItsReviewsRule(t *testing.T) {
	r := apptest.Reviewed(t)
	record := r.Timeline().Snapshot.Record.Clone()
	record.Rules.Variant, record.Review = core.Unjudged, new(*record.Review)
	record.Review.Course = record.CourseTo(record.End)
	r.Open(r.Store("unknown.gomoku", record))
	retryMove(r, "7. A1")
	r.Tap("g5")
	r.AwaitBanner("Yes, G5 works!")
}
