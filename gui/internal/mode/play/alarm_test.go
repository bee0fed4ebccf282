package play_test

import (
	"slices"
	"testing"

	"gomoku/core"
	"gomoku/core/opening"
	"gomoku/gui/internal/apptest"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/sound"
	"gomoku/gui/internal/view"
)

func TestTheAlarmTheHintAndTheCoachPutWinningFirst(t *testing.T) {
	for _, c := range []struct{ moves, last, title, hint string }{
		{"h8 a1 i8 a2 j8 a3 k8", "a4", "Black can win at once", "You can win. Look for a five."},
		{"h8 c3 i8 c4 j8", "c5", "Black can win in two moves", "You can win. Look for an open four."},
	} {
		r := apptest.New(t, apptest.TwoPlayers)
		r.PlayOut(c.moves)
		r.Sounds = nil
		r.PlayOut(c.last)
		r.AwaitBanner(c.title)
		r.BannerHas("", "no need to block")
		apptest.Equal(t, "sound", slices.Contains(r.Sounds, sound.Alarm), false)
		apptest.Equal(t, "red rings", len(r.Shown.Board.Alarm), 0)
		apptest.Equal(t, "own stones ringed", slices.Contains(r.Shown.Board.Ringed, r.Point("i8")), true)

		r.Menu("Hint")
		r.AwaitBanner("Hint")
		r.BannerHas("", c.hint)
	}

	r := apptest.New(t, apptest.TwoPlayers, func(s *settings.Settings) { s.Coach = true })
	r.PlayOut("h8 a1 i8 a2 j8 a3 k8 a4 o15")
	r.AwaitBanner("Coach: O15 loses by force")
	r.BannerHas("", "Black could have won first.")
}

func TestTheAlarm(t *testing.T) {
	for _, c := range []struct {
		alarm       settings.Alarm
		moves, want string
	}{
		{settings.AlarmOn, "h8 a1 i8 a3 k8", "Black has an open three"},
		{settings.AlarmOn, "h8 g8 i8 a3 j8 a5 k8", "Black has a four"},
		{settings.AlarmOn, "h8 g8 i8 a3 j8", ""},
		{settings.AlarmBeginner, "h8 g8 i8 a3 j8", "Black has three in a row"},
		{settings.AlarmOff, "h8 a1 i8 a3 j8", ""},
	} {
		r := apptest.New(t, apptest.TwoPlayers, func(s *settings.Settings) { s.Alarm = c.alarm })
		r.PlayOut(c.moves)
		message, rings := r.Banner(), c.want != ""
		apptest.Equal(t, c.moves+": red", message.Tone == view.Alarm, rings)
		apptest.Equal(t, c.moves+": sound", slices.Contains(r.Sounds, sound.Alarm), rings)
		apptest.Equal(t, c.moves+": marks", len(r.Shown.Board.Alarm) > 0, rings)
		if rings {
			apptest.Equal(t, c.moves, message.Title, c.want)
		}
	}
}

func TestTheAlarmAdvisesOnlyABlockThatCanBePlayed(t *testing.T) {
	for _, c := range []struct {
		variant       core.Variant
		moves, advice string
	}{
		{core.Renju, "g8 i7 f8 j6 h9 k5 h10 a1 m3 l4", "H8 is forbidden"},
		{core.Freestyle, "g8 i7 f8 j6 h9 k5 h10 a1 m3 l4", "Block it now"},
		{core.Freestyle, "b8 a1 c8 a3 d8 a5 e8", "One stone cannot stop it"},
		{core.Caro, "b8 g8 c8 a3 d8 a5 e8", "Block it now"},
	} {
		r := apptest.New(t, apptest.TwoPlayers, apptest.Under(c.variant, opening.None))
		r.PlayOut(c.moves)
		r.BannerHas("", c.advice)
	}
}

func TestARecordOfUnknownRuleRaisesNoAlarm(t *testing.T) {
	r := apptest.New(t)
	r.Paste("h8 a1 h9 a3 h10 a5 h11")
	r.AwaitBanner("This game has no result")
}
