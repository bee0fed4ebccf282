package line_test

import (
	"strings"
	"testing"

	"gomoku/core"
	"gomoku/gui/internal/apptest"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/view"
)

func TestAWinningLineIsToldThreatByThreat(t *testing.T) {
	r := apptest.Reviewed(t)
	r.Seek(8)
	r.Click("Winning line")
	r.BannerHas("How Black wins after I9", " makes an open four.\nWhite cannot block both ends.")
	apptest.Equal(t, "the ringed four", len(r.Shown.Board.Alarm), 4)
	r.Click("And then?")
	r.BannerHas("", ", and wins.")
	for _, step := range []struct {
		key    command.KeyName
		stones int
	}{
		{command.PageDown, 11}, {command.PageUp, 9}, {command.PageUp, 9}, {command.End, 11}, {command.Home, 9}, {command.PageDown, 11},
	} {
		r.Press(step.key)
		apptest.Equal(t, "stones after "+string(step.key), r.Shown.Board.Board.Stones(), step.stones)
		apptest.Equal(t, "the five shows", len(r.Shown.Board.Won) > 0, step.stones == 11)
		apptest.Equal(t, "the game's move", r.Timeline().At, 8)
	}
	r.App.Handle(view.Stepped{By: -100})
	apptest.Equal(t, "after the wheel", r.Banner().Aside, "Step 1 of 2")
	r.Escape()
	r.Press(command.PageUp)
	apptest.Equal(t, "the game's move once the line is gone", r.Timeline().At, 7)
}

func awaitAnswer(r *apptest.Rig) {
	r.Await("the answer", func() bool { return strings.Contains(r.Banner().Title, "\n") })
}

func TestWhatIfIsAnsweredInPlaceOfTheMoveOnScreen(t *testing.T) {
	r := apptest.Reviewed(t)
	revision := r.Timeline().Snapshot.Revision
	r.Seek(8)
	apptest.Equal(t, "the invitation", r.Shown.Record.Review.Invitation, "What if? Click a point to try it for White.")
	apptest.Equal(t, "the stone under the pointer", r.Shown.Board.Ghost, core.White)
	r.Tap("e5")
	r.BannerHas("E5 is already taken", "")

	r.Tap("h5")
	awaitAnswer(r)
	r.BannerHas("What if White plays H5?\nThen Black wins.", "Black's C5 makes an open four.")
	apptest.Equal(t, "the move of the game is off the board", r.Shown.Board.Board.Free(r.Point("i9")), true)

	r.TypeLine("g5") // where Black went on in the game
	awaitAnswer(r)
	r.BannerHas("What if White plays G5?", "White blocks at G5.\nBlack ")
	apptest.Equal(t, "it holds", strings.Contains(r.Banner().Title, "wins"), false)
	apptest.Equal(t, "the first try is gone", r.Shown.Board.Board.At(r.Point("h5")) == core.White, false)
	r.Click("Close")
	r.BannerHas("8. I9", "")
	apptest.Equal(t, "revision", r.Timeline().Snapshot.Revision, revision)
}

func TestWhatIfWithinALineLeadsBackToIt(t *testing.T) {
	r := apptest.Reviewed(t)
	r.Seek(8)
	r.Press("F4")
	r.Tap("b5")
	awaitAnswer(r)
	r.BannerHas("What if White plays B5?\nThen Black wins.", ", and wins.")
	apptest.Equal(t, "stones", r.Shown.Board.Board.Stones(), 11)
	r.Escape()
	r.BannerHas("How Black wins after I9", "open four")
}
