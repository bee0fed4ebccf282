//go:build unported

package gui

import (
	"testing"

	"fyne.io/fyne/v2"
)

func TestTheReplayKeysStepThroughAWinningLine(t *testing.T) {
	r := reviewedRig(t)
	r.seek(8)
	r.press(fyne.KeyF4)
	r.bannerHas("", "step through it")
	whole := len(r.viewNow().Numbers)
	for _, step := range []struct {
		key    fyne.KeyName
		stones int
	}{
		{fyne.KeyPageDown, whole}, {fyne.KeyPageUp, whole - 1}, {fyne.KeyHome, 1},
		{fyne.KeyPageUp, 1}, {fyne.KeyPageDown, 2}, {fyne.KeyEnd, whole},
	} {
		r.press(step.key)
		equal(t, "stones after "+string(step.key), len(r.viewNow().Numbers), step.stones)
		equal(t, "the five shows", len(r.viewNow().Lines) > 0, step.stones == whole)
		equal(t, "the game's move", r.timeline.at, 8)
	}
	r.screen.board.OnScrolled(-100)
	equal(t, "stones after the wheel", len(r.viewNow().Numbers), 1)
	r.press(fyne.KeyEscape, fyne.KeyPageUp)
	equal(t, "the game's move once the line is gone", r.timeline.at, 7)
}
