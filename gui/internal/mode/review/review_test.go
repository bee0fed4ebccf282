package review_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"gomoku/core/game"
	"gomoku/gui/internal/apptest"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/view"
	"gomoku/replay"
)

func TestAReviewExplainsTheGame(t *testing.T) {
	r := apptest.Reviewed(t)
	moments := r.Shown.Record.Review.Graph
	apptest.Equal(t, "moments", len(moments), 12)
	apptest.Equal(t, "unknown moments", slices.ContainsFunc(moments, func(m view.Moment) bool { return !m.Known }), false)
	apptest.Equal(t, "the end", moments[11].BlackWin, 1)
	apptest.Equal(t, "accuracy", strings.HasSuffix(r.Shown.Record.Cards[0].Figure, "%"), true)
	apptest.Equal(t, "class in the list", r.Shown.Record.Moves[6].Grade, view.Grade(game.ClassMissedWin))
	apptest.Equal(t, "a block in a lost game", r.Shown.Record.Moves[9].Grade, view.AlreadyLost)
	apptest.Equal(t, "help", r.Timeline().Snapshot.Record.Help, game.Help{})

	missedWin := func(p view.TurningPoint) bool { return p.Grade == view.Grade(game.ClassMissedWin) }
	r.App.Handle(view.Picked{Row: slices.IndexFunc(r.Shown.Record.Review.Points, missedWin)})
	apptest.Equal(t, "slider", r.Shown.Record.At, 7)
	r.BannerHas("7. A1 · Missed win", "Black could have won with an open four at")
	apptest.Equal(t, "the verdict on the stone", r.Shown.Board.Verdict, view.Verdict{Point: r.Point("a1"), Grade: view.Grade(game.ClassMissedWin)})
	apptest.Equal(t, "large type", r.Banner().Large, true)
	r.Press("F3")
	apptest.Equal(t, "the better move alone", len(r.Shown.Board.Numbers), 1)
	shown := r.Shown.Board
	apptest.Equal(t, "the mistake is off the board", shown.Board.Free(r.Point("a1")), true)

	r.Seek(8)
	r.BannerHas("8. I9 · Losing move", "Black had an open three, and I9 did not block it.")
	r.Press("F4", command.End)
	shown = r.Shown.Board
	apptest.Equal(t, "the five", len(shown.Won), 1)
	r.Escape()
	apptest.Equal(t, "the position again", r.Shown.Board.Board, r.Timeline().State.Board)
	r.Press("F7")
	apptest.Equal(t, "the turning point before", r.Timeline().At, 7)
}

func TestAReviewOutlivesRestartsAndOtherMoves(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers, apptest.SmallBoard)
	r.PlayOut(apptest.Blunders)
	r.ReviewGame()
	r.Relaunch("")
	apptest.Equal(t, "incomplete after a restart", r.Item("Retry my mistakes").Disabled, false)
	old := r.Timeline().Node()

	r.Seek(7)
	r.ChangeBy("Play on from here")
	r.PlayOut("g5")
	r.Menu("Show the review")
	apptest.Equal(t, "note", r.Shown.Record.Review.Note, "Reviewed up to move 7.")
	apptest.Equal(t, "a shared move's class", r.Shown.Record.Moves[6].Grade, view.Grade(game.ClassMissedWin))
	apptest.Equal(t, "the new move's class", r.Shown.Record.Moves[7].Grade, 0)
	r.App.Handle(view.Visited{Node: old})
	apptest.Equal(t, "incomplete in the old line", r.Item("Retry my mistakes").Disabled, false)

	r.ChangeBy("Start again")
	apptest.Equal(t, "page", r.Shown.Record.Page, view.MovesPage)
	r.Menu("Show the review")
	apptest.Equal(t, "a new game's review", len(r.Shown.Record.Review.Graph), 0)
}

func TestAReviewFillsInAndCanBeCancelled(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers, apptest.SmallBoard)
	r.PlayOut(apptest.Blunders)
	r.Press("F5")
	r.Await("the last move", func() bool { return r.Shown.Record.Review.Graph[11].Known })
	apptest.Equal(t, "the first move", r.Shown.Record.Review.Graph[1].Known, false)
	r.Click("Cancel the review")
	apptest.Equal(t, "moments", len(r.Shown.Record.Review.Graph), 0)
	r.ChangeBy("Undo")
	apptest.Equal(t, "review", r.Timeline().Snapshot.Record.Review, nil)
}

func TestAGameOfTheLibraryKeepsItsReview(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers, apptest.SmallBoard)
	r.PlayOut(apptest.Blunders)
	r.Relaunch("")
	path := r.Doc().Autosave.Path()
	r.ChangeBy("Start again")
	r.Open(path)
	r.ReviewGame()
	apptest.Equal(t, "held", r.Timeline().Snapshot.Idle, true)
	r.Relaunch("")
	if record, err := replay.Open(path); err != nil || record.Review == nil {
		t.Fatalf("no review in the file: %v", err)
	}
}

func TestAMissedWinThatCannotBeStoredIsReported(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers, apptest.SmallBoard)
	// A folder in the lock file's place stops even an administrator.
	apptest.Equal(t, "the obstacle", os.MkdirAll(r.Path("data/progress.lock/in the way"), 0o700), nil)
	r.PlayOut(apptest.Blunders)
	r.Press("F5")
	r.AwaitBanner("A missed win could not be saved as a puzzle")
}
