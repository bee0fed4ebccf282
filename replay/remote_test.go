package replay

import (
	"path/filepath"
	"testing"

	"gomoku/core/game"
)

func TestVersion2SaysWhichSeatWasRemote(t *testing.T) {
	frozen, err := Open("testdata/version2-remote.gomoku")
	check(t, err)
	path := filepath.Join(t.TempDir(), "again"+Extension)
	check(t, Save(path, frozen))
	again, err := Open(path)
	check(t, err)
	if again.Players != [2]game.Player{{Name: "Ann"}, {Name: "Bo", Remote: true}} || versionOf(again) != 2 {
		t.Errorf("got %+v in version %d", again.Players, versionOf(again))
	}
}
