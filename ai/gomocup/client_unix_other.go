//go:build unix && !linux

package gomocup

import "syscall"

// dieWithParent has no signal to ask for here. The group's guard does the work alone.
func dieWithParent(*syscall.SysProcAttr) {}
