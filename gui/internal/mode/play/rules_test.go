package play_test

import (
	"slices"
	"testing"

	"gomoku/core"
	"gomoku/core/opening"
	"gomoku/gui/internal/apptest"
	"gomoku/gui/internal/settings"
)

const doubleThreeAtH8 = "f8 a1 g8 a3 h9 a5 h10 a7"

func TestAFoulIsMarkedRefusedAndExplained(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers, apptest.Under(core.Renju, opening.None))
	r.PlayOut(doubleThreeAtH8)
	apptest.Equal(t, "marks", len(r.Shown.Board.Forbidden), 1)
	r.Set(func(s *settings.Settings) { s.MarkForbidden = false })
	apptest.Equal(t, "marks when off", len(r.Shown.Board.Forbidden), 0)
	r.Tap("h8")
	r.AwaitBanner("H8 is forbidden: a double three")
	apptest.Equal(t, "lines", len(r.Shown.Board.Lines), 2)

	r.Changes(func() { r.Click("Pass") })
	r.Changes(func() { r.Click("Pass") })
	apptest.Equal(t, "ending", r.Banner().Detail, "Both players passed.")
}

func TestATournamentFoulLoses(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers, apptest.Under(core.Renju, opening.None), func(s *settings.Settings) { s.Game.FoulsLose = true })
	r.PlayOut(doubleThreeAtH8 + " h8")
	r.AwaitBanner("Player 2 wins")
	apptest.Equal(t, "lines", len(r.Shown.Board.Lines), 2)
}

func TestTheBannerSaysWhyALineDoesNotWin(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers, apptest.Under(core.Standard, opening.None))
	r.PlayOut("a8 a1 b8 a3 c8 a5 e8 c1 f8 c3 d8")
	r.AwaitBanner("A line of six does not win")
	apptest.Equal(t, "marked stones", r.Shown.Board.Void[0].Length, 6)
	r = apptest.New(t, apptest.TwoPlayers, apptest.Under(core.Caro, opening.None))
	r.PlayOut("b8 a8 c8 g8 d8 a5 e8 c1 f8")
	r.AwaitBanner("That five does not win")
}

func TestADoubleFourInOneLineShowsBothFives(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers, apptest.Under(core.Renju, opening.None))
	r.PlayOut("b8 a1 d8 a3 f8 a5 h8 c1")
	r.Tap("e8")
	r.AwaitBanner("E8 is forbidden: a double four")
	apptest.Equal(t, "points", slices.Equal(r.Shown.Board.Fives, []core.Point{r.Point("c8"), r.Point("g8")}), true)
}

func TestASecondPassIsWarnedOfAndNeedsItsOwnClick(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers, apptest.Under(core.Renju, opening.None))
	r.PlayOut("h8 h9 h10")
	r.Changes(func() { r.Click("Pass") })
	r.BannerHas("", "the game is a draw")
	apptest.Equal(t, "Pass takes single clicks", r.Button("Pass").Single, true)
	apptest.Equal(t, "Undo does", r.Button("Undo").Single, false)
}

func TestAPassCanBePlayedInAStudy(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers, apptest.Under(core.Renju, opening.None))
	r.PlayOut("h8 h9 h10")
	r.ChangeBy("Study board")
	r.ChangeBy("Pass")
	r.AwaitBanner("Study board · Black to move")
}
