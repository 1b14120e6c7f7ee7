//go:build !purego

package lift

import "golang.org/x/sys/cpu"

var hasVectors = cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2

func testBlock(t *blockTest, sub *subspace, pattern, origin uint64) uint {
	if hasVectors {
		return testBlockAVX2(t, sub, pattern, origin)
	}
	return testBlockPlainly(t, sub, pattern, origin)
}

func transpose(sub *subspace) {
	if hasVectors {
		transposeAVX2(sub)
	} else {
		transposePlainly(sub)
	}
}

//go:noescape
func testBlockAVX2(t *blockTest, sub *subspace, pattern, origin uint64) (words uint)

//go:noescape
func transposeAVX2(sub *subspace)

// laneBits has bit i in lane i.
var laneBits = [16]uint16{1, 2, 4, 8, 1 << 4, 1 << 5, 1 << 6, 1 << 7, 1 << 8, 1 << 9, 1 << 10, 1 << 11, 1 << 12, 1 << 13, 1 << 14, 1 << 15} //nolint:unused // the assembly reads it
