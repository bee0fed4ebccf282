package study_test

import (
	"testing"

	"gomoku/core"
	"gomoku/gui/internal/apptest"
	"gomoku/gui/internal/mode/study"
)

func TestALineIsAddedToAStudyOfTheGameAsOneEdit(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	r.PlayOut("h8 h9 i9")
	r.Seek(1)
	played := r.Doc()
	r.App.Dispatch(func() {
		study.AddLine(played, r.Timeline().Node(), []core.Point{r.Point("h9"), r.Point("g9"), r.Point("f10")}, "!", nil)
	})
	r.AwaitBanner("Moves added: 2")
	r.WantShown("h8")
	apptest.Equal(t, "the tree", r.Outline(), "0 1h8 2h9! 3i9 3g9 4f10")
	apptest.Equal(t, "moves of the game", played.Timeline.Snapshot.Record.Count(), 3)
	r.ChangeBy("Undo")
	apptest.Equal(t, "the tree", r.Outline(), "0 1h8 2h9 3i9")
}
