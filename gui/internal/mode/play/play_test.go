package play_test

import (
	"strings"
	"testing"

	"gomoku/core"
	"gomoku/core/opening"
	"gomoku/gui/internal/apptest"
	"gomoku/gui/internal/settings"
)

const blackWins = "f8 f10 g8 g10 h8 h10 i8 i10 j8"

func TestMuteSilencesEverything(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	r.Menu("Mute")
	r.PlayOut(blackWins)
	apptest.Equal(t, "sounds", len(r.Sounds), 0)
}

func TestTheScoreRunsThroughRematches(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	r.PlayOut(blackWins)
	r.AwaitBanner("Player 1 wins")
	r.ChangeBy("Rematch, changing sides")
	apptest.Equal(t, "top card", r.Shown.Record.Cards[0].Status, "White")
	r.PlayOut("h8")
	r.Menu("Resign")
	r.AwaitDialog("Does Player 1 resign?")
	r.Cancel()
	r.PlayOut("a1 a2")
	r.Menu("Resign")
	r.Changes(func() { r.Answer("Resign") })
	r.AwaitBanner("Player 2 wins")
	apptest.Equal(t, "score", r.Shown.Record.Score, "Score 1 : 1")
}

func TestARematchChangesYourColour(t *testing.T) {
	r := apptest.New(t)
	r.Menu("Rematch, changing sides")
	r.AwaitMoves(1)
	apptest.Equal(t, "computer's card", r.Shown.Record.Cards[1].Status, "Black · level 3 · played H8")
	apptest.Equal(t, "setting", r.App.Prefs.Game.Side, settings.White)
}

func TestUndoAndNewGameWhileTheComputerThinks(t *testing.T) {
	r := apptest.New(t, func(s *settings.Settings) { s.Game.Level = apptest.Endless })
	for _, label := range []string{"Undo", "Start again"} {
		r.PlayOut("h8")
		apptest.Equal(t, "card", r.Shown.Record.Cards[1].Status, "White · level 10 · thinking…")
		r.Tap("h9")
		r.AwaitBanner("It is the computer's turn")
		r.ChangeBy(label)
		apptest.Equal(t, "stones after "+label, r.Timeline().State.Board.Stones(), 0)
	}
}

func TestAClickAfterTheEndKeepsTheResultAndSaysHowToPlayAgain(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	r.ChangeBy("Tic-tac-toe")
	r.BannerHas("Player 1 to move", "Click a square")
	r.PlayOut("a1 b1 a2 b2 a3")
	r.Tap("c3")
	r.Sync()
	r.BannerHas("Player 1 wins", "Rematch")
}

func TestAWinningSixIsCalledSix(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	r.PlayOut("a8 a1 b8 a3 c8 a5 e8 c1 f8 c3 d8")
	r.BannerHas("", "A line of six.")
}

func TestASingleOpenedGameShowsNoScore(t *testing.T) {
	r := apptest.New(t)
	r.Paste("h8 i9 j10")
	apptest.Equal(t, "score", r.Shown.Record.Score+r.Shown.Record.Cards[0].Figure, "")
	apptest.Equal(t, "status under the name Black", r.Shown.Record.Cards[0].Status, "played J10")
}

func TestWhatANewBoardRulesOutIsNamed(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers, apptest.Under(core.Renju, opening.RIF))
	r.ChangeBy("16×16")
	r.Sync()
	r.BannerHas("", "switched off: RIF.")
	r.Changes(func() { r.App.Games.New(func(g *settings.Game) { g.SetBoard(5, 5) }) })
	r.Sync()
	r.BannerHas("", "switched off: Renju.")
}

func TestTheMenusCallTheSidesWhatTheBoardShows(t *testing.T) {
	r := apptest.New(t)
	stones := func(chosen settings.Stones) func() {
		return func() { r.Set(func(s *settings.Settings) { s.Stones = chosen }) }
	}
	board := func(label string) func() { return func() { r.ChangeBy(label) } }
	for _, choice := range [][2]func(){{board("Tic-tac-toe"), board("15×15")}, {stones(settings.StonesCrosses), stones(settings.StonesRound)}} {
		choice[0]()
		for _, c := range r.Shown.Commands {
			if label := strings.ToLower(c.Label); strings.Contains(label, "black") || strings.Contains(label, "white") {
				t.Errorf("beside crosses a command says %q", c.Label)
			}
		}
		r.ChangeBy("X moves first")
		choice[1]()
		r.ChangeBy("Black moves first")
	}
}
