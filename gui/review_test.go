//go:build unported

package gui

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/board"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/settings"
	"gomoku/replay"
)

// In this game on 9×9 Black has an open three after 5 moves. Then 6 leaves it, 7 misses the win, and 8 leaves it again.
const blunders = "d5 d6 e5 e6 f5 a9 a1 i9 g5 h5 c5"

func smallBoard(s *settings.Settings) { s.Game.SetBoard(9, 5) }

func (r *rig) reviewGame() {
	r.t.Helper()
	before := r.timeline.snapshot.Record.Review
	r.press(fyne.KeyF5)
	r.await("the review", func() bool { return r.timeline.snapshot.Record.Review != before })
}

func reviewedRig(t *testing.T) *rig {
	t.Helper()
	r := newRig(t, twoPlayers, smallBoard)
	r.playOut(blunders)
	r.reviewGame()
	return r
}

func (r *rig) bannerHas(title, detail string) {
	r.t.Helper()
	if got := r.screen.banner.Message(); !strings.Contains(got.Title, title) || !strings.Contains(got.Detail, detail) {
		r.t.Fatalf("the banner says %+v, want %q and %q", got, title, detail)
	}
}

func (r *rig) viewNow() board.View { return r.boardView(r.alarm()) }

func TestAReviewExplainsTheGame(t *testing.T) {
	r := newRig(t, twoPlayers, smallBoard)
	r.playOut(blunders)
	equal(t, "the button at the end", r.screen.choices[0].shown[0], r.commands.coach.review)
	r.reviewGame()
	card := r.screen.review.card
	moments := card.Graph.Moments()
	equal(t, "moments", len(moments), 12)
	equal(t, "unknown moments", slices.ContainsFunc(moments, func(m panel.Moment) bool { return !m.Known }), false)
	equal(t, "the end", moments[11].BlackWin, 1)
	equal(t, "accuracy", strings.HasSuffix(r.screen.cards[0].Player().Figure, "%"), true)
	equal(t, "class in the list", r.moveList()[6].Grade, panel.Grade(game.ClassMissedWin))
	equal(t, "a block in a lost game", r.moveList()[9].Grade, panel.AlreadyLost)
	equal(t, "help", r.timeline.snapshot.Record.Help, game.Help{})

	card.OnPicked(slices.IndexFunc(card.Points(), func(p panel.TurningPoint) bool { return p.Grade == panel.Grade(game.ClassMissedWin) }))
	equal(t, "slider", r.screen.slider.Value, 7)
	r.bannerHas("7. A1 · Missed win", "Missed an open four at")
	r.bannerHas("", "was better: it makes a four.")
	r.press(fyne.KeyF3)
	equal(t, "the better move alone", len(r.viewNow().Numbers), 1)
	view := r.viewNow()
	equal(t, "the mistake is off the board", view.Board.Free(r.point("a1")), true)

	card.Graph.Tapped(&fyne.PointEvent{Position: fyne.NewPos(card.Graph.Size().Width*8/11, 5)})
	r.bannerHas("8. I9 · Losing move", "Left an open three unblocked.")
	r.press(fyne.KeyF4)
	view = r.viewNow()
	equal(t, "numbered stones", len(view.Numbers), 3)
	equal(t, "the five", len(view.Lines), 1)
	r.press(fyne.KeyEscape)
	equal(t, "the position again", r.viewNow().Board, r.timeline.state.Board)
	r.press(fyne.KeyF7)
	equal(t, "the turning point before", r.timeline.at, 7)

	r.await("the missed win as a puzzle", func() bool { return len(r.progress.Own()) > 0 })
}

func TestAReviewOutlivesRestartsAndOtherMoves(t *testing.T) {
	r := reviewedRig(t)
	r.relaunch("")
	equal(t, "whole after a restart", r.coach.line.whole, true)
	old := r.timeline.node()

	r.seek(7)
	r.changes(func() { r.perform(r.commands.playOn) })
	r.playOut("g5")
	r.openTab(reviewTab)
	equal(t, "note", r.screen.review.card.Note(), "Reviewed up to move 7.")
	equal(t, "a shared move's class", r.moveList()[6].Grade, panel.Grade(game.ClassMissedWin))
	equal(t, "the new move's class", r.moveList()[7].Grade, 0)
	r.visit(old)
	equal(t, "whole in the old line", r.coach.line.whole, true)

	r.changes(r.newGame)
	equal(t, "a new game's review", r.coach.line.Review, nil)
	equal(t, "tab", r.screen.tab, movesTab)
}

func TestAReviewFillsInAndCanBeCancelled(t *testing.T) {
	r := newRig(t, twoPlayers, smallBoard)
	r.playOut(blunders)
	r.press(fyne.KeyF5)
	graph := r.screen.review.card.Graph
	r.await("the last move", func() bool { return graph.Moments()[11].Known })
	equal(t, "the first move", graph.Moments()[1].Known, false)
	r.perform(r.commands.coach.cancel)
	equal(t, "moments", len(graph.Moments()), 0)
	r.changes(r.session.Undo)
	equal(t, "review", r.timeline.snapshot.Record.Review, nil)
}

func TestAGameOfTheLibraryKeepsItsReview(t *testing.T) {
	r := newRig(t, twoPlayers, smallBoard)
	r.playOut(blunders)
	r.relaunch("")
	path := r.autosave.Path()
	r.changes(r.newGame)
	r.changes(func() { r.open(path) })
	r.reviewGame()
	equal(t, "held", r.timeline.snapshot.Held, true)
	r.relaunch("")
	if record, err := replay.Open(path); err != nil || record.Review == nil {
		t.Fatalf("no review in the file: %v", err)
	}
}

func TestRetryAnswersEachTryAndLeavesTheGameAlone(t *testing.T) {
	r := reviewedRig(t)
	revision := r.timeline.snapshot.Revision
	r.press(fyne.KeyF6)
	retry, card := &r.coach.retry, r.screen.review.card
	card.OnPicked(slices.IndexFunc(retry.tasks, func(task retryTask) bool { return task.number == 7 }))
	equal(t, "the position before", r.timeline.at, 6)
	r.bannerHas("Mistake", "Find the forced win for Black.")

	r.tap("e5")
	r.bannerHas("E5 is already taken", "")
	r.tap("a1") // the move of the game, which is no way into the record here
	r.awaitBanner("Not A1. Try another point")
	r.bannerHas("", "That lets the forced win slip.")
	for _, end := range []string{"c5", "g5"} {
		r.typeLine(end)
		r.awaitBanner("Yes, " + strings.ToUpper(end) + " works!")
		view := r.viewNow()
		equal(t, "the try", view.Board.At(r.point(end)), core.Black)
		equal(t, "the try and the reply", len(view.Numbers), 2)
	}

	r.perform(r.commands.coach.next)
	r.perform(r.commands.coach.answer)
	r.bannerHas("The answer is", "")
	r.tap(retry.task().Better.String())
	r.await("the answer accepted", retry.accepted)
	for retry.active() {
		r.perform(r.commands.coach.next)
	}
	r.bannerHas("You put right 1 of", "")

	r.press(fyne.KeyF6, fyne.KeyEnd)
	equal(t, "retrying after a seek", retry.active(), false)
	equal(t, "revision", r.timeline.snapshot.Revision, revision)
}

func TestAPageNeverCoversTheTabs(t *testing.T) {
	r := reviewedRig(t)
	top := r.screen.top
	for _, p := range slices.Concat(r.screen.pages, r.screen.pages) {
		r.openTab(p.tab)
		if room, needed := top.Size().Height, top.MinSize().Height; room != needed {
			t.Errorf("above the page %s there is room for %v, and %v is needed", p.title, room, needed)
		}
	}
}
