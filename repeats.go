package magicsquare

import (
	"iter"
	"slices"
)

// repeats yields, in ascending order, each value that s holds more than once.
func (s Square) repeats() iter.Seq[int64] {
	return func(yield func(int64) bool) {
		sorted := slices.Clone(s.cells)
		slices.Sort(sorted)
		for i := 1; i < len(sorted); i++ {
			if sorted[i] == sorted[i-1] && (i == 1 || sorted[i] != sorted[i-2]) && !yield(sorted[i]) {
				return
			}
		}
	}
}
