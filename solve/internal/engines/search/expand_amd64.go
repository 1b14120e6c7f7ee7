//go:build !purego

package search

import "golang.org/x/sys/cpu"

func fastestExpanders() (narrow, wide expander) {
	if cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2 {
		return expandAVX2, expandWideAVX2
	}
	return expandPlainly, expandWidePlainly
}

// expandAVX2 is the twin of expandPlainly. parents must not be empty.
//
//go:noescape
func expandAVX2(this, next *stage, parents []state, children *[batch + 1]state) (kept, made int, sound uint64)

//go:noescape
func expandWideAVX2(this, next *stage, parents []state, children *[batch + 1]state) (kept, made int, sound uint64)

// turnShifts rotates a wide set by each amount. It has shifts to the right, and then to
// the left, of the set's words 0, 1, 1 and 0, whose halves are then joined.
var turnShifts = func() (table [wideLevels][2][4]uint64) { //nolint:unused // the assembly reads it
	for turn := range uint64(wideLevels) {
		across, back := turn-64, 64-turn // whichever is negative shifts everything out
		table[turn] = [2][4]uint64{{turn, turn, across, across}, {wideLevels - turn, wideLevels - turn, back, back}}
	}
	return table
}()
