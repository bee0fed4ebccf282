//go:build unported

package gui

import "testing"

func TestTheHighContrastBoardIsRememberedAndHoldsOnEveryScreen(t *testing.T) {
	r := newRig(t)
	equal(t, "at first", r.viewNow().Look.HighContrast, false)
	r.menu("High-contrast board")
	r.relaunch("")
	for _, stones := range []string{"X and O", "Black and white"} {
		r.menu(stones)
		equal(t, stones, r.viewNow().Look.HighContrast, true)
	}
	r.openPuzzles()
	equal(t, "a puzzle", r.exerciseView(r.learn.open.board()).Look.HighContrast, true)
	r.openCourse()
	equal(t, "a lesson", r.exerciseView(r.learn.open.board()).Look.HighContrast, true)
	r.menu("High-contrast board")
	equal(t, "switched off there", r.exerciseView(r.learn.open.board()).Look.HighContrast, false)
}
