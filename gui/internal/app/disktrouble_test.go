package app_test

import (
	"os"
	"strings"
	"testing"

	"gomoku/gui/internal/apptest"
	"gomoku/gui/internal/settings"
	"gomoku/replay"
	"gomoku/replay/puzzle"
)

func remindsOfTrouble(r *apptest.Rig) bool {
	return strings.Contains(r.Banner().Detail, "not being saved")
}

func TestAFailingDiskIsReportedOnceAndNothingIsLost(t *testing.T) {
	r := apptest.New(t, apptest.TwoPlayers)
	mend := obstruct(r, r.App.DataDir)
	r.PlayOut("h8")
	r.AwaitDialog(r.App.DataDir)
	r.Cancel()
	r.PlayOut("i9 j10")
	apptest.Equal(t, "another dialog", r.Top() != nil, false)
	apptest.Equal(t, "the reminder", remindsOfTrouble(r), true)

	r.Menu("Quit")
	r.AwaitDialog("lose the unsaved moves")
	r.Cancel()
	r.App.Files.SaveTo(r.Doc(), r.Path("elsewhere.gomoku"))
	r.AwaitBanner("Saved")
	r.Await("the session to know", func() bool { return r.Timeline().Snapshot.File.Path != "" })

	mend()
	r.AwaitBanner("The game is being saved again")
	stored, err := replay.Open(r.Doc().Autosave.Path())
	apptest.Equal(t, "opening", err, nil)
	apptest.Equal(t, "stored moves", stored.Count(), 3)

	mend = obstruct(r, r.App.DataDir)
	r.PlayOut("a1")
	r.Await("the second failure", func() bool { return remindsOfTrouble(r) })
	apptest.Equal(t, "a dialog for it", r.Top() != nil, false)
	mend()
	r.Relaunch("")
	apptest.Equal(t, "resumed moves", r.Timeline().State.Moves, 4)
}

func TestSettingsThatTheDiskRefusedAreStoredLater(t *testing.T) {
	r := apptest.New(t)
	mend := obstruct(r, r.Path("settings.json"))
	r.Set(func(s *settings.Settings) { s.Mute = true })
	r.AwaitDialog("The settings could not be saved")
	r.Cancel()
	r.Set(func(s *settings.Settings) { s.MoveNumbers = true })
	settle(r)
	apptest.Equal(t, "another dialog", r.Top() != nil, false)
	mend()
	r.Relaunch("")
	apptest.Equal(t, "both changes", r.App.Prefs.Mute && r.App.Prefs.MoveNumbers, true)
}

func TestProgressThatTheDiskRefusedIsStoredLater(t *testing.T) {
	r := apptest.New(t)
	mend, solved := solveWithoutDisk(r)
	mend()
	r.Relaunch("")
	stored, err := puzzle.NewStore(r.App.DataDir).Load(t.Context())
	apptest.Equal(t, "loading", err, nil)
	apptest.Equal(t, "solutions", stored.History(solved).Solved, 1)
}

func TestDamagedSettingsAreNamedOnce(t *testing.T) {
	r := apptest.New(t)
	r.Stop()
	apptest.Equal(t, "writing", os.WriteFile(r.Path("settings.json"), []byte(`{"language": "en", "mute": 7}`), 0o600), nil)
	r.Launch("")
	r.AwaitDialog(r.Path("settings.json") + ".damaged-1")
	r.Relaunch("")
	apptest.Equal(t, "a dialog at the next launch", r.Top() != nil, false)
}
