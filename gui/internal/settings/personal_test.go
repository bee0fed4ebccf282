package settings

import (
	"os"
	"reflect"
	"testing"

	"gomoku/core/game"
)

func TestVersion1BecomesTheFirstProfilesChoices(t *testing.T) {
	sample, _ := os.ReadFile("testdata/v1.json")
	old, path, err := load(t, string(sample))
	if err != nil || old.CurrentProfile() != game.FirstProfile {
		t.Fatalf("got %+v, %v", old, err)
	}
	next := old
	next.SwitchTo("b", "Ben")
	if err := next.Save(path, old); err != nil {
		t.Fatal(err)
	}
	got, stored, err := read(path)
	if err != nil || string(stored["version"]) != "2" || got.Game.Level != Default().Game.Level || got.Game.People[0].Name != "Ben" || got.Theme != old.Theme {
		t.Fatalf("version %s: got %+v, %v", stored["version"], got, err)
	}
	got.SwitchTo(game.FirstProfile, "")
	if got.Profile, got.Others = "", nil; !reflect.DeepEqual(got, old) {
		t.Errorf("back at the first: got %+v, want %+v", got, old)
	}
}

func TestALaterVersionKeepsItsNumberAndItsKeys(t *testing.T) {
	old, path, _ := load(t, `{"version": 3, "future": 1}`)
	next := old
	next.Mute = true
	if err := next.Save(path, old); err != nil {
		t.Fatal(err)
	}
	if _, stored, _ := read(path); string(stored["version"]) != "3" || string(stored["future"]) != "1" {
		t.Errorf("got %s", stored)
	}
}

// The sample is frozen.
func TestVersion2Opens(t *testing.T) {
	got, _, err := read("testdata/v2.json")
	if g := got.Game; err != nil || got.Profile != "5e1f09ab77c2" || !g.Match || g.HeadStart.Stones != 2 || got.Alarm != AlarmBeginner {
		t.Fatalf("got %+v, %v", got, err)
	}
	got.SwitchTo(game.FirstProfile, "")
	if g := got.Game; g.Level != 8 || g.Size != 19 || g.People[0] != (Person{"Ann", "A"}) || got.Puzzles.Rule != "renju" || got.Alarm != AlarmOff || !got.Coach || !got.Invited {
		t.Errorf("the first profile's: got %+v", got)
	}
}

func TestANewNameGoesIntoEveryonesNextGame(t *testing.T) {
	s, _, _ := read("testdata/v2.json")
	before := s
	s.Rename(game.FirstProfile, func(name string) bool { return name == "Ann" }, "Anna")
	if s.Game.People != [2]Person{{Name: "Ben"}, {Name: "Anna"}} || s.Others[game.FirstProfile].Game.People[0].Name != "Anna" {
		t.Errorf("got %+v", s)
	}
	if before.Others[game.FirstProfile].Game.People[0].Name != "Ann" {
		t.Error("a copy has changed too")
	}
}
