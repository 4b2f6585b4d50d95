//go:build unix

package program

import (
	"os/exec"
	"syscall"
)

// killWithChildren has a time-out end the whole group, since LibreOffice's command only starts the real program.
func killWithChildren(command *exec.Cmd) {
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	command.Cancel = func() error { return syscall.Kill(-command.Process.Pid, syscall.SIGKILL) }
}
