package profile_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gomoku/core/game"
	"gomoku/gui/internal/apptest"
	"gomoku/gui/internal/profile"
	"gomoku/gui/internal/settings"
	"gomoku/replay/library"
	"gomoku/replay/puzzle"
)

func TestOnePersonAloneMeetsNoProfile(t *testing.T) {
	r := newRig(t)
	r.win()
	apptest.Equal(t, "the name at the top", r.Shown.Profile, "")
	data, err := os.ReadFile(r.listed()[0].Path)
	r.must(err)
	apptest.Equal(t, "a key for it", strings.Contains(string(data), `"owner"`) || strings.Contains(string(data), `"profile"`), false)
}

func TestAGameInPlayWaitsForItsOwner(t *testing.T) {
	r := newRig(t)
	r.play("h8", "h9", "h10", "h11")
	r.Menu("New tab")
	r.Paste("h8 i9 j10")
	r.add("Ben")
	r.play("b2")
	for range 2 {
		apptest.Equal(t, "Ben's tabs", len(r.App.Tabs.All()), 1)
		r.WantShown("b2 a1")
		r.Relaunch("")
	}
	r.Menu("Ann")
	apptest.Equal(t, "Ann's tabs", len(r.Shown.Tabs), 2)
	r.App.Perform(r.Shown.Tabs[0].Show)
	r.play("h12")
	r.wantRated("Ann", 1)
	r.wantRated("Ben", 0)
	r.Menu("Ben")
	r.WantShown("b2 a1")
	apptest.Equal(t, "Ben's games", len(r.listed()), 1)
}

func TestAnotherProfilesGameOpensAsACopyThatCountsForNobody(t *testing.T) {
	r := newRig(t)
	r.play("h8", "h9", "h10", "h11")
	anns := r.listed()[0].Path
	r.add("Ben")
	r.Open(anns)
	r.play("h12")
	r.App.Profiles.CatchUp(r.listed())
	r.wantRated("Ann", 0)
	r.wantRated("Ben", 0)
	apptest.Equal(t, "Ben's record", len(library.StandingsOf(r.listed(), r.current().ID).All), 0)
	r.Menu("Ann")
	apptest.Equal(t, "Ann's games", len(r.listed()), 1)
	r.play("h12")
	r.wantRated("Ann", 1)
}

func TestChoicesAndProgressFollowTheProfile(t *testing.T) {
	r := newRig(t)
	r.Set(func(s *settings.Settings) { s.Game.Level, s.Alarm, s.Mute = 8, settings.AlarmOff, true })
	ben := r.add("Ben")
	r.App.Progress.Save(puzzle.Finished(puzzle.LessonFours))
	r.Relaunch("")
	for name, level := range map[string]int{"Ann": 8, "Ben": 3} {
		r.Menu(name)
		loaded := false
		r.App.Progress.Load(func() { loaded = true })
		r.Await("the progress", func() bool { return loaded })
		apptest.Equal(t, name+"'s lesson", r.App.Progress.Learned(puzzle.LessonFours), name == "Ben")
		apptest.Equal(t, name+"'s level", int(r.App.Prefs.Game.Level), level)
		apptest.Equal(t, name+"'s alarm is off", r.App.Prefs.Alarm == settings.AlarmOff, name == "Ann")
		apptest.Equal(t, "mute", r.App.Prefs.Mute, true)
	}
	_, err := os.Stat(r.fileOf(ben, "progress.json"))
	r.must(err)
}

func TestARemovedProfileLosesNothingAndCanComeBack(t *testing.T) {
	r := newRig(t)
	r.add("Ben")
	r.win()
	path := r.listed()[0].Path
	r.Menu("Remove this profile…")
	r.Cancel()
	apptest.Equal(t, "after Cancel", r.Shown.Profile, "Ben")
	r.Menu("Remove this profile…")
	r.Answer("Remove")
	r.Await("the first profile", func() bool { return r.current().ID == game.FirstProfile })
	apptest.Equal(t, "its tab is open", r.App.Tabs.Holds(path), false)
	r.Relaunch("")
	apptest.Equal(t, "the name at the top", r.Shown.Profile, "")
	apptest.Equal(t, "Ann's games", len(r.listed()), 0)
	r.App.People.Add("ben")
	r.Answer("Bring back")
	r.Await("Ben", func() bool { return r.Shown.Profile == "Ben" })
	apptest.Equal(t, "Ben's game", r.listed()[0].Path, path)
	r.wantRated("Ben", 1)
}

func TestANameIsOnlyText(t *testing.T) {
	r := newRig(t)
	const name = `../../C:\{name} "小明"`
	r.add(name)
	r.win()
	r.rename("first")
	r.Relaunch("")
	r.wantRated("first", 1)
	apptest.Equal(t, "the finished game's name", r.listed()[0].Black, name)
	apptest.Equal(t, "the next game's", r.App.Games.Setup().Players[0].Name, "first")
	folders, err := filepath.Glob(r.Path("data/profiles/*"))
	r.must(err)
	apptest.Equal(t, "folders", len(folders), 2)
	for name, want := range map[string]error{
		"": profile.ErrNoName, " \u200b\n": profile.ErrNoName, "ａｎｎ ": profile.ErrNameTaken, "First": nil,
		strings.Repeat("明", 24): nil, strings.Repeat("明", 25): profile.ErrLongName,
	} {
		if err := r.App.Profiles.CheckName(r.current(), name); !errors.Is(err, want) {
			t.Errorf("%q: got %v, want %v", name, err, want)
		}
	}
}
