package main

import (
	"fmt"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

// A terminal sends Ctrl+C to every process of one group.
func TestTheBrowserIsOutsideOurProcessGroup(t *testing.T) {
	folder := t.TempDir()
	const opener = "#!/bin/sh\nread -r _ _ _ _ group _ </proc/$$/stat\necho $group \"$1\" >\"$0.log\"\n"
	if err := os.WriteFile(filepath.Join(folder, "xdg-open"), []byte(opener), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", folder)
	if err := browse("http://127.0.0.1:1/"); err != nil {
		t.Fatal(err)
	}
	var group int
	var address string
	log, _ := os.ReadFile(filepath.Join(folder, "xdg-open.log"))
	if _, err := fmt.Sscan(string(log), &group, &address); err != nil || group == syscall.Getpgrp() || address != "http://127.0.0.1:1/" {
		t.Errorf("our group is %d, and the opener logged %q (%v)", syscall.Getpgrp(), log, err)
	}
}
