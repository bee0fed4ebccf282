package replay

import (
	"slices"
	"strings"
	"testing"
	"time"

	"gomoku/core"
	"gomoku/core/game"
)

// matchSample is frozen.
const matchSample = "testdata/version2-match.gomoku"

func unequalMatch(t *testing.T) *game.Record {
	t.Helper()
	record := game.New(game.Setup{
		Rules: core.Gomoku(15), First: core.Black, Players: [2]game.Player{{Name: "Parent"}, {Name: "Child"}},
		Clock: game.Clock{Main: time.Minute}, Match: true, Handicap: game.Handicap{Seat: core.SeatB, Stones: 2, Time: 10 * time.Minute},
	})
	record.Help.Allowed = true
	check(t, record.PlayTimed(action("i9")))
	return record
}

func TestVersion2KeepsAMatchAndAHandicap(t *testing.T) {
	want, saved := unequalMatch(t), fileWith(t, "")
	check(t, Save(saved, want))
	for _, path := range []string{matchSample, saved} {
		got, err := Open(path)
		check(t, err)
		if sameGame(t, got, want); got.Help != want.Help {
			t.Errorf("%s: the help is %+v", path, got.Help)
		}
	}
	for _, setup := range []game.Setup{{Match: true}, {Handicap: game.Handicap{Time: time.Hour}}} {
		if versionOf(game.New(setup)) != 2 {
			t.Errorf("an older release would drop %+v", setup)
		}
	}
}

func TestABadHandicapIsNamed(t *testing.T) {
	for good, bad := range map[string]string{`"seat": "b"`: `"seat": "c"`, `"stones": 2`: `"stones": 6`, `"time": 600`: `"time": -1`, `{"main": 60}`: `{}`} {
		_, err := Open(fileWith(t, strings.Replace(contents(t, matchSample), good, bad, 1)))
		if err == nil || !strings.Contains(err.Error(), "handicap") {
			t.Errorf("%s: got %v", bad, err)
		}
	}
}

func TestAnExportKeepsTheStartingStonesOrSaysSo(t *testing.T) {
	for format, want := range map[Format][]Loss{
		FormatSGF: {LossClocks, LossTerms},
		FormatPSQ: {LossSetup, LossRule, LossClocks, LossTerms},
	} {
		if got := Losses(unequalMatch(t), format); !slices.Equal(got, want) {
			t.Errorf("%v loses %v, want %v", format, got, want)
		}
	}
}
