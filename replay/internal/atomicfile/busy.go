package atomicfile

import (
	"os"
	"time"

	"github.com/natefinch/atomic"
)

// The pauses double, and add up to about a second.
const firstPause, lastPause = 2 * time.Millisecond, 512 * time.Millisecond

// Tests replace these, to be like Windows.
var (
	replaceFile = atomic.ReplaceFile
	isBusy      = heldByAnother
)

// Rename moves a file, over any that has the new name. On Windows it waits a
// moment for a scanner or a sync program that holds either one open.
func Rename(from, to string) error {
	return retryWhileBusy(func() error { return replaceFile(from, to) })
}

// Remove waits as Rename does.
func Remove(path string) error {
	return retryWhileBusy(func() error { return os.Remove(path) })
}

// OpenToWrite opens a file that exists, and waits as Rename does.
func OpenToWrite(path string) (file *os.File, err error) {
	err = retryWhileBusy(func() error {
		file, err = os.OpenFile(path, os.O_WRONLY, 0)
		return err
	})
	return file, err
}

func retryWhileBusy(try func() error) error {
	err := try()
	for pause := firstPause; err != nil && isBusy(err) && pause <= lastPause; pause *= 2 {
		time.Sleep(pause)
		err = try()
	}
	return err
}
