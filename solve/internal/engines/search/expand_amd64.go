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
func expandAVX2(this, next *batchStep, parents []packedNode, children *childBuffer) (kept, made int, consistent uint64)

//go:noescape
func expandWideAVX2(this, next *batchStep, parents []packedNode, children *childBuffer) (kept, made int, consistent uint64)

// rotationShifts has the shifts that rotate a 128-bit set by each amount. The assembly lays out the set's words as
// 0, 1, 1, 0, shifts those right by the first row and left by the second, and joins the results.
var rotationShifts = func() (table [wideLevels][2][4]uint64) { //nolint:unused // the assembly reads it
	for by := range uint64(wideLevels) {
		across, back := by-64, 64-by // whichever is negative shifts everything out
		table[by] = [2][4]uint64{{by, by, across, across}, {wideLevels - by, wideLevels - by, back, back}}
	}
	return table
}()
