//go:build unix

package main

import "syscall"

// canMap reports whether the system would grant so many bytes. They are not touched, so asking is free.
func canMap(bytes int) bool {
	block, err := syscall.Mmap(-1, 0, bytes, syscall.PROT_READ|syscall.PROT_WRITE, syscall.MAP_ANON|syscall.MAP_PRIVATE)
	return err == nil && syscall.Munmap(block) == nil
}
