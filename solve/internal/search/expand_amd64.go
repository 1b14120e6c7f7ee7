//go:build !purego

package search

import "golang.org/x/sys/cpu"

func fastestExpander() expander {
	if cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2 {
		return expandAVX2
	}
	return expandPlainly
}

// expandAVX2 is the twin of expandPlainly. parents must not be empty.
//
//go:noescape
func expandAVX2(this, next *stage, parents []state, children *[batch + 1]state) (kept, made int, sound uint64)
