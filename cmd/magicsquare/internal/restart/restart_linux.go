//go:build cgo

package restart

import (
	"math"
	"os"
	"syscall"
)

func init() {
	const arenas, stackBytes = "MALLOC_ARENA_MAX", 1 << 20
	var addresses, stack syscall.Rlimit
	isLimited := syscall.Getrlimit(syscall.RLIMIT_AS, &addresses) == nil && addresses.Cur <= math.MaxInt64
	if _, isSet := os.LookupEnv(arenas); isSet || !isLimited {
		return
	}
	// If any of this fails, the program goes on as it is.
	if syscall.Getrlimit(syscall.RLIMIT_STACK, &stack) == nil {
		stack.Cur = min(stack.Cur, stackBytes)
		_ = syscall.Setrlimit(syscall.RLIMIT_STACK, &stack)
	}
	if program, err := os.Executable(); err == nil {
		_ = syscall.Exec(program, os.Args, append(os.Environ(), arenas+"=1"))
	}
}
