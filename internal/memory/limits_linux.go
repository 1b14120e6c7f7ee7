package memory

import (
	"fmt"
	"math"
	"os"
	"syscall"
)

func limits() (all []Limit) {
	mapped, data := bytesHeld()
	for _, r := range []struct {
		resource int
		held     int64
		source   string
	}{{syscall.RLIMIT_DATA, data, "ulimit -d"}, {syscall.RLIMIT_AS, mapped, "ulimit -v"}} {
		var limit syscall.Rlimit
		if syscall.Getrlimit(r.resource, &limit) == nil && limit.Cur <= math.MaxInt64 {
			all = append(all, Limit{Room: int64(limit.Cur) - r.held, Source: r.source, IsUlimit: true})
		}
	}
	var machine syscall.Sysinfo_t
	if syscall.Sysinfo(&machine) == nil {
		all = append(all, Limit{Room: (int64(machine.Totalram) + int64(machine.Totalswap)) * int64(machine.Unit), Source: "this machine"})
	}
	return all
}

// bytesHeld returns the bytes that already count against each limit, or zeros without /proc.
// The runtime reserves about a gigabyte of addresses as it starts.
func bytesHeld() (mapped, data int64) {
	pages, _ := os.ReadFile("/proc/self/statm")
	var skipped int64
	_, _ = fmt.Sscan(string(pages), &mapped, &skipped, &skipped, &skipped, &skipped, &data)
	return mapped * int64(os.Getpagesize()), data * int64(os.Getpagesize())
}
