package picker

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"
)

func TestTheRootIsNeverLeft(t *testing.T) {
	outside := t.TempDir()
	options := saving
	options.Root = filepath.Join(outside, "root")
	if err := os.Mkdir(options.Root, 0o750); err != nil {
		t.Fatal(err)
	}
	use(t, options, func(u *user) {
		u.settle()
		for _, name := range []string{"..", "../a", "~/a", options.Root + "2", filepath.Join(outside, "a")} {
			u.give(name)
			u.wantRefusal(fs.ErrPermission.Error())
		}
		u.goUp()
		u.settle()
		if len(u.places) > 0 {
			t.Errorf("the places %v lead outside", u.places)
		}
		u.give("a")
		u.wantDone(filepath.Join(options.Root, "a.gomoku"))
	})
}
