package profile_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gomoku/core/game"
	"gomoku/gui/internal/apptest"
	"gomoku/gui/internal/settings"
	"gomoku/replay/library"
	"gomoku/replay/puzzle"
	"gomoku/replay/rating"
)

// launchOn puts a frozen sample in the place of the rig's files.
func (r rig) launchOn(sample string) {
	r.Stop()
	r.must(os.RemoveAll(r.Path("")))
	r.must(os.CopyFS(r.Path(""), os.DirFS(sample)))
	r.Launch("")
	r.Set(func(s *settings.Settings) { s.Language = "en" })
}

// The first release made the sample, in its window.
func TestWhatTheFirstReleaseStoredIsTheFirstProfile(t *testing.T) {
	const sample = "testdata/release1"
	r := newRig(t)
	r.launchOn(sample)
	r.add("Ben")
	apptest.Equal(t, "Ben's games", len(r.listed()), 0)
	r.Relaunch("")
	r.Menu("Ann")
	apptest.Equal(t, "the game in play", r.Timeline().State.Moves, 2)
	apptest.Equal(t, "level and sound", r.App.Prefs.Game.Level == 3 && r.App.Prefs.Mute, true)
	games := r.listed()
	record := library.StandingsOf(games, game.FirstProfile)
	apptest.Equal(t, "games", len(games), 6)
	apptest.Equal(t, "record", [3]library.Standing{record.All[1], record.All[3], record.Helped[1]}, [3]library.Standing{{Won: 3}, {Lost: 1}, {Won: 1}})
	var results []rating.Why
	for _, step := range r.current().History.Steps() {
		results = append(results, step.Why)
	}
	apptest.Equal(t, "results", [4]rating.Why(results), [4]rating.Why{2: rating.Helped})
	r.wantRated("Ann", 3)
	progress, err := r.App.Progress.Store.Load(t.Context())
	r.must(err)
	apptest.Equal(t, "puzzle rating", progress.Rating(), 499)
	apptest.Equal(t, "lesson", progress.Learned(puzzle.LessonID("stones")), true)
	for _, e := range games[1:] {
		now, _ := os.ReadFile(e.Path)
		was, _ := os.ReadFile(filepath.Join(sample, "data", "games", filepath.Base(e.Path)))
		apptest.Equal(t, "an old game's file", string(now), string(was))
	}
}

// The sample is frozen.
func TestVersion1OfTheProfilesOpens(t *testing.T) {
	r := newRig(t)
	r.launchOn("testdata/version1")
	apptest.Equal(t, "dialogs", len(r.Dialogs), 0)
	ben, removed := r.current(), r.App.Profiles.OnceNamed("Cal")
	apptest.Equal(t, "profiles", ben.Name == "Ben" && ben.HideRatings && removed != nil && len(r.App.Profiles.Present()) == 2, true)
	steps := ben.History.Steps()
	apptest.Equal(t, "results", len(steps), 3)
	apptest.Equal(t, "the helped game", steps[1].Why == rating.Helped && steps[1].TakeBacks == 2 && steps[1].Adapting && steps[1].Moves == 31, true)
	apptest.Equal(t, "the match", steps[2].Deviation == 200 && steps[2].Score == 0.5 && steps[2].Opponent == 1250.5, true)
	r.wantRated("Ben", 2)
}

func TestDamagedFilesAreReportedOnceAndLoseNoGameOrRating(t *testing.T) {
	r := newRig(t)
	ben := r.add("Ben")
	r.win()
	r.ChangeBy("Start again")
	r.Stop()
	r.overwrite(r.fileOf(ben, "profile.json"), `{"name": "Be`)
	r.overwrite(r.fileOf(ben, "results.jsonl"), "\x00\x00{\"started\":")
	r.Launch("")
	said := r.AwaitDialog("A profile could not be read").Text
	apptest.Equal(t, "the message names both", strings.Contains(said, "profile.json.damaged-1") && strings.Contains(said, "results.jsonl"), true)
	r.Relaunch("")
	apptest.Equal(t, "dialogs", len(r.Dialogs), 0)
	apptest.Equal(t, "name", r.Shown.Profile, "Profile 2")
	apptest.Equal(t, "games", len(r.listed()), 1)
	apptest.Equal(t, "rating", r.current().History.Rating(), ben.History.Rating())
}

func TestANewerReleasesProfileIsLeftAsItIs(t *testing.T) {
	const newer = `{"format": "gomoku-profile", "version": 2, "name": "Ben", "colour": "red"}`
	r := newRig(t)
	path := r.fileOf(r.add("Ben"), "profile.json")
	r.overwrite(path, newer)
	r.Relaunch("")
	r.Menu("Hide my ratings")
	r.AwaitDialog("newer version")
	kept, _ := os.ReadFile(path)
	apptest.Equal(t, "the file", string(kept), newer)
	apptest.Equal(t, "name", r.Shown.Profile, "Ben")
}

func TestAFolderThatCannotBeWrittenIsReportedAndLosesNoResult(t *testing.T) {
	r := newRig(t)
	folder := r.App.Profiles.Dir()
	r.must(os.Rename(folder, r.Path("aside")))
	r.overwrite(folder, "")
	r.App.People.Add("Ben")
	r.AwaitDialog("Could not add the profile")
	r.Cancel()
	apptest.Equal(t, "profiles", len(r.App.Profiles.All()), 1)
	r.win()
	r.AwaitDialog("The results could not be saved")
	r.Cancel()
	r.ChangeBy("Start again")
	r.must(os.Remove(folder))
	r.must(os.Rename(r.Path("aside"), folder))
	r.Relaunch("")
	r.wantRated("", 1)
}
