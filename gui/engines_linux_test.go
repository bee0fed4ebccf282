package gui

import (
	"os"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"gomoku/core"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/settings"
)

func TestAFileThatIsNoEngineIsRefused(t *testing.T) {
	r := newRig(t)
	r.addEngine(r.path("settings.json"))
	r.awaitDialog("The file is not a program")
	equal(t, "engines", len(r.app.Prefs.Engines), 0)
	equal(t, "a list of engines", slices.ContainsFunc(r.shown.Commands, func(c command.Command) bool { return c.Label == "Added engines…" && !c.Disabled }), false)
}

func TestASlowEngineIsWaitedForOrCancelled(t *testing.T) {
	r := newRig(t)
	r.addMock()
	equal(t, "writing", os.WriteFile(r.path("loading"), nil, 0o600), nil)
	r.addEngine(r.path("pbrain-mock"))
	r.awaitDialog("Waiting for “pbrain-mock” to start…")
	r.awaitMockStart()
	r.click("Cancel")
	r.awaitMockEnd()

	r.changes(func() { r.menu("Mock") })
	r.tap("h8")
	r.awaitBanner("Waiting for “Mock” to start…")
	r.awaitMockStart()
	r.answer("Cancel")
	r.awaitBanner("Mock could not move")
	r.awaitMockEnd()
	r.menu("Play on from here")
	r.awaitBanner("Waiting for “Mock” to start…")
	equal(t, "removing", os.Remove(r.path("loading")), nil)
	r.awaitMoves(2)
}

func TestAFailingEngineKeepsTheGameAndIsTriedAgain(t *testing.T) {
	r := newRig(t)
	r.playMock()
	equal(t, "card", r.screen.Record.Cards[1].Player().Status, "White · played A15")
	equal(t, "writing", os.WriteFile(r.path("crash"), nil, 0o600), nil)
	r.tap("h9")
	r.awaitBanner("Mock could not move")
	equal(t, "reason", strings.HasPrefix(r.banner().Detail, "It quit unexpectedly."), true)
	r.menu("Play on from here")
	r.awaitMoves(4)
	r.stop()
	equal(t, "running after quitting", r.mockRuns(), false)

	r.launch("")
	r.tap("h10")
	r.awaitMoves(6)
	equal(t, "running in the resumed game", r.mockRuns(), true)
	r.menu("2 · Blocker: For learning the rules")
	r.awaitMockEnd()
}

func TestAnOpenedGameNeverStartsAProgram(t *testing.T) {
	r := newRig(t)
	r.playMock()
	r.app.Files.SaveTo(r.doc(), r.path("a.gomoku"))
	r.awaitBanner("Saved")
	saved, _ := os.ReadFile(r.path("a.gomoku"))
	equal(t, "the name and no path", strings.Contains(string(saved), `"Mock"`) && !strings.Contains(string(saved), "pbrain"), true)

	r.changeBy("Start again") // or the file's game is still in its tab
	r.relaunch(r.path("a.gomoku"))
	equal(t, "said", strings.HasSuffix(r.banner().Detail, "The built-in engine plays for Mock."), true)
	r.playOut("h9")
	equal(t, "external", r.timeline().Player(core.SeatB).External, false)
	r.relaunch("")
	equal(t, "external once resumed", r.timeline().Player(core.SeatB).External, false)
	equal(t, "running", r.mockRuns(), false)
}

func TestARemovedEngineLeavesItsSeat(t *testing.T) {
	r := newRig(t)
	r.playMock()
	r.menu("Added engines…")
	r.changes(func() { test.Tap(inDialog[*panel.Button](r)[0]) })
	r.awaitMockEnd()
	equal(t, "engines", len(r.app.Prefs.Engines), 0)
	equal(t, "moves", r.timeline().State.Moves, 2)
}

func TestTheNewGameDialogDescribesLevelsAndOffersEngines(t *testing.T) {
	r := newRig(t)
	r.addMock()
	r.menu("New game…")
	equal(t, "suits", slices.ContainsFunc(inDialog[*panel.Caption](r), func(c *panel.Caption) bool { return c.Text() == "For your first real games" }), true)
	inDialog[*panel.Select](r)[0].SetSelected("Mock")
	r.changes(func() { r.press(fyne.KeyReturn) })
	equal(t, "opponent", r.screen.Record.Cards[1].Player().Name, "Mock")
}

func TestTwoComputersCanBeWatchedAndPaused(t *testing.T) {
	r := newRig(t, func(s *settings.Settings) { s.Game.Watched[1].Level = endless })
	r.addMock()
	r.menu("Watch two computers…")
	inDialog[*panel.Select](r)[0].SetSelected("Mock")
	r.press(fyne.KeyReturn)
	r.awaitBanner("Full strength is thinking…")
	equal(t, "top card", r.screen.Record.Cards[0].Player().Name, "Mock")
	equal(t, "can resign", slices.ContainsFunc(r.shown.Commands, func(c command.Command) bool { return c.Label == "Resign" && !c.Disabled }), false)
	r.menu("Pause")
	r.awaitBanner("Paused")
	r.menu("Pause")
	r.awaitBanner("Full strength is thinking…")
	r.changes(func() { r.menu("Two players") })
	r.awaitMockEnd()
}
