package atomicfile

import (
	"errors"

	"golang.org/x/sys/windows"
)

// heldByAnother includes "access denied", which is what a rename over an open file gets.
func heldByAnother(err error) bool {
	return errors.Is(err, windows.ERROR_ACCESS_DENIED) || errors.Is(err, windows.ERROR_SHARING_VIOLATION) ||
		errors.Is(err, windows.ERROR_LOCK_VIOLATION)
}
