package play_test

import (
	"testing"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/apptest"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/view"
)

func TestAWinIsCelebratedUnlessTheComputerHasBeatenThePerson(t *testing.T) {
	for seat, celebrated := range map[core.Seat]bool{core.SeatA: false, core.SeatB: true} {
		r := apptest.New(t)
		record := apptest.Tree(r.T, "h8 a1 i8 a3 j8 a5 k8 a7 l8")
		record.Players[seat] = game.Player{Level: 1}
		r.Open(r.Store("won.gomoku", record))
		r.Seek(9)
		board := r.App.View().Board
		apptest.Equal(t, "winning lines", len(board.Won), 1)
		apptest.Equal(t, "the glow", board.Celebrate, celebrated)
		apptest.Equal(t, "a golden banner", r.Banner().Tone == view.Triumph, celebrated)
	}
}

func TestOnlyATickingClockIsShownAsRunning(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers, func(s *settings.Settings) { s.Game.Clock.Main = 600_000 })
	running := func() [2]bool {
		cards := r.App.View().Record.Cards
		return [2]bool{cards[0].Running, cards[1].Running}
	}
	apptest.Equal(t, "before the first move", running(), [2]bool{})
	r.PlayOut("h8")
	apptest.Equal(t, "after it", running(), [2]bool{false, true})
	r.Click("Pause")
	r.AwaitBanner("Paused")
	apptest.Equal(t, "paused", running(), [2]bool{})
}
