package play_test

import (
	"slices"
	"testing"
	"time"

	"gomoku/gui/internal/apptest"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/sound"
)

func TestPauseAndADrawOffer(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers, func(s *settings.Settings) { s.Game.Clock.Main = 3_600_000 })
	r.PlayOut("h8")
	apptest.Equal(t, "dial", r.Shown.Record.Cards[0].Figure, "1:00:00")
	r.Click("Pause")
	r.AwaitBanner("Paused")
	r.Changes(func() { r.Click("Continue") })
	r.Click("Offer a draw")
	r.Click("Decline")
	r.Click("Offer a draw")
	r.AwaitBanner("Player 2 offers a draw")
	r.Click("Accept the draw")
	r.AwaitBanner("A draw")
}

func TestLowTimeWarnsAndThenLoses(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers, func(s *settings.Settings) { s.Game.Clock.PerMove = 3_600_000 })
	r.PlayOut("h8")
	record := r.Timeline().Snapshot.Record.Clone()
	record.Spent = record.Clock.PerMove - 19*time.Second
	r.Changes(func() { r.Doc().Session.Resume(record.Clone()) })
	r.Click("Continue")
	r.AwaitBanner("Time is running out")
	apptest.Equal(t, "red dial and a sound", r.Shown.Record.Cards[1].Urgent && slices.Contains(r.Sounds, sound.Alarm), true)

	record.Spent = record.Clock.PerMove
	r.Changes(func() { r.Doc().Session.Resume(record) })
	r.Click("Continue")
	r.AwaitBanner("Player 1 wins")
	apptest.Equal(t, "ending", r.Banner().Detail, "White ran out of time.")
}

func TestADrawOfferNeverVanishesSilently(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	r.PlayOut("h8")
	r.Menu("Offer a draw")
	r.Click("Decline")
	r.AwaitBanner("Player 1 declines the draw")
	r.Menu("Offer a draw")
	r.PlayOut("h9")
	r.AwaitBanner("The draw offer is withdrawn")
}
