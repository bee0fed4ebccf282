package hint_test

import (
	"testing"

	"gomoku/core/game"
	"gomoku/gui/internal/apptest"
	"gomoku/gui/internal/view"
)

func TestAHintComesInTwoStepsAndIsOnRecord(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	r.PlayOut("h8 g8 i8 a1 j8 a3 k8")
	r.Press("F2")
	r.AwaitBanner("Hint")
	r.Sync()
	r.BannerHas("Hint", "Black wins next move unless you block.")
	apptest.Equal(t, "ringed stones", len(r.Shown.Board.Ringed), 4)
	apptest.Equal(t, "marked moves", len(r.Shown.Board.Candidates), 0)
	r.Press("F2")
	r.BannerHas("Hint: play L8", "")
	apptest.Equal(t, "the marked move", r.Shown.Board.Candidates[0].Point, r.Point("l8"))
	r.PlayOut("l8")
	apptest.Equal(t, "a hint after the move", r.Doc().Top(), nil)
	r.ChangeBy("Undo")

	r.Relaunch("")
	apptest.Equal(t, "help", r.Timeline().Snapshot.Record.Help, game.Help{Hints: 1, TakeBacks: 1, Seats: [2]bool{false, true}})

}

func TestAnotherGameLeavesNoAdviceBehind(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	for _, replace := range []string{"Start again", "Paste a game"} {
		r.ChangeBy("Start again")
		r.PlayOut("h8 h9 i8 i9 j8 a1")
		r.Press("F2")
		r.AwaitBanner("Hint")
		r.Menu("Show the analysis")
		r.Copied = "h8 h9 i8 i9 j8 a1 a3 a5"
		r.Sync()
		r.ChangeBy(replace)
		apptest.Equal(t, "rings", len(r.Shown.Board.Ringed), 0)
		apptest.Equal(t, "the tab", r.Shown.Record.Page, view.MovesPage)
	}
}
