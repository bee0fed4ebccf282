//go:build !windows

package i18n

import (
	"errors"
	"syscall"
)

func diskIsFull(err error) bool {
	return errors.Is(err, syscall.ENOSPC) || errors.Is(err, syscall.EDQUOT)
}

func diskIsReadOnly(err error) bool { return errors.Is(err, syscall.EROFS) }
