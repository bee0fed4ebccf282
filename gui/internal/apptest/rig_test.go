package apptest

import "testing"

func TestAGameIsPlayedResumedAndResignedWithoutAWindow(t *testing.T) {
	r := New(t, TwoPlayers)
	r.PlayOut("h8 i9")
	r.Relaunch("")
	r.WantShown("h8 i9")
	r.Click("Resign")
	r.Tap("a1") // under the question
	r.Answer("Resign")
	r.Sync()
	r.BannerHas("Player 2 wins", "")
	Equal(t, "moves", r.Timeline().State.Moves, 2)
}
