//go:build unix && !darwin

package main

import (
	"os/exec"
	"syscall"
)

// browse starts a browser in a session of its own. In ours, Ctrl+C or closing the terminal would end it too, with all its tabs.
func browse(address string) error {
	for _, opener := range []string{"xdg-open", "x-www-browser"} {
		if command := exec.Command(opener, address); command.Err == nil {
			command.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
			return command.Run()
		}
	}
	return exec.ErrNotFound
}
