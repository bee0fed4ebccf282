//go:build unported

package gui

import (
	"errors"
	"os"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"gomoku/gui/internal/crash"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/settings"
	"gomoku/replay"
	"gomoku/replay/puzzle"
)


func (r *rig) remindsOfTrouble() bool {
	return strings.Contains(r.screen.banner.Message().Detail, "not being saved")
}


func TestAFailingDiskIsReportedOnceAndNothingIsLost(t *testing.T) {
	r := newRig(t, twoPlayers)
	mend := r.obstruct(r.dataDir)
	r.playOut("h8")
	r.awaitDialog(r.dataDir)
	r.press(fyne.KeyEscape)
	r.playOut("i9 j10")
	equal(t, "another dialog", r.covered(), false)
	equal(t, "the reminder", r.remindsOfTrouble(), true)

	r.menu("Quit")
	r.awaitDialog("lose the unsaved moves")
	r.press(fyne.KeyEscape)
	r.saveTo(r.path("elsewhere.gomoku"))
	r.awaitBanner("Saved")
	r.await("the session to know", func() bool { return r.timeline.snapshot.File.Path != "" })

	mend()
	r.awaitBanner("The game is being saved again")
	stored, err := replay.Open(r.autosave.Path())
	equal(t, "opening", err, nil)
	equal(t, "stored moves", stored.Count(), 3)

	mend = r.obstruct(r.dataDir)
	r.playOut("a1")
	r.await("the second failure", r.remindsOfTrouble)
	equal(t, "a dialog for it", r.covered(), false)
	mend()
	r.relaunch("")
	equal(t, "resumed moves", r.timeline.state.Moves, 4)
}

func TestSettingsThatTheDiskRefusedAreStoredLater(t *testing.T) {
	r := newRig(t)
	mend := r.obstruct(r.settingsPath)
	r.change(func(s *settings.Settings) { s.Mute = true })
	r.awaitDialog("The settings could not be saved")
	r.press(fyne.KeyEscape)
	r.change(func(s *settings.Settings) { s.MoveNumbers = true })
	r.awaitDisk()
	equal(t, "another dialog", r.covered(), false)
	mend()
	r.relaunch("")
	equal(t, "both changes", r.settings.Mute && r.settings.MoveNumbers, true)
}

func TestProgressThatTheDiskRefusedIsStoredLater(t *testing.T) {
	r := newRig(t)
	p := r.openPuzzles()
	mend, solved := r.obstruct(r.dataDir), p.attempt.Puzzle().ID
	r.solve(p)
	r.await("the failure", func() bool { return r.progress.unsaved != nil })
	mend()
	r.relaunch("")
	stored, err := puzzle.NewStore(r.dataDir).Load(t.Context())
	equal(t, "loading", err, nil)
	equal(t, "solutions", stored.History(solved).Solved, 1)
}

func TestDamagedSettingsAreNamedOnce(t *testing.T) {
	r := newRig(t)
	r.close()
	equal(t, "writing", os.WriteFile(r.settingsPath, []byte(`{"language": "en", "mute": 7}`), 0o600), nil)
	r.launch("")
	r.awaitDialog(r.settingsPath + ".damaged-1")
	r.relaunch("")
	equal(t, "a dialog at the next launch", r.covered(), false)
}

func TestACrashIsNamedAtTheNextLaunch(t *testing.T) {
	r := newRig(t)
	log := crash.Watch(r.path("other"), "1").CloseWith("panic")
	r.dataDir = r.path("other")
	equal(t, "renaming", os.Rename(log, strings.Replace(log, "crash-", "running-", 1)), nil)
	r.reportCrash()
	r.awaitDialog(r.path("other/crashes/crash-"))
}

func TestAPanicBeforeTheFirstFrameIsExplained(t *testing.T) {
	err := showFirst(func() fyne.Window { panic("no shader") })
	report, _ := errors.AsType[panicError](err)
	equal(t, "the stack", strings.Contains(string(report), t.Name()), true)
	equal(t, "the log's place", strings.HasSuffix(startMessage(i18n.Words{}, err, "/a.log").Detail, "/a.log"), true)
	equal(t, "with no log", startMessage(i18n.Words{}, err, "").Detail, "panic: no shader")
}
