//go:build unix

package crash

import (
	"errors"
	"os"
	"syscall"
)

// hold marks an open file as in use until it is closed or the process ends.
// It fails only if another has it, so a disk without locks still gets a log.
func hold(file *os.File) bool {
	return !errors.Is(syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB), syscall.EWOULDBLOCK)
}

// seize takes over an open file, and reports whether it may be removed or renamed.
// A shared lock, because NFS gives no other to a reader.
func seize(file *os.File) (release func(), free bool) {
	err := syscall.Flock(int(file.Fd()), syscall.LOCK_SH|syscall.LOCK_NB)
	return func() { _ = file.Close() }, !errors.Is(err, syscall.EWOULDBLOCK)
}
