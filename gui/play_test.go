//go:build unported

package gui

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"gomoku/core"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/sound"
)

const blackWins = "f8 f10 g8 g10 h8 h10 i8 i10 j8"

func TestEveryWayToEnterAMove(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.changes(func() { r.typeLine("h8") })
	r.changes(func() { r.typeLine("2 3") })
	r.changes(func() { r.press(fyne.KeyUp, fyne.KeyUp, fyne.KeyLeft, fyne.KeyLeft, fyne.KeyLeft, fyne.KeyReturn) })
	for name, want := range map[string]core.Color{"h8": core.Black, "c2": core.White, "a3": core.Black} {
		equal(t, name, r.timeline.state.Board.At(r.point(name)), want)
	}
}

func TestRefusalsGiveTheReason(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.menu("Undo")
	r.awaitBanner("Nothing is left to undo")
	r.playOut("h8")
	for typed, want := range map[string]string{
		"h8": "H8 is already taken", "p1": "P1 is off the board", "hello": "“hello” is not a point",
	} {
		r.typeLine(typed)
		r.awaitBanner(want)
	}
	equal(t, "moves", r.timeline.state.Moves, 1)
}

func TestASecondClickConfirms(t *testing.T) {
	r := newRig(t, twoPlayers, func(s *settings.Settings) { s.ConfirmMoves = true })
	r.tap("h8")
	r.tap("i9")
	r.awaitBanner("Play I9?")
	r.changes(func() { r.tap("i9") })
	equal(t, "first move", r.timeline.steps[0].Action, core.PlaceAt(r.point("i9")))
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
		r := newRig(t, twoPlayers, func(s *settings.Settings) { s.Alarm = c.alarm })
		r.playOut(c.moves)
		message, rings := r.screen.banner.Message(), c.want != ""
		equal(t, c.moves+": red", message.Tone == panel.Alarm, rings)
		equal(t, c.moves+": sound", slices.Contains(r.sounds, sound.Alarm), rings)
		equal(t, c.moves+": marks", len(r.boardView(r.alarm()).Alarm) > 0, rings)
		if rings {
			equal(t, c.moves, message.Title, c.want)
		}
	}
}

func TestMuteSilencesEverything(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.menu("Mute")
	r.playOut(blackWins)
	equal(t, "sounds", len(r.sounds), 0)
}

func TestTheScoreRunsThroughRematches(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.playOut(blackWins)
	r.awaitBanner("Player 1 wins")
	r.changes(func() { r.menu("Rematch, changing sides") })
	equal(t, "top card", r.screen.cards[0].Player().Status, "White")
	r.playOut("h8")
	r.menu("Resign")
	r.awaitDialog("Does Player 1 resign?")
	r.press(fyne.KeyEscape)
	r.playOut("a1 a2")
	r.menu("Resign")
	r.acceptAndChange()
	r.awaitBanner("Player 2 wins")
	equal(t, "score", r.screen.score.Text(), "Score 1 : 1")
}

func TestARematchChangesYourColour(t *testing.T) {
	r := newRig(t)
	r.menu("Rematch, changing sides")
	r.awaitMoves(1)
	equal(t, "computer's card", r.screen.cards[1].Player().Status, "Black · level 3 · played H8")
	equal(t, "setting", r.settings.Game.Side, settings.White)
}

func TestUndoAndNewGameWhileTheComputerThinks(t *testing.T) {
	r := newRig(t, func(s *settings.Settings) { s.Game.Level = endless })
	for _, label := range []string{"Undo", "Start again"} {
		r.playOut("h8")
		equal(t, "card", r.screen.cards[1].Player().Status, "White · level 10 · thinking…")
		r.tap("h9")
		r.awaitBanner("It is the computer's turn")
		r.changes(func() { r.menu(label) })
		equal(t, "stones after "+label, r.timeline.state.Board.Stones(), 0)
	}
}

func TestLookingBackChangesNothingUntilPlayOn(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.playOut("a1 b1 c1 d1")
	r.press(fyne.KeyHome, fyne.KeyPageDown)
	r.screen.board.OnScrolled(1)
	equal(t, "counter", r.screen.counter.Text(), "2 / 4")
	r.tap("h8")
	r.awaitBanner("You are looking back")
	r.changes(func() { r.menu("Play on from here") })
	r.playOut("h8")
	equal(t, "counter", r.screen.counter.Text(), "3 / 3")
	equal(t, "nodes, the old line included", r.timeline.snapshot.Record.Len(), 6)
}

func TestAutoplayRunsToTheEnd(t *testing.T) {
	r := newRig(t, twoPlayers, func(s *settings.Settings) { s.ReplayStep = 50 })
	r.playOut("a1 b1 c1")
	r.menu("Autoplay")
	equal(t, "start", r.timeline.at, 0)
	r.await("the end", r.timeline.live)
	equal(t, "running", r.autoplay.running(), false)
}

func TestTheCustomBoardRefusesWhatDoesNotFit(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.menu("Custom…")
	fields := inDialog[*panel.Field](r)
	fields[0].SetText("4")
	r.press(fyne.KeyReturn)
	r.awaitDialog("fit on the board")
	r.menu("Tic-tac-toe") // shortcuts arrive under dialogs too
	equal(t, "size", r.settings.Game.Size, 15)
	fields[1].SetText("4")
	r.changes(func() { r.press(fyne.KeyReturn) })
	equal(t, "rules", r.timeline.state.Rules, core.Rules{Size: 4, Line: 4})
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
	r.menu("简体中文")
	r.relaunch("")
	r.awaitBanner("轮到小明")
	equal(t, "mark", r.look().BlackMark, "明")
	equal(t, "second name", r.screen.cards[1].Player().Name, "玩家二")
}

func TestAClickAfterTheEndKeepsTheResultAndSaysHowToPlayAgain(t *testing.T) {
	r := newRig(t, twoPlayers)
	r.changes(func() { r.menu("Tic-tac-toe") })
	r.bannerHas("Player 1 to move", "Click a square")
	r.playOut("a1 b1 a2 b2 a3")
	r.tap("c3")
	r.await("the refusal", func() bool { return r.notice.Title != "" })
	r.bannerHas("Player 1 wins", "Rematch")
}

func TestRedoIsOfferedOnlyAfterAnUndo(t *testing.T) {
	r := newRig(t, twoPlayers)
	redo := r.menus.entries[slices.IndexFunc(r.menus.entries, func(e menuEntry) bool { return e.command.label == "Redo" })].command
	r.playOut("h8")
	equal(t, "before", redo.isEnabled(), false)
	r.changeBy("Undo")
	equal(t, "after", redo.isEnabled(), true)
}

func TestHelpExplainsTicTacToeOnItsBoard(t *testing.T) {
	r := newRig(t)
	r.changes(func() { r.menu("Tic-tac-toe") })
	r.menu("How to play")
	r.awaitDialog("three in a row")
}
