package settings

import (
	"maps"
	"reflect"
	"testing"
)

// The sample is frozen. It has the choices that v1.json leaves off.
func TestVersion1sOtherChoicesOpen(t *testing.T) {
	want := Default()
	want.Game.Rule, want.Game.FoulsLose, want.Game.Opening, want.Game.Clock = "renju", true, "taraguchi-10", Clock{PerMove: 30_000}
	want.Theme, want.Stones, want.Alarm = ThemeLight, StonesCrosses, AlarmOff
	want.HighContrast, want.Coach, want.Puzzles.Own = true, true, true
	if got, _, err := read("testdata/v1-renju.json"); err != nil || !reflect.DeepEqual(got, want) {
		t.Fatalf("got %+v, %v", got, err)
	}
}

func TestEverySettingIsInASample(t *testing.T) {
	sampled := fields{}
	for _, path := range []string{"testdata/v1.json", "testdata/v1-renju.json", "testdata/v1-divider.json", "testdata/v2.json", "testdata/v2-solver.json"} {
		_, stored, err := read(path)
		if err != nil {
			t.Fatal(err)
		}
		maps.Copy(sampled, stored)
	}
	for key := range Default().fields() {
		if sampled[key] == nil {
			t.Errorf("no sample has %q: add one", key)
		}
	}
}

// These keys need no new version, since a release that lacks them leaves them in the file.
func TestTheInvitationAndTheDividerOpen(t *testing.T) {
	want := Default()
	want.Invited, want.SideShare = true, 40
	if got, _, err := read("testdata/v1-divider.json"); err != nil || !reflect.DeepEqual(got, want) {
		t.Fatalf("got %+v, %v", got, err)
	}
}

func TestTheSolversLimitsOpen(t *testing.T) {
	want := Default()
	want.Solver = Solver{Seconds: 600, Megabytes: 2048}
	if got, _, err := read("testdata/v2-solver.json"); err != nil || !reflect.DeepEqual(got, want) {
		t.Fatalf("got %+v, %v", got, err)
	}
}
