// Package memory says how much more memory the process may have. Go cannot recover
// from running out, and ends with a stack trace, so large work asks first.
package memory

import (
	"fmt"
	"math"

	"github.com/dustin/go-humanize"
)

// A Limit is how many more bytes the process may have, and what says so.
type Limit struct {
	Room   int64
	Source string
	// IsUlimit means that the room shrinks as the process grows, and that nothing is granted past it.
	IsUlimit bool
}

// Tightest returns the limit that leaves the least room. Where none is known, the room is endless.
func Tightest() Limit {
	tightest := Limit{Room: math.MaxInt64}
	for _, limit := range limits() {
		if limit.Room < tightest.Room {
			tightest = limit
		}
	}
	return tightest
}

// Check returns an error if there is no room for so many more bytes. Its text begins with "needs".
func Check(need int64) error {
	if limit := Tightest(); need > limit.Room {
		return fmt.Errorf("needs about %s of memory, and %s leaves room for %s", Megabytes(need), limit.Source, Megabytes(limit.Room))
	}
	return nil
}

// Megabytes writes a number of bytes as in "1,200 MB".
func Megabytes(bytes int64) string { return humanize.Comma(max(bytes, 0)/1e6) + " MB" }
