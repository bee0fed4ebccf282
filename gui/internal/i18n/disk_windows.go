package i18n

import (
	"errors"

	"golang.org/x/sys/windows"
)

func diskIsFull(err error) bool {
	return errors.Is(err, windows.ERROR_DISK_FULL) || errors.Is(err, windows.ERROR_HANDLE_DISK_FULL) ||
		errors.Is(err, windows.ERROR_DISK_QUOTA_EXCEEDED)
}

func diskIsReadOnly(err error) bool { return errors.Is(err, windows.ERROR_WRITE_PROTECT) }
