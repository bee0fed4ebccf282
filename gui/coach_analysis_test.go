//go:build unported

package gui

import (
	"testing"

	"fyne.io/fyne/v2"

	"gomoku/core"
)

func TestAskingTheEngineEndsARetry(t *testing.T) {
	r := reviewedRig(t)
	for _, c := range []*command{r.commands.study.analyse, r.commands.study.findWin[core.Black]} {
		r.press(fyne.KeyF6)
		equal(t, "retrying", r.coach.retry.active(), true)
		r.perform(c)
		equal(t, "retrying after "+c.label, r.coach.retry.active(), false)
		equal(t, "thinking after "+c.label, r.thinking.on || r.thinking.hunt != nil, true)
	}
}

func TestTheLaterOfAHintAndAForcedWinIsShown(t *testing.T) {
	r := newRig(t, twoPlayers, coached)
	r.playOut("h8 h9 i8 i9 j8 a1")
	r.awaitBanner("Coach: A1 loses by force")
	for range 2 { // over the warning, then over the hint
		r.perform(r.commands.study.findWin[core.Black])
		r.awaitBanner("Black has a forced win")
		equal(t, "rings", len(r.viewNow().Ringed), 0)
		r.press(fyne.KeyF2)
		r.awaitBanner("Hint")
		equal(t, "the winning line", len(r.viewNow().Sequence.Points), 0)
	}
}

func TestAnotherGameLeavesNoAdviceBehind(t *testing.T) {
	r := newRig(t, twoPlayers)
	for _, replace := range []func(){r.newGame, r.paste} {
		r.changes(r.newGame)
		r.playOut("h8 h9 i8 i9 j8 a1")
		r.press(fyne.KeyF2)
		r.awaitBanner("Hint")
		r.openTab(analysisTab)
		r.app.Clipboard().SetContent("h8 h9 i8 i9 j8 a1 a3 a5")
		before := r.timeline.snapshot.Game
		replace()
		r.await("the other game", func() bool { return r.timeline.snapshot.Game != before })
		equal(t, "rings", len(r.viewNow().Ringed), 0)
		equal(t, "the tab", r.screen.tab, movesTab)
	}
}
