package study_test

import (
	"testing"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
	"gomoku/gui/internal/apptest"
	"gomoku/gui/internal/command"
	"gomoku/replay"
	"gomoku/replay/library"
)

func TestEveryEditOfAStudyIsUndoneRedoneAndReopened(t *testing.T) {
	r := apptest.New(t) // the computer would answer in a game
	r.ChangeBy("Study board")
	var trees []string
	for _, step := range []struct {
		edit        func()
		shown, tree string
	}{
		{func() { r.Tap("h8") }, "h8", "0 1h8"},
		{func() { r.TypeLine("h9") }, "h8 h9", "0 1h8 2h9"},
		{func() { r.Seek(1); r.Tap("i9") }, "h8 i9", "0 1h8 2h9 2i9"},
		{func() { r.Tap("a1") }, "h8 i9 a1", "0 1h8 2h9 2i9 3a1"},
		{func() { r.Seek(2); r.Click("Promote") }, "h8 i9", "0 1h8 2i9 3a1 2h9"},
		{func() {
			r.Doc().Edit(func(record *game.Record, at game.NodeID) (game.NodeID, error) {
				record.SetComment(at, "!")
				return at, nil
			}, nil)
		}, "h8 i9", "0 1h8 2i9! 3a1 2h9"},
		{func() { r.Menu("Rotate right") }, "h8 i7", "0 1h8 2i7! 3a15 2i8"},
		{func() { r.Menu("Mirror left and right") }, "h8 g7", "0 1h8 2g7! 3o15 2g8"},
		{func() { r.Press(command.Delete) }, "h8", "0 1h8 2g8"},
	} {
		trees = append(trees, r.Outline())
		r.Changes(step.edit)
		r.WantShown(step.shown)
		apptest.Equal(t, "the tree", r.Outline(), step.tree)
	}
	r.AwaitBanner("Deleted G7 and 1 more")
	for i := range trees {
		r.ChangeBy("Undo")
		apptest.Equal(t, "the tree", r.Outline(), trees[len(trees)-1-i])
	}
	for _, tree := range trees[1:] {
		r.ChangeBy("Redo")
		apptest.Equal(t, "the tree", r.Outline(), tree)
	}
	r.Menu("Save")
	r.AnswerFile(r.Path("mine.gomoku"))
	r.AwaitBanner("Saved")
	for _, file := range []string{"", r.Path("mine.gomoku")} {
		r.Relaunch(file)
		apptest.Equal(t, "the tree", r.Outline(), trees[len(trees)-1])
		r.WantShown("h8 g7")
		apptest.Equal(t, "banner", r.Banner().Title, "Study board · Black to move")
	}
}

func TestStudyingLeavesTheGameAndItsResultAlone(t *testing.T) {
	r := apptest.New(t)
	r.Tap("h8")
	r.AwaitMoves(2)
	r.Menu("Resign")
	r.Changes(func() { r.Answer("Resign") })
	played := r.Outline()
	r.ChangeBy("Study board")
	r.PlayOut("a1") // where the game was given up
	apptest.Equal(t, "stones", r.Timeline().State.Board.Stones(), 3)
	r.ChangeBy("Study board")
	apptest.Equal(t, "the tree", r.Outline(), played)
	r.AwaitBanner("Back in the game")

	r.Stop()
	entries, err := r.App.Library.List(t.Context(), func(float64) {})
	apptest.Equal(t, "error", err, nil)
	apptest.Equal(t, "games", len(entries), 2)
	apptest.Equal(t, "one is a study", entries[0].Study != entries[1].Study, true)
	apptest.Equal(t, "record", library.StandingsOf(entries, game.FirstProfile).All[3], library.Standing{Lost: 1})
}

func TestAStudyFollowsTheRulesAndTheOpening(t *testing.T) {
	r := apptest.New(t, apptest.Under(core.Freestyle, opening.Swap2))
	r.ChangeBy("Study board")
	r.PlayOut("h8 h9 h10")
	r.Changes(func() { r.Click("Play White") })
	r.Seek(3)
	r.Changes(func() { r.Click("Play Black") })
	r.Tap("h8")
	r.AwaitBanner("H8 is already taken")
	apptest.Equal(t, "the tree", r.Outline(), "0 1h8 2h9 3h10 4keep 4swap")
}

func TestDeletedMovesAreNotExported(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	r.ChangeBy("Study board")
	r.PlayOut("h8")
	r.Seek(0)
	r.PlayOut("g7")
	r.Changes(func() { r.Press(command.Delete) })
	apptest.Equal(t, "forked", r.Timeline().Forked(), false)
	for _, loss := range replay.Losses(r.Timeline().Snapshot.Record, replay.FormatText) {
		apptest.Equal(t, "variations are lost", loss == replay.LossVariations, false)
	}
}

func TestAGameGoesOnInItsOwnFileAfterAStudy(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	r.PlayOut("h8 i9")
	r.ChangeBy("Study board")
	r.PlayOut("a1 a2 a3")
	r.ChangeBy("Study board")
	r.Relaunch("")
	apptest.Equal(t, "the game is resumed, not the study", r.Timeline().Studying(), false)
	r.ChangeBy("Study board")
	r.PlayOut("b1 b2 b3")
	r.ChangeBy("Study board")
	r.PlayOut("j10")
	r.Stop()

	entries, err := r.App.Library.List(t.Context(), nil)
	apptest.Equal(t, "error", err, nil)
	apptest.Equal(t, "a game and two studies", len(entries), 3)
	for _, entry := range entries {
		apptest.Equal(t, "only the game has three moves", entry.Moves == 3, !entry.Study)
	}
}
