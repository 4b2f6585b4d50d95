package program

import (
	"os/exec"
	"strconv"
)

// killWithChildren has a time-out end the whole tree, since LibreOffice's command only starts the real program.
func killWithChildren(command *exec.Cmd) {
	command.Cancel = func() error {
		return exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(command.Process.Pid)).Run()
	}
}
