//go:build linux || darwin

package atomicfile

import (
	"errors"
	"os"
	"syscall"
	"testing"
	"testing/synctest"
	"time"
)

// scan makes renames fail for a while. EBUSY stands for what Windows says of a file that is held open.
func scan(t *testing.T, length time.Duration, refusal error) {
	rename, busy, end := replaceFile, isBusy, time.Now().Add(length)
	t.Cleanup(func() { replaceFile, isBusy = rename, busy })
	isBusy = func(err error) bool { return errors.Is(err, syscall.EBUSY) }
	replaceFile = func(from, to string) error {
		if time.Now().Before(end) {
			return &os.LinkError{Op: "replace", Old: from, New: to, Err: refusal}
		}
		return rename(from, to)
	}
}

func TestARenameWaitsBrieflyForAFileThatIsHeldOpen(t *testing.T) {
	for name, c := range map[string]struct {
		held          time.Duration
		refusal, want error
		content       string
	}{
		"a scan":        {800 * time.Millisecond, syscall.EBUSY, nil, "new"},
		"held for good": {2 * time.Second, syscall.EBUSY, syscall.EBUSY, "old"},
		"another fault": {time.Millisecond, syscall.EIO, syscall.EIO, "old"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			synctest.Test(t, func(t *testing.T) {
				must(t, os.WriteFile("game", []byte("old"), 0o600))
				scan(t, c.held, c.refusal)
				if err := Write("game", []byte("new")); !errors.Is(err, c.want) {
					t.Errorf("got %v, want %v", err, c.want)
				}
				holds(t, "game", c.content)
				folderHas(t, "game")
			})
		})
	}
}
