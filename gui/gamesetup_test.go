package gui

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"gomoku/core"
	"gomoku/core/opening"
	"gomoku/gui/internal/apptest"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/settings"
)

func TestTheCustomBoardRefusesWhatDoesNotFit(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.menu("Custom…")
	fields := inDialog[*panel.Field](r)
	fields[0].SetText("4")
	r.press(fyne.KeyReturn)
	r.awaitDialog("fit on the board")
	r.menu("Tic-tac-toe") // shortcuts arrive under dialogs too
	equal(t, "size", r.app.Prefs.Game.Size, 15)
	fields[1].SetText("4")
	r.changes(func() { r.press(fyne.KeyReturn) })
	equal(t, "rules", r.timeline().State.Rules, core.Rules{Size: 4, Line: 4})
}

func TestNamesMarksAndLanguageAreRemembered(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.menu("Names and marks…")
	fields := inDialog[*panel.Field](r)
	fields[0].SetText("小明")
	fields[1].SetText("ab")
	r.press(fyne.KeyReturn)
	r.awaitDialog("single character")
	fields[1].SetText("明")
	r.changes(func() { r.press(fyne.KeyReturn) })
	r.app.Dispatch(func() { r.app.Prefs.Change(func(s *settings.Settings) { s.Language = "zh-Hans" }) })
	r.relaunch("")
	r.awaitBanner("轮到小明")
	equal(t, "mark", r.shown.Board.Look.BlackMark, "明")
	equal(t, "second name", r.screen.Record.Cards[1].Player().Name, "玩家二")
}

func TestTheNewGameDialogOffersOnlyWhatFits(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.menu("New game…")
	for _, button := range inDialog[*panel.Button](r) {
		if button.Text == "Details" {
			test.Tap(button)
		}
	}
	tiles, lists := inDialog[*panel.Tile](r), inDialog[*panel.Select](r)
	rule, openings := lists[2], lists[3]
	test.Tap(tiles[1].Button)
	equal(t, "tic-tac-toe has no rule or opening to choose", rule.Disabled() && openings.Disabled(), true)
	test.Tap(tiles[3].Button)
	equal(t, "Renju's openings", strings.Join(openings.Options, " "), "None RIF Yamaguchi Soosõrv-8 Taraguchi-10")
	rule.SetSelected("Caro")
	r.changes(func() { r.press(fyne.KeyReturn) })
	equal(t, "game", r.screen.Record.Setup.Text(), "Caro · 15×15")
}

func TestAnAddedEngineIsNotSeatedUnderARuleThatItCannotBeTold(t *testing.T) {
	r := newRig(t, apptest.Under(core.Omok, opening.None), func(s *settings.Settings) {
		s.Game.PlayAgainst(settings.Added(s.AddEngine("Other", "unused")))
	})
	equal(t, "seated", r.timeline().Player(core.SeatB).External, false)
	equal(t, "said", strings.Contains(r.banner().Detail, "Other cannot play this rule"), true)
	r.menu("New game…")
	equal(t, "listed", slices.Contains(inDialog[*panel.Select](r)[0].Options, "Other"), false)
}

func TestAMatchAndAHeadStartAreChosenInNewGame(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.menu("New game…")
	test.Tap(inDialog[*panel.Check](r)[0])
	r.click("Head start")
	lists := inDialog[*panel.Select](r)
	for i, choice := range []string{"Player 2", "3", "10 min", "1 min"} {
		lists[len(lists)-4+i].SetSelected(choice)
	}
	tiles := inDialog[*panel.Tile](r)
	test.Tap(tiles[2].Button)
	r.press(fyne.KeyReturn)
	r.awaitDialog("an opening rule or starting stones, not both")
	test.Tap(tiles[0].Button)
	r.changes(func() { r.press(fyne.KeyReturn) })
	r.relaunch("")
	equal(t, "game", r.shown.Setup, "Match · Freestyle · 15×15 · 1 min against 10 min · 3 starting stones")
}
