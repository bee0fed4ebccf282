//go:build unix

package gomocup

import (
	"os/exec"
	"syscall"
)

// startFamily starts cmd in a process group apart, and returns what kills that group.
func startFamily(cmd *exec.Cmd) (kill func(), err error) {
	// The group's leader is a shell that waits on a pipe from this process.
	// However this process ends, the pipe closes and the shell kills the group.
	guard := exec.Command("/bin/sh", "-c", "read line; kill -s KILL 0")
	guard.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	group := 0 // with no shell, the program leads
	if _, err := guard.StdinPipe(); err == nil && guard.Start() == nil {
		group = guard.Process.Pid
	}
	kill = func() {
		if group != 0 {
			_ = syscall.Kill(-group, syscall.SIGKILL) // fails only if all are dead
		}
		_ = guard.Wait() // it was killed, or never ran
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: group}
	dieWithParent(cmd.SysProcAttr)
	if err := cmd.Start(); err != nil {
		kill()
		return nil, err
	}
	if group == 0 {
		group = cmd.Process.Pid
	}
	return kill, nil
}
